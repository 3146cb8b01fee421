import pytest

GLADE = """
[garden]
width = 700
height = 500
patches = 3
shrubs = 1

[ladybirds]
count = 5
maturity = 1
lifespan = 6
birth_cost = 10

[birds]
count = 1
"""


@pytest.fixture
def glade(tmp_path):
    """A scenario file so small that the plain engine runs it at once, with births and deaths."""
    path = tmp_path / "glade.toml"
    path.write_text(GLADE)
    return path
