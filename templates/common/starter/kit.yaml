# yaml-language-server: $schema=kit.schema.json
format: 1
title: My Game
about: Shop at the night market, and go home with the finest haul.
credit: A game by you.

# A line that starts with # is a note for you. Indents matter: keep them, and use spaces.
# After any change, run "kitpress build" in this folder.

# Tables. Open cards.csv in any spreadsheet program: each row is a card.
data:
  cards: cards.csv
  # A short table can be written right here.
  coins:
    - {value: 1, quantity: 20, colour: copper}
    - {value: 3, quantity: 10, colour: accent}

# What is printed. Delete a part that your game does not need.
parts:
  rules:
    document: rules.md
  cards:
    each: cards           # a card for each row of this table
    quantity: quantity    # the column that says how many of it to print
    size: poker           # or bridge, tarot, mini, square, hex, round, or such as 50 x 70 mm
    front: card.xml.j2
    back: back.xml.j2     # delete this line to print fronts only
  tokens:
    each: coins
    quantity: quantity
    size: round 25mm      # or hex 25mm, or 25 x 25 mm, which is quicker to cut
    front: token.xml.j2
  score-pad:
    size: 95 x 85 mm
    front: score-pad.xml.j2
    stock: paper
    pad: yes              # as many as fill the sheet

# A small edition to try first, which "kitpress build --preset tonight" prints as one PDF.
presets:
  tonight:
    title: Play tonight
    about: The rules, the cards and the score pad on plain paper. Use real coins for the tokens.
    parts: [rules, cards, score-pad]
    stock: paper
play_minutes: [15, 25]    # how long a game takes, for the print guide

# Slips that are caught before anything is printed.
checks:
  - {data: cards, required: [name, type, cost, points]}
  - {data: cards, unique: name}
  - {data: cards, field: cost, min: 0, max: 9}
  - {data: cards, field: type, allowed: [Food, Craft, Curio]}   # add your own types here

theme:
  colours:
    accent: "#27406b"     # backs, headings and the score pad
    tint: "#f8efd9"       # the paper behind a card's text
    copper: "#9a5b13"
    # A card takes the colour that is named after its type. Keep them dark enough for white text.
    food: "#b23a2a"
    craft: "#1d6b62"
    curio: "#63408f"
  fonts: {display: Fontin, body: Source Sans 3}
  low: {}                 # the ready-made layouts have their own look for "--ink low"

# The print guide lists what else the table needs.
bring:
  - A pencil.
