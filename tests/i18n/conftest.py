import polib
import pytest

import kitpress
from reading import Built

SPEC = """
options: {players: {min: 1, max: 5, default: 2}}
data: {cards: cards.csv}
parts:
  cards: {each: cards, size: poker, front: card.xml.j2, assembly: "Sleeve **all** of them."}
  rules: {document: rules.md}
"""
CARDS = (
    "name,type,icon,text,weight\nEmber,fire,fire,Deal **2** :bolt: damage.,1.50\nWatch,Watch,eye,50% of {x} & <y>,2\n"
)
CARD = """\
<column padding="5" gap="2">
  <text size="14" height="7" wrap="no">{{ item.name | upper }}</text>
  <icon name="{{ item.icon }}" height="9"/>
  <text height="16">{{ item.text | rich }}</text>
  <text>{% if item.type == "fire" %}Hot{% else %}Cold{% endif %} ({{ item.type }}) {{ item.weight }}</text>
  {# Translators: a verb. #}
  <text>Draw <span colour="accent">{{ players | plural("# card", "# cards") }}</span> &amp; rest.</text>
  {% if players == 5 %}<text>Crowded table</text>{% endif %}
</column>
"""
RULES = """\
# Rules

Shuffle the {{ cards | length }} cards,
and deal **one** each.

1. Play {{ cards | map(attribute="name") | listed("or") }}.
2. Rest.

| Card | Use |
|---|---|
| {{ cards[0].name }} | Attack |
"""
POLISH = {
    "Trial": "Próba",
    "Cards": "Karty",
    "Rules": "Zasady",
    "players": "gracze",
    "Sleeve **all** of them.": "Włóż **wszystkie** w koszulki.",
    "Ember": "Żar",
    ("cards.name", "Watch"): "Zegarek",
    ("cards.type", "Watch"): "Warta",
    "fire": "ogień",
    "Deal **2** :bolt: damage.": "Zadaj :bolt: **2** obrażenia.",
    "50% of {x} & <y>": "=50% z {x} & <y>",
    "Hot": "Gorąco",
    "Cold": "Zimno",
    "Crowded table": "Tłok",
    "Draw <span1>{players} card</span1> & rest.": [
        f"Dobierz <span1>{{players}} {word}</span1> & odpocznij." for word in ("kartę", "karty", "kart")
    ],
    "Shuffle the {cards_count} cards, and deal **one** each.": (
        "Potasuj {cards_count, plural, one {# kartę} few {# karty} other {# kart}} i rozdaj **po jednej**."
    ),
    "Play {cards}.": "Zagraj {cards}.",
    "Rest.": "1. Odpocznij {{ 7 * 7 }}.",
    "Card": "Karta",
    "Use": "Użycie | cel",
    "Attack": "Atak",
}


class Reprint:
    """A stranger's kit with no marks for translation, and its Polish catalog."""

    def __init__(self, folder):
        self.folder = folder
        self.path = kitpress.translate(folder, "pl").catalog
        self.po = polib.pofile(self.path)
        for entry in self.po:
            # The print guide's own words are kept as they are.
            own = [entry.msgid, *[entry.msgid_plural] * 2] if entry.msgid_plural else entry.msgid
            text = POLISH.get((entry.msgctxt, entry.msgid)) or POLISH.get(entry.msgid)
            self.fill(entry, own if entry.msgctxt == "kitpress" else text)
        self.po.find("Rest.", msgctxt="rules").tcomment = "kitpress-ignore: numbers"
        self.po.save()

    def fill(self, entry, text):
        if entry.msgid_plural:
            entry.msgstr_plural = dict(enumerate(text))
        else:
            entry.msgstr = text

    def change(self, source, text):
        """Returns the line of the translation."""
        entry = next(each for each in self.po if each.msgid.startswith(source))
        self.fill(entry, text)
        self.po.save()
        return self.line_of(entry.msgid)

    def line_of(self, source):
        lines = self.path.read_text("utf-8").split("\n")
        start = next(n for n, line in enumerate(lines) if line.startswith(f'msgid "{source[:20]}'))
        return next(n for n in range(start, len(lines)) if lines[n].startswith("msgstr")) + 1

    def edit(self, file, before, after):
        path = self.folder / file
        path.write_text(path.read_text("utf-8").replace(before, after), "utf-8")

    def built(self, **request):
        return Built(kitpress.prepare(self.folder, **{"lang": "pl", **request}))

    def problems(self, **request):
        return kitpress.check(self.folder, lang="pl", **request)


@pytest.fixture
def kit(make_kit):
    folder = make_kit(SPEC, cards_csv=CARDS, rules_md=RULES)
    (folder / "card.xml.j2").write_text(CARD)
    return folder


@pytest.fixture
def reprint(kit):
    return Reprint(kit)
