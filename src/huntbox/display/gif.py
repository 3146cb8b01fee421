"""An animated GIF written frame by frame. Pillow's own writer holds every frame in memory."""

from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops

_UNCHANGED = 255  # the palette entry that lets the frame before show through
_TOLERANCE = 7  # a pixel that moved by less, out of 255, is left alone: unseen, and far smaller
_RESTING_TOLERANCE = 3
_KEEP_FRAME = 1  # GIF's disposal method
_TRAILER = b";"


class GifWriter:
    """Stores the first frame whole, and of each later one only the pixels that changed."""

    def __init__(self, file: BinaryIO, milliseconds: int) -> None:
        self._file = file
        self._milliseconds = milliseconds
        self._shown: Image.Image | None = None
        self._previous: Image.Image | None = None

    def add(self, frame: Image.Image) -> None:
        """Append one RGB frame."""
        if self._shown is None or self._previous is None:
            self._shown, self._previous = frame.copy(), frame
            whole = _indexed(frame, is_whole=True)
            self._file.writelines(GifImagePlugin.getheader(whole.copy(), info={"loop": 0})[0])
            self._write(whole, (0, 0))
            return
        error = _difference(frame, self._shown)
        is_moving = _above(_difference(frame, self._previous), 0)
        # A pixel that has come to rest is put right, or all that passed would leave a faint trail.
        has_settled = ImageChops.subtract(_above(error, _RESTING_TOLERANCE), is_moving)
        changed = ImageChops.lighter(_above(error, _TOLERANCE), has_settled)
        self._previous = frame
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


def _difference(first: Image.Image, second: Image.Image) -> Image.Image:
    """Return, for each pixel, the most that any of its three colours differs."""
    red, green, blue = ImageChops.difference(first, second).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def _above(amounts: Image.Image, limit: int) -> Image.Image:
    """Return a mask of the pixels whose amount passes the limit."""
    return amounts.point(lambda amount: 255 if amount > limit else 0)


def _indexed(picture: Image.Image, *, is_whole: bool) -> Image.Image:
    """Reduce to a palette that leaves its last entry free, and keeps small bright things."""
    rounds = 4 if is_whole else 0  # Refining is slow, but a whole backdrop shows bands without it.
    indexed = picture.quantize(
        _UNCHANGED, Image.Quantize.MAXCOVERAGE, rounds, dither=Image.Dither.NONE
    )
    palette = indexed.getpalette() or []
    indexed.putpalette(palette + [0] * (768 - len(palette)))
    return indexed
