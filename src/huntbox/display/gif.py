"""An animated GIF written frame by frame. Pillow's own writer holds every frame in memory."""

from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops

_UNCHANGED = 255  # the palette entry that lets the frame before show through
_TOLERANCE = 7  # a pixel that moved by less, out of 255, is left alone: unseen, and far smaller
_KEEP_FRAME = 1  # GIF's disposal method
_TRAILER = b";"


class GifWriter:
    """Stores the first frame whole, and of each later one only the pixels that changed."""

    def __init__(self, file: BinaryIO, milliseconds: int) -> None:
        self._file = file
        self._milliseconds = milliseconds
        self._shown: Image.Image | None = None

    def add(self, frame: Image.Image) -> None:
        """Append one RGB frame."""
        if self._shown is None:
            self._shown = frame.copy()
            whole = _indexed(frame, is_whole=True)
            self._file.writelines(GifImagePlugin.getheader(whole.copy(), info={"loop": 0})[0])
            self._write(whole, (0, 0))
            return
        red, green, blue = ImageChops.difference(frame, self._shown).split()
        change = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        changed = change.point(lambda amount: 255 if amount > _TOLERANCE else 0)
        self._shown.paste(frame, mask=changed)
        area = changed.getbbox() or (0, 0, 1, 1)
        patch, unchanged = frame.crop(area), ImageChops.invert(changed.crop(area))
        patch.paste((0, 0, 0), mask=unchanged)  # so that the palette is spent on what changed
        patch = _indexed(patch, is_whole=changed.histogram()[255] > frame.width * frame.height / 4)
        patch.paste(_UNCHANGED, mask=unchanged)
        self._write(patch, area[:2])

    def finish(self) -> None:
        """End the file."""
        self._file.write(_TRAILER)

    def _write(self, patch: Image.Image, corner: tuple[int, int]) -> None:
        """Write a patch with a palette of its own."""
        pieces = GifImagePlugin.getdata(
            patch,
            corner,
            duration=self._milliseconds,
            transparency=_UNCHANGED,
            disposal=_KEEP_FRAME,
            include_color_table=True,
        )
        self._file.writelines(pieces)
        pieces.clear()  # Pillow keeps this list on a class, which only the collector would free.


def _indexed(picture: Image.Image, *, is_whole: bool) -> Image.Image:
    """Reduce to a palette that leaves its last entry free, and keeps small bright things."""
    rounds = 4 if is_whole else 0  # Refining is slow, but a whole backdrop shows bands without it.
    indexed = picture.quantize(
        _UNCHANGED, Image.Quantize.MAXCOVERAGE, rounds, dither=Image.Dither.NONE
    )
    palette = indexed.getpalette() or []
    indexed.putpalette(palette + [0] * (768 - len(palette)))
    return indexed
