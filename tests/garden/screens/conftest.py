import pytest

from huntbox.display.canvas import Canvas


@pytest.fixture
def words(monkeypatch):
    """Every line of text that is drawn from now on."""
    lines, write = [], Canvas.text

    def overheard(canvas, line, *arguments, **options):
        lines.append(line)
        return write(canvas, line, *arguments, **options)

    monkeypatch.setattr(Canvas, "text", overheard)
    return lines
