import pytest

from huntbox.display.canvas import PygameCanvas


@pytest.fixture
def words(monkeypatch):
    """Every line of text that is drawn from now on."""
    lines, write = [], PygameCanvas.text

    def overheard(canvas, line, *arguments, **options):
        lines.append(line)
        return write(canvas, line, *arguments, **options)

    monkeypatch.setattr(PygameCanvas, "text", overheard)
    return lines
