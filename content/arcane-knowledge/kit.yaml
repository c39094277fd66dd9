format: 1
title: Arcane Knowledge
about: Apprentice wizards pass each other spells, some of them face down, and try to end up with the best collection.
credit: A game by Glenn Cotter. This is an unofficial edition, with its own text and art.
language: en
game: arcane-knowledge

options:
  players: {min: 2, max: 5, default: 5, about: Each player gets a reference card.}

data:
  types: types.yaml
  knowledge: knowledge.yaml
  rounds: rounds.yaml
  rules: rules.yaml
  examples: examples.yaml

play_minutes: [15, 25]

# No piece of this edition has a back, and its rules are one page, so every sheet is printed on one side.
presets:
  tonight:
    title: Play tonight
    about: The whole game on plain paper, printed on one side.
    parts: [knowledge, rounds, reference, score-pad, rulebook]
    stock: paper

parts:
  knowledge:
    - title: Knowledge cards
      when: preset == "tonight"
      each: knowledge
      id: [type, value]
      shrink_together: no
      size: poker
      front: arcane-knowledge/knowledge.xml.j2
      assembly: Cut them all to the same size, so that none can be told from its blank back.
    - title: Knowledge cards
      each: knowledge
      id: [type, value]
      shrink_together: no
      size: poker
      front: arcane-knowledge/knowledge.xml.j2
      back: arcane-knowledge/knowledge-back.xml.j2
  rounds:
    - title: Round cards
      when: preset == "tonight"
      each: rounds
      id: [pass, split]
      size: 63 x 41 mm
      front: arcane-knowledge/round.xml.j2
    - title: Round cards
      each: rounds
      id: [pass, split]
      size: poker
      front: arcane-knowledge/round.xml.j2
      back: arcane-knowledge/round-back.xml.j2
  reference:
    - title: Reference cards
      when: preset == "tonight"
      copies: players
      size: 63 x 41 mm
      front: arcane-knowledge/tonight/reference.xml.j2
    - title: Reference cards
      copies: players
      size: poker
      front: arcane-knowledge/reference.xml.j2
      back: arcane-knowledge/reference-back.xml.j2
      keep_backs: yes
  score-pad:
    - title: Score sheet
      when: preset == "tonight"
      size: 189 x 90 mm
      front: arcane-knowledge/tonight/score-sheet.xml.j2
      assembly: If it shares a sheet with cards, cut it off first, or their cuts will run through it.
    - title: Score sheets
      copies: 2
      size: 190 x 130 mm
      stock: paper
      front: arcane-knowledge/score-pad.xml.j2
      assembly: One sheet scores one game. Print the file again for more.
  rulebook:
    document: rulebook.md
    layout: arcane-knowledge/rulebook.xml.j2
  box:
    title: Tuck box (optional)
    box: [knowledge, rounds, reference]
    thickness: 0.35 mm
    front: arcane-knowledge/box.xml.j2
    bundle: box
    assembly: It holds all the cards, without sleeves. You can play without it.

bring:
  - A pencil for the score sheet.
  - "{% if preset %}A dark table or cloth, on which face-down cards show through less. Thick paper helps too.{% endif %}"
  - "{% if preset %}If you have them, card sleeves with any playing card behind each spell. They hide it fully, and shuffle well.{% else %}If you like, card sleeves for 63 × 88 mm cards: they hide small differences in cutting.{% endif %}"

checks:
  - {data: types, unique: id, required: [name, letter, ability, brief, rule]}
  - {data: knowledge, count: 45, combinations: {type: types.id, value: 1-9}}
  - {data: knowledge, unique: name}
  - {data: rounds, count: 6, combinations: {pass: [left, right], split: [one-up, two-up, choice]}}

theme:
  fonts: {body: EB Garamond}
  colours:
    ink: black
    parchment: "#faf3e0"
    gold: "#b08a35"
    gilt: "#e3c577"
    night: "#1d2447"
    wine: "#571a2b"
    blessed: "#8f6400"
    cursed: "#5e2a7e"
    given: "#1f6b45"
    lost: "#1f5a8a"
    stolen: "#a3281f"
    blessed-tint: "#f3e2ae"
    cursed-tint: "#e6d8ea"
    given-tint: "#d8e8d0"
    lost-tint: "#d6e3ea"
    stolen-tint: "#f3d9cb"
    # The fills of the spells' pictures, which low ink leaves white, and the lines of their backgrounds.
    gilding: "#f0cd68"
    bronze: "#b9822f"
    sable: "#1f1a22"
    blessed-deep: "#4b3410"
    blessed-mid: "#d2a650"
    blessed-line: "#96702a"
    cursed-deep: "#33194a"
    cursed-mid: "#a583bf"
    cursed-line: "#6f4a8e"
    given-deep: "#123f2c"
    given-mid: "#74ab7f"
    given-line: "#3a7d58"
    lost-deep: "#14344f"
    lost-mid: "#72a3c6"
    lost-line: "#3c709a"
    stolen-deep: "#561612"
    stolen-mid: "#d4705a"
    stolen-line: "#9c3a2e"
    accent: wine
    tint: parchment
    rule: gold
  low:
    parchment: white
    tint: white
    gilt: "#8a6a1f"
    night: white
    wine: white
    blessed-tint: white
    cursed-tint: white
    given-tint: white
    lost-tint: white
    stolen-tint: white
    gilding: white
    bronze: white
    sable: white
    blessed-deep: white
    blessed-mid: white
    blessed-line: "#d2a650"
    cursed-deep: white
    cursed-mid: white
    cursed-line: "#a583bf"
    given-deep: white
    given-mid: white
    given-line: "#74ab7f"
    lost-deep: white
    lost-mid: white
    lost-line: "#72a3c6"
    stolen-deep: white
    stolen-mid: white
    stolen-line: "#d4705a"
  grey:
    parchment: white
