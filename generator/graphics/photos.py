"""Decodes photos and other bitmaps: upright, in sRGB, and no larger than they are needed."""

import hashlib
import io
import math
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import IO, Any, ClassVar, Literal, cast

from PIL import ExifTags, Image, ImageOps, PngImagePlugin
from xxhash import xxh3_128

from ..core.problems import InvalidValue
from .extents import WHOLE, Bounds

MOST_PIXELS = 64_000_000
LARGEST_PHOTO = 100_000_000  # bytes
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
# A photo is reduced only if it is this many times too wide. A smaller saving is not worth the time and the blur.
_RESIZE_FACTOR = 2**0.5
_FILTER_REACH = 4  # Resizing reads this many of the resulting pixels beyond a window, at most.
_SIDEWAYS = (5, 6, 7, 8)  # the EXIF orientations that swap width and height


@dataclass(frozen=True)
class Photo:
    path: Path
    member: str  # its name inside a workbook, if it was pasted into one
    width: int
    height: int
    is_jpeg: bool
    content: bytes | None = field(default=None, compare=False, repr=False)  # the file, if it is held in memory

    is_scalable: ClassVar[Literal[False]] = False

    @property
    def name(self) -> str:
        return _name(self.path, self.member)

    def in_memory(self) -> "Photo":
        """Returns the photo as its file is now. Later changes to the file do not affect the result."""
        with _file_of(self.path, self.member) as file:
            return replace(self, content=file.read())

    @cached_property
    def digest(self) -> str:
        """A hash of all that decides the pixels. It is kept for one build, since each opens its photos anew."""
        with _file_of(self.path, self.member, self.content) as file:
            return f"{self.width}x{self.height} {hashlib.file_digest(cast(Any, file), cast(Any, xxh3_128)).hexdigest()}"

    def pixels(self, width: int, window: Bounds = WHOLE) -> Image.Image:
        """Returns the photo in mode L, LA, RGB or RGBA. A photo much wider than `width` is reduced to it.

        Of that, only the `window` is returned. Its edges are shares of the width and the height.
        """
        width = max(min(width, self.width), 1)
        size = width, max(round(width * self.height / self.width), 1)
        with _file_of(self.path, self.member, self.content) as file, _image_in(file, self.name) as image:
            return _upright_in_srgb(image, size, window)


def _upright_in_srgb(image: Image.Image, size: tuple[int, int], window: Bounds = WHOLE) -> Image.Image:
    orientation = _orientation(image)
    image.draft(None, size[::-1] if orientation in _SIDEWAYS else size)
    if orientation == 1:
        _skip_rows_below(image, window[3] + _FILTER_REACH / size[1])
    plain = _in_basic_mode(image)
    if orientation != 1:
        plain.getexif()[ExifTags.Base.Orientation] = orientation
        plain = ImageOps.exif_transpose(plain)
    left, top, right, bottom = (round(edge * side) for edge, side in zip(window, plain.size * 2, strict=True))
    if plain.width > _RESIZE_FACTOR * size[0]:
        part = max(round(size[0] * (window[2] - window[0])), 1), max(round(size[1] * (window[3] - window[1])), 1)
        plain = plain.resize(part, Image.Resampling.BICUBIC, (left, top, right, bottom), reducing_gap=3)
    elif window != WHOLE:
        plain = plain.crop((left, top, right, bottom))
    return _in_srgb(plain, image.info.get("icc_profile"))


def _skip_rows_below(image: Image.Image, share: float) -> None:
    """Makes the decoder of a PNG stop after this share of its rows. It has to decode the rows above a window."""
    if share < 1 and isinstance(image, PngImagePlugin.PngImageFile) and not image.info.get("interlace"):
        image.tile = [image.tile[0]._replace(extents=(0, 0, image.width, math.ceil(share * image.height)))]


def _upright_size(image: Image.Image) -> tuple[int, int]:
    return image.size[::-1] if _orientation(image) in _SIDEWAYS else image.size


def as_plain_file(content: bytes, name: str) -> tuple[str, bytes, int]:
    """Returns a picture as a JPEG or PNG that is upright and in sRGB, with its media type and its number of pixels."""
    with _with_problems(name), _image_in(io.BytesIO(content), name) as image:
        plain = _upright_in_srgb(image, _upright_size(image))
        if image.format == "JPEG" and plain is image:
            return "image/jpeg", content, image.width * image.height
        plain.save(file := io.BytesIO(), "PNG", compress_level=1)
        return "image/png", file.getvalue(), image.width * image.height


def open_photo(path: Path, member: str = "") -> Photo:
    """Returns the photo in a file. Only its header is read."""
    with _file_of(path, member) as file, _image_in(file, _name(path, member)) as image:
        width, height = _upright_size(image)
        return Photo(path, member, width, height, image.format in ("JPEG", "MPO"))


def _name(path: Path, member: str) -> str:
    return f"{Path(member).name} in {path.name}" if member else path.name


@contextmanager
def _file_of(path: Path, member: str, content: bytes | None = None) -> Iterator[IO[bytes]]:
    name = _name(path, member)
    with _with_problems(name), ExitStack() as stack:
        file: IO[bytes]
        if content is not None:
            size, file = len(content), io.BytesIO(content)
        elif member:
            archive = stack.enter_context(zipfile.ZipFile(path))
            size, file = archive.getinfo(member).file_size, stack.enter_context(archive.open(member))
        else:
            size, file = path.stat().st_size, stack.enter_context(path.open("rb"))
        if size > LARGEST_PHOTO:
            raise _over_limit(name, f"{LARGEST_PHOTO // 10**6} MB")
        yield file


def _image_in(file: IO[bytes], name: str) -> Image.Image:
    image = Image.open(file, formats=_FORMATS)
    if image.width * image.height > MOST_PIXELS:
        raise _over_limit(name, f"{MOST_PIXELS:,} pixels")
    return image


def _over_limit(name: str, limit: str) -> InvalidValue:
    return InvalidValue("over-limit", f'"{name}" is over the limit of {limit}.', "Save a smaller copy.", name)


@contextmanager
def _with_problems(name: str) -> Iterator[None]:
    """Turns the errors of decoding a picture into InvalidValue."""
    try:
        yield
    except InvalidValue:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _over_limit(name, f"{MOST_PIXELS:,} pixels") from None
    except MemoryError:
        raise InvalidValue(
            "over-limit", f'"{name}" needs more memory than there is.', "Save a smaller copy.", name
        ) from None
    except Exception:  # Pillow's decoders have no error type in common
        raise InvalidValue(
            "invalid-picture", f'"{name}" cannot be read as a picture.', "Save it again as JPEG, PNG or SVG.", name
        ) from None


def _orientation(image: Image.Image) -> object:
    if image.format == "TIFF":  # Pillow turns these by itself
        return 1
    # PNG's own getexif decodes the whole picture, in case the tag comes after it.
    return Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1)


def _in_basic_mode(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # a scanner's 16 bits of grey would otherwise be clipped to white
        return image.convert("I").point(lambda grey: grey / 257).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("L" if image.mode == "1" else "RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGB" if image.mode == "CMYK" else image.mode
    if profile and mode != "L":
        from PIL import ImageCms

        try:
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
        except ImageCms.PyCMSError:
            pass  # viewers ignore a broken profile too
    image.load()
    return image if image.mode == mode else image.convert(mode)
