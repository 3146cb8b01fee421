"""A fixture that records the text on the screens."""

import pytest

from huntbox.display.canvas import PygameCanvas


@pytest.fixture
def drawn_text(monkeypatch):
    """Every line of text that is drawn from now on."""
    lines, write = [], PygameCanvas.text

    def record_text(canvas, line, *arguments, **options):
        lines.append(line)
        return write(canvas, line, *arguments, **options)

    monkeypatch.setattr(PygameCanvas, "text", record_text)
    return lines
