"""Writes a page of dies as SVG and as DXF, in mm, with a layer and a colour for each kind of line."""

from collections.abc import Iterator, Sequence

from ..graphics.drawing import Outline
from ..graphics.outlines import polylines
from ..graphics.slots import Size
from ..render.numbers import number, numbers
from ..sheets.dies import Die
from .cutting_paths import Layers, Polyline, layers_of
from .job import ExportJob

_SVG_COLOURS = {"cut": "#ff0000", "corners": "#00ff00", "fold": "#0000ff", "align": "#000000"}
_DXF_COLOURS = {"cut": 1, "corners": 3, "fold": 5, "align": 7}
_DXF_MILLIMETRES = 4  # the code of the unit

DxfPair = tuple[int, object]  # a DXF group code and its value


def add_cutting_files(
    job: ExportJob, stems: Sequence[str], dies: Sequence[Die], page: Size, align: Outline = ()
) -> None:
    """Adds the same SVG and DXF under each of the file names in `stems`. `align` has lines that are not to be cut."""
    layers = layers_of(dies) | ({"align": polylines(align)} if align else {})
    for suffix, content in (("svg", _svg(layers, page)), ("dxf", _dxf(layers, page))):
        for stem in stems:
            job.files.add(f"{stem}.{suffix}", content)


def _vertices(polyline: Polyline) -> tuple[Polyline, bool]:
    """Returns a polyline's points without a repeated end point, and whether it is closed."""
    is_closed = polyline[0] == polyline[-1]
    return polyline[:-1] if is_closed else polyline, is_closed


def _svg(layers: Layers, page: Size) -> bytes:
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
    lines = [
        f'<svg {namespaces} width="{number(page[0])}mm" height="{number(page[1])}mm" viewBox="0 0 {numbers(page)}">'
    ]
    for name, own in layers.items():
        layer = f'id="{name}" inkscape:label="{name}" inkscape:groupmode="layer"'
        lines.append(f'<g {layer} fill="none" stroke="{_SVG_COLOURS[name]}" stroke-width="0.1">')
        lines += [
            f'<path d="M{"L".join(map(numbers, points))}{"Z" if is_closed else ""}"/>'
            for points, is_closed in map(_vertices, own)
        ]
        lines.append("</g>")
    return "\n".join([*lines, "</svg>", ""]).encode()


def _dxf(layers: Layers, page: Size) -> bytes:
    """Returns a DXF of release 12, which needs no object handles and which the most programs can open."""
    header: list[DxfPair] = [(9, "$ACADVER"), (1, "AC1009"), (9, "$INSUNITS"), (70, _DXF_MILLIMETRES)]
    for name in ("$EXT", "$LIM"):
        header += [(9, f"{name}MIN"), (10, 0), (20, 0), (9, f"{name}MAX"), (10, page[0]), (20, page[1])]
    tables: list[DxfPair] = [(0, "TABLE"), (2, "LTYPE"), (70, 1)]
    tables += [(0, "LTYPE"), (2, "CONTINUOUS"), (70, 0), (3, "Solid"), (72, 65), (73, 0), (40, 0), (0, "ENDTAB")]
    tables += [(0, "TABLE"), (2, "LAYER"), (70, len(layers))]
    for name in layers:
        tables += [(0, "LAYER"), (2, name.upper()), (70, 0), (62, _DXF_COLOURS[name]), (6, "CONTINUOUS")]
    entities = [
        pair for name in layers for polyline in layers[name] for pair in _dxf_polyline(polyline, name.upper(), page[1])
    ]
    pairs: list[DxfPair] = []
    for name, body in (("HEADER", header), ("TABLES", [*tables, (0, "ENDTAB")]), ("ENTITIES", entities)):
        pairs += [(0, "SECTION"), (2, name), *body, (0, "ENDSEC")]
    return "".join(f"{code:3}\r\n{value}\r\n" for code, value in [*pairs, (0, "EOF")]).encode()


def _dxf_polyline(polyline: Polyline, layer: str, height: float) -> Iterator[DxfPair]:
    """Yields a POLYLINE entity. It is flipped, because y runs up in DXF."""
    points, is_closed = _vertices(polyline)
    yield from ((0, "POLYLINE"), (8, layer), (66, 1), (10, 0), (20, 0), (30, 0), (70, int(is_closed)))
    for x, y in points:
        yield from ((0, "VERTEX"), (8, layer), (10, number(x)), (20, number(height - y)))
    yield from ((0, "SEQEND"), (8, layer))
