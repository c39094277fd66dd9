"""A kit's own fonts: TTF or OTF files, static or variable."""

import io
import struct
from functools import lru_cache
from pathlib import Path

import uharfbuzz as hb

from ..core.problems import InvalidValue
from ..kit.files import Files, read_bytes
from .fonts import Family, Font, opened

FONT_FILES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
LARGEST_FONT = 60_000_000  # bytes
_MOST_SIBLINGS = 100
_REGULAR, _BOLD = 400, 700


def own_family(name: str, files: Files) -> Family:
    """The named file is the regular face. Bold and italic come from its axes, or from its family in the same folder."""
    path = files.find(name)
    names = sorted(each.name for each in path.parent.iterdir() if each.suffix.lower() in FONT_FILES[:3])
    siblings = filter(None, (files.lookup(str(Path(name).with_name(each))) for each in names[:_MOST_SIBLINGS]))
    return _family(*((each, each.stat().st_mtime_ns) for each in dict.fromkeys([path, *siblings])))


@lru_cache(maxsize=32)
def _family(*versions: tuple[Path, int]) -> "_OwnFamily":
    return _OwnFamily([path for path, _ in versions])


def _family_name(face: hb.Face) -> str | None:
    names = hb.OTNameIdPredefined
    name: str | None = face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY)
    return name


def _has_outlines(face: hb.Face) -> bool:
    return bool(face.glyph_count and {"glyf", "CFF ", "CFF2"} & set(face.table_tags))


def _is_whole(content: bytes) -> bool:
    """Returns False for a truncated file, whose missing glyphs HarfBuzz would print as blanks."""
    from fontTools.ttLib import TTLibError
    from fontTools.ttLib.sfnt import SFNTReader

    try:
        tables = SFNTReader(io.BytesIO(content), fontNumber=0).tables.values()
    except (TTLibError, AssertionError, struct.error):
        return False
    return all(table.offset + table.length <= len(content) for table in tables)


class _OwnFamily(Family):
    def __init__(self, paths: list[Path]) -> None:
        super().__init__(paths[0].name)
        faces = (hb.Face(hb.Blob(read_bytes(path, LARGEST_FONT))) for path in paths)
        first = next(faces)
        if not _has_outlines(first):
            raise InvalidValue(
                "invalid-font",
                f'"{self.name}" is not a font that kitpress can print.',
                "Use a TTF or OTF file of outlines.",
                self.name,
            )
        self._sources = [first, *(f for f in faces if _has_outlines(f) and _family_name(f) == _family_name(first))]
        if not all(_is_whole(face.blob.data) for face in self._sources):
            raise self._damaged()

    def _damaged(self) -> InvalidValue:
        return InvalidValue(
            "invalid-font",
            f'The font "{self.name}", or one of its family, is damaged.',
            "Download it again, or use another.",
            self.name,
        )

    def _open(self, bold: bool, italic: bool) -> Font:
        first = self._sources[0]
        own_weight, own_italic, own_width = _style(first)
        regular = _REGULAR if _weights(first)[0] <= _REGULAR < _weights(first)[1] else own_weight
        weight = max(_BOLD, regular + 200) if bold else regular

        def distance(face: hb.Face) -> tuple[bool, float, float]:
            (low, high), (_, is_italic, width) = _weights(face), _style(face)
            slants = italic and any(axis.tag in ("ital", "slnt") for axis in face.axis_infos)
            return (
                is_italic != (italic or own_italic) and not slants,
                abs(width - own_width),
                max(low - weight, weight - high, 0),
            )

        return opened(self._static(min(self._sources, key=distance), weight, italic))

    def _static(self, face: hb.Face, weight: float, italic: bool) -> bytes:
        """Makes a static instance, since a PDF cannot hold a variable font."""
        wanted = hb.SubsetInput()
        wanted.keep_everything()
        wanted.flags |= hb.SubsetFlags.DOWNGRADE_CFF2
        for axis in face.axis_infos:
            slant = {"ital": 1, "slnt": -12} if italic else {}
            value = {"wght": weight, **slant}.get(axis.tag, axis.default_value)
            wanted.pin_axis_location(face, axis.tag, min(max(value, axis.min_value), axis.max_value))
        try:
            return bytes(hb.subset(face, wanted).blob.data)
        except RuntimeError:
            raise self._damaged() from None


def _style(face: hb.Face) -> tuple[float, bool, float]:
    value = hb.Font(face).get_style_value
    is_italic = bool(value(hb.StyleTag.ITALIC) or value(hb.StyleTag.SLANT_ANGLE))
    return value(hb.StyleTag.WEIGHT), is_italic, value(hb.StyleTag.WIDTH)


def _weights(face: hb.Face) -> tuple[float, float]:
    own = _style(face)[0]
    return next(((axis.min_value, axis.max_value) for axis in face.axis_infos if axis.tag == "wght"), (own, own))
