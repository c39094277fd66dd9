"""Reads a column of colours, such as red, Blue and #ffcc00."""

from collections.abc import Iterable, Sequence

from ..graphics.palette import Palette, hex_code, is_css_colour
from ..kit.schema import Theme
from ..kit.values import distinct_names, fold, unaccented

# The everyday names, in the languages of column_roles.py. CSS has harsher colours for the English ones.
_WORDS = {
    "#c8352f": "red rot rojo rouge rosso vermelho rood czerwony красный 赤",
    "#1f6fc0": "blue blau azul bleu blu blauw niebieski синий 青",
    "#25793f": "green grün verde vert groen zielony зелёный 緑",
    "#f5c211": "yellow gelb amarillo jaune giallo amarelo geel żółty жёлтый 黄 黄色",
    "#f4900c": "orange naranja arancione laranja oranje pomarańczowy оранжевый オレンジ",
    "#7b44b0": "purple lila violett morado viola roxo paars fioletowy фиолетовый 紫",
    "#f28ab5": "pink rosa rose roze różowy розовый ピンク",
    "#80583a": "brown braun marrón marron marrone marrom bruin brązowy коричневый 茶色",
    "#666b73": "grey gray grau gris grigio cinza grijs szary серый 灰色",
    "#000000": "black schwarz negro noir nero preto zwart czarny чёрный 黒",
    "#ffffff": "white weiß blanco blanc bianco branco wit biały белый 白",
}
_BY_WORD = {unaccented(word): colour for colour, words in _WORDS.items() for word in words.split()}
_LEAST_SHARE = 0.6  # of the cells. The others, such as Wild, get automatic colours.


def colour_named(name: str) -> str | None:
    """Returns the colour that a name such as Red, rot or light blue stands for."""
    if own := _BY_WORD.get(unaccented(name)):
        return own
    word = fold(name).replace("_", "")
    if not (word.isalpha() and is_css_colour(word)) or word == "transparent":
        return None
    return hex_code(Palette(Theme(), "colour").colour(word))


def are_colours(cells: Sequence[str]) -> bool:
    known = {cell: bool(colour_named(cell)) or (cell[0] == "#" and is_css_colour(cell)) for cell in {*cells}}
    has_wrong_code = any(cell[0] == "#" and not is_known for cell, is_known in known.items())
    return not has_wrong_code and sum(map(known.__getitem__, cells)) >= _LEAST_SHARE * len(cells)


def named_colours(cells: Iterable[str]) -> dict[str, str]:
    """Returns the colour of each cell that names one, under its first spelling."""
    return {name: colour for name in distinct_names(cells) if (colour := colour_named(name))}
