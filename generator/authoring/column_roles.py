"""Guesses the role of each column of a spreadsheet, from its name and then from its cells."""

import re
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

from ..core.problems import InvalidValue
from ..kit.files import split_pasted_name
from ..kit.misspellings import is_misspelling
from ..kit.picture_files import PICTURE_FILES
from ..kit.private_names import is_private
from ..kit.values import FALSE_SPELLINGS, TRUE_SPELLINGS, quantity, unaccented
from ..layout.crop_values import focus, zoom
from ..templating.markup import ICON_NAME
from .colour_names import are_colours
from .game_columns import game_columns, layout_for_text

# In English, German, Spanish, French, Italian, Portuguese, Dutch, Polish, Russian and Japanese, likeliest first.
_NAMES = {
    "back": "back backs card_back ruckseite reverso dorso dos verso retro рубашка 裏面",
    "picture": "picture image art artwork illustration photo img pic bild imagen ilustracion foto immagine imagem"
    " afbeelding obraz картинка 画像 front face vorderseite anverso recto fronte",
    "zoom": "zoom scale massstab escala echelle ズーム",
    "focus": "focus focal_point focus_point fokus foco crop position",
    "icon": "icon symbol icono icone icona アイコン",
    "colour": "colour color farbe couleur colore cor kleur kolor цвет 色",
    "flavour": "flavour flavor lore quote zitat cita citation citazione",
    "cost": "cost price mana energy kosten preis coste costo precio cout prix prezzo custo koszt стоимость цена コスト",
    "type": "type kind category class suit faction typ kategorie klasse tipo categoria clase categorie classe soort"
    " тип 種類 タイプ topic theme thema tema subject",
    "text": "text rules effect description ability body question effekt beschreibung regel texto efecto descripcion"
    " texte effet testo effetto descrizione tekst opis текст описание 効果 テキスト prompt",
    "title": "title name card titel titulo nombre titre nom titolo nome naam nazwa название имя 名前 カード名",
    "footer": "id no nr number num card_number card_no card_id collector_number nummer numero номер 番号",
}
_QUANTITIES = (
    "quantity qty copies of_copies number_of_copies count anzahl menge cantidad copias quantite exemplaires quantita"
    " copie quantidade aantal ilosc количество 枚数 exemplare kopien stuck stuckzahl anz qte qta qtd ejemplares"
    " exemplaren kopie кол_во 数量 张数 수량 매수 antal in_deck card_count number_in_deck how_many"
)
# A checkbox with such a name tracks the author's work.
_TRACKING = (
    "done ready finished final checked tested reviewed approved printed ok fertig erledigt fait fini hecho listo"
)
# A column with such a name says nothing that a player needs during a game.
_SMALL_PRINT = (
    "id card_id rarity seltenheit rarete rareza rarita raridade редкость レアリティ"
    " set_code expansion artist illustrator"
)
_NUMBER_SIGN = re.compile(r"(?:card ?)?[#№]", re.IGNORECASE)
_QUANTITY_WORDS = {"copies", "quantity", "qty", "exemplaires", "exemplare", "kopien", "copias", "quantite"}
_MAY_BE_STATS = ("count", "menge", "stuck")  # Other names mean a quantity even if their cells are wrong.
_WHOLE_NAME_ONLY = ("back", "footer")  # "Back story" is not a back.
_MOST_CHARACTERS = {"cost": 4, "type": 32, "title": 60, "footer": 20, "back": 30, "stat": 12, "label": 16}
# The roles for which a layout has no place. Such a column is printed after its name.
_UNUSED_BY = {
    "question": ("cost", "flavour"),
    "forbidden": ("cost", "flavour", "picture", "text"),
    "numbered": ("cost", "flavour", "picture", "text"),
    "pair": ("cost", "flavour", "picture", "text", "title"),
}
_SHORTEST_TEXT = 25
_MOST_TYPES = 10
_SAMPLE = 50  # cells
_MOST_STATS = 10
_SYMBOLS = re.compile(r"(?:\{[^{}]{1,12}\}){1,6}")

ColumnCells = Sequence[str]


def guess_roles(
    columns: Mapping[str, ColumnCells], is_icon: Callable[[str], bool], is_file: Callable[[str], bool]
) -> tuple[dict[str, str], str]:
    """Returns each column's role, and the layout of a quiz or a word game if the columns are those of one."""
    private = {name: "private" for name, cells in columns.items() if is_private(name, cells)}
    if 0 < len(private) < len(columns):
        roles, layout = guess_roles({name: columns[name] for name in columns if name not in private}, is_icon, is_file)
        return roles | private, layout
    # A column of pictures is not a question or a word, whatever its name.
    layout, given = game_columns({name: own for name, own in columns.items() if not any(map(is_file, own[:3]))})
    # A sheet with rules or costs is of another kind of game, even if it has Keyword 1 and Keyword 2, or a Clue.
    others = {word for name in columns if name not in given for word in unaccented(name).split("_")}
    roles_of_cards = ("cost",) if layout == "forbidden" else ("cost", "text")
    if "answer" not in given.values() and any(others.intersection(_NAMES[each].split()) for each in roles_of_cards):
        layout, given = "", {}
    roles = _roles(columns, given, _UNUSED_BY.get(layout, ()), is_icon, is_file)
    by_text = "" if {*given.values()} - {"text"} else layout_for_text(roles, columns)
    if by_text == "prompt" or (by_text and not layout):
        main = "title" if by_text == "word" else "text"
        return {name: main if role in ("title", "text") else role for name, role in roles.items()}, by_text
    return roles, layout


def column_named(role: str, names: Sequence[str]) -> str | None:
    """Returns the column whose name most likely means this role: by its whole name, or else by a word of it."""
    words = [*map(unaccented, _NAMES[role].split())]
    found = [name for word in words for name in names if word in unaccented(name).split("_")]
    return min(found, key=lambda name: unaccented(name) not in words, default=None)


def _roles(
    columns: Mapping[str, ColumnCells],
    given: Mapping[str, str],
    unused: Container[str],
    is_icon: Callable[[str], bool],
    is_file: Callable[[str], bool],
) -> dict[str, str]:
    """A column that fits no other role is a "stat" if its values are short, or else a "note"."""
    filled = {name: [cell for cell in cells if cell] for name, cells in columns.items()}
    accepts: dict[str, Callable[[ColumnCells], bool]] = {
        "back": lambda cells: any(map(is_file, cells)) or _fit("back", cells),
        "picture": lambda cells: any(map(is_file, cells)) or (bool(cells) and _name_pictures(cells)),
        "zoom": lambda cells: "picture" in roles.values() and _mostly_parse(zoom, cells),
        "focus": lambda cells: "picture" in roles.values() and _mostly_parse(focus, cells),
        "icon": lambda cells: sum(map(is_icon, cells)) >= 0.6 * len(cells),  # Some may be the kit's own files.
        "colour": are_colours,
        **{role: partial(_fit, role) for role in ("cost", "type", "title", "footer")},
    }
    roles = dict.fromkeys(_tracking(filled), "tracking") | dict(given)
    if (copies := _quantity(filled)) is not None:
        roles[copies] = "quantity"
    for name, cells in filled.items():
        # Numbers that repeat under this sign count something, and do not identify a card.
        if _NUMBER_SIGN.fullmatch(name) and len({*cells}) > 0.9 * len(cells) and _fit("footer", cells):
            roles.setdefault(name, "footer")

    def assign(role: str, candidates: Iterator[str]) -> None:
        if role not in roles.values() and role not in unused:
            fitting = (name for name in candidates if name not in roles and accepts.get(role, bool)(filled[name]))
            if (first := next(fitting, None)) is not None:
                roles[first] = role

    for whole_name in (True, False):
        for role, words in _NAMES.items():
            if whole_name or role not in _WHOLE_NAME_ONLY:
                spellings = {
                    name: [unaccented(name)] if whole_name else unaccented(name).split("_") for name in columns
                }
                assign(
                    role,
                    (name for word in map(unaccented, words.split()) for name in columns if word in spellings[name]),
                )
    textual = [
        name for name, cells in filled.items() if cells and all(any(map(str.isalpha, c)) for c in cells[:_SAMPLE])
    ]
    # The remaining roles are guessed from the cells: titles are mostly distinct, and types repeat.
    assign("picture", (name for name in textual if _name_pictures(filled[name])))
    for role in ("zoom", "focus"):  # The picture's column may have been found only now.
        assign(role, (name for name in columns if role in unaccented(name).split("_")))
    if "text" not in given.values():
        assign("title", (name for name in textual if len(set(filled[name])) > 0.7 * len(columns[name])))
    longest_first = sorted(textual, key=lambda name: -_longest(filled[name]))
    assign("text", (name for name in longest_first if _longest(filled[name]) >= _SHORTEST_TEXT))
    assign("type", (name for name in textual if len(set(filled[name])) <= min(_MOST_TYPES, len(columns[name]) / 2)))
    for name, cells in filled.items():
        if unaccented(name) in map(unaccented, _SMALL_PRINT.split()) and _fit("footer", cells):
            roles.setdefault(name, "footer")
        is_stat = _fit("stat", cells) and _fit("label", [name]) and [*roles.values()].count("stat") < _MOST_STATS
        roles.setdefault(name, "stat" if is_stat else "note")
    return {name: roles[name] for name in columns}


def _longest(cells: ColumnCells) -> int:
    return max(map(len, cells), default=0)


def _fit(role: str, cells: ColumnCells) -> bool:
    """An icon counts as one character, and so does a run of symbols."""
    return all(len(_SYMBOLS.sub("#", ICON_NAME.sub("#", cell))) <= _MOST_CHARACTERS[role] for cell in cells)


def _mostly_parse(parse: Callable[[str], object], cells: ColumnCells) -> bool:
    """A slip in a few cells does not change a column's role, because the build reports them."""
    parsed = 0
    for cell in cells[:_SAMPLE]:
        with suppress(InvalidValue):
            parsed += parse(cell) is not None
    return 2 * parsed >= len(cells[:_SAMPLE])


def _name_pictures(cells: ColumnCells) -> bool:
    return all(cell.lower().endswith(PICTURE_FILES) or split_pasted_name(cell)[1] for cell in cells)


def _tracking(columns: Mapping[str, ColumnCells]) -> list[str]:
    checkbox = {*TRUE_SPELLINGS, *FALSE_SPELLINGS}
    named = [name for name in columns if unaccented(name).split("_")[-1] in _TRACKING.split()]
    return [name for name in named if columns[name] and checkbox.issuperset(map(str.upper, columns[name]))]


def _quantity(columns: Mapping[str, ColumnCells]) -> str | None:
    """Finds the column of copies. A slip in a cell does not change its role, because the build reports the cell."""
    words, names = [*map(unaccented, _QUANTITIES.split())], {name: unaccented(name) for name in columns}
    counted = {name for name, cells in columns.items() if 2 * sum(map(_is_quantity, cells)) >= len(cells)}
    exact = (name for word in words for name in names if names[name] == word)
    similar = (
        name
        for name, own in names.items()
        if _QUANTITY_WORDS.intersection(own.split("_")) or any(is_misspelling(own, word) for word in _QUANTITY_WORDS)
    )
    certain = next((name for name in exact if name in counted or names[name] not in _MAY_BE_STATS), None)
    return certain or next((name for name in similar if name in counted), None)


def _is_quantity(cell: str) -> bool:
    with suppress(InvalidValue):
        return quantity(cell) >= 0
    return False
