format: 1
title: The Strange Forgeries of Mr. S. C. Rheber
about: Collectors draw pictures to discover the Gallerist’s secret rule, then try to tell each other’s Originals from the Fakes.
credit: A game by Gerardo Maria Priore. This is an unofficial edition, with its own text and art.
language: en
game: rheber
play_minutes: [30, 60]

options:
  players: {min: 3, max: 7, default: 5, about: One is the Gallerist and the others are Collectors.}
  variant:
    values: [all, basic, intermediate, advanced]
    default: all
    about: Start with basic. With all, you get the pieces and rules for every variant.
  edition:
    values: [paper, film]
    default: paper
    about: Paper needs nothing special. Film is the designer’s way, with transparent sheets and pocket pages.
  manifestos:
    text: all, none, a count such as 12, a range such as 13-24, or a list such as 3,7,40
    default: all
    about: Which of the ready-made secret rules to print. All, and a count, keep to the chosen variant.

data:
  manifesto_pack: manifestos.yaml
  rules: rules.yaml
  rounds: rounds.yaml
  difficulties: difficulties.yaml
  levels: levels.yaml
  collectors: collectors.yaml
  gallerist: {id: gallerist, name: The Gallerist, short: Gallerist, motto: "Important works of art, some of them genuine"}
  markers: markers.yaml
  examples: examples.yaml
  samples: samples.yaml

presets:
  tonight:
    title: Play tonight
    about: The Basic game on plain paper, with four secret rules. Collectors draw straight into their museums.
    options: {variant: basic, manifestos: 4}
    fixed: [variant, edition]
    parts: [short-rules, guessing-sheets, museums, pad, manifestos]
    stock: paper
    play_minutes: [30, 40]

parts:
  short-rules:
    title: Rules
    when: preset == "tonight"
    document: tonight.md
    layout: rheber/tonight/rules.xml.j2
  screen:
    title: Gallerist’s screen
    size: 370 x 170 mm
    front: rheber/screen-outside.xml.j2
    back: rheber/screen-inside.xml.j2
    join: top
    folds: {x: [90, 280]}
    assembly: Fold along the top edge, print outwards, and glue. Bend the wings away from the portrait of the Gallerist.
  collector-boards:
    - when: edition == "paper"
      title: Collector boards
      each: collectors[:players - 1]
      size: 130 x 98 mm
      front: rheber/collector-portrait.xml.j2
      shrink_together: no
      back: rheber/collector-reference.xml.j2
      join: top
      assembly: Fold each into a tent, with the portrait facing the table.
    - title: Collector boards
      each: collectors[:players - 1]
      size: 260 x 196 mm
      front: rheber/collector-book.xml.j2
      folds: {x: [130]}
      assembly: Fold each like a book, with the print inside.
  guessing-sheets:
    - when: preset == "tonight"
      title: Guessing cards
      each: collectors[:players - 1]
      size: 133 x 98 mm
      front: rheber/tonight/guessing-card.xml.j2
    - when: edition == "film"
      title: Guessing sheets
      each: collectors[:players - 1]
      size: 130 x 196 mm
      stock: film
      front: rheber/guessing-film.xml.j2
    - when: variant in ["all", "advanced"] and players > 3
      title: Guessing sheets
      each: collectors[:players - 1]
      size: 197 x 266 mm
      cut: no
      stock: paper
      front: rheber/guessing-sheet.xml.j2
      assembly: &one-game Print these again for each game.
    - title: Guessing sheets
      each: collectors[:players - 1]
      size: 130 x 196 mm
      stock: paper
      front: rheber/guessing-sheet.xml.j2
      assembly: *one-game
  museums:
    - when: preset == "tonight"
      title: Museums
      each: collectors[:players - 1]
      size: 197 x 266 mm
      cut: no
      front: rheber/tonight/museum.xml.j2
      back: rheber/tonight/museum.xml.j2
      keep_backs: no
      assembly: Leave them uncut. Each printed side lasts for one game. After that, blank paper will do.
    - when: edition == "paper"
      title: Museums
      each: &exhibitors collectors[:players - 1] + ([gallerist] if variant in ["all", "advanced"] else [])
      # A sheet holds 12 frames.
      copies: >-
        2 if item.id != gallerist.id
        and game.auction_level + (rules.spare_frames if variant in ["all", "advanced"] else 0) > 12 else 1
      size: 197 x 266 mm
      cut: no
      front: rheber/museum.xml.j2
      assembly: Leave them uncut.
    - title: Museum labels
      each: *exhibitors
      size: 196 x 18 mm
      front: rheber/museum-label.xml.j2
      back: rheber/museum-label-back.xml.j2
      join: top
      assembly: Tape each over a pocket page’s top edge, clear of the pockets, letters above columns.
  pad:
    - when: preset == "tonight"
      title: Gallerist’s pad
      size: 197 x 266 mm
      cut: no
      front: rheber/tonight/pad.xml.j2
    - title: Gallerist’s pad
      copies: 4
      size: 130 x 196 mm
      stock: paper
      front: rheber/pad.xml.j2
  forger-board:
    title: Forger board
    when: variant != "basic"
    size: 266 x 197 mm
    cut: no
    front: rheber/forger-board.xml.j2
  turn-tracker:
    title: Turn tracker
    when: variant in ["all", "advanced"]
    size: 260 x 130 mm
    front: rheber/turn-tracker.xml.j2
  tokens:
    title: Tokens
    when: variant != "basic"
    each: >-
      collectors[:players - 1] + [gallerist]
      + (markers | rejectattr("advanced_only") | list if variant == "intermediate" else markers)
    size: 18 x 18 mm
    shape: round
    front: rheber/token.xml.j2
    back: rheber/token-back.xml.j2
    join: top
    assembly: Leave a bridge between each pair of faces. Fold it there, and glue.
  slips:
    title: Slips
    bundle: slips
    each: collectors[:players - 1] + [gallerist]
    copies: rules.gallerist_slips if item.id == gallerist.id else rules.collector_slips
    size: 50 x 50 mm
    stock: paper
    front: rheber/slip.xml.j2
    assembly: These get used up. Plain 50 mm squares will do, with an initial at the top edge.
  manifestos:
    - when: preset == "tonight"
      title: Manifestos
      secret: yes
      each: game.manifestos
      shrink_together: no
      size: 133 x 98 mm
      front: rheber/tonight/manifesto.xml.j2
      back: rheber/tonight/manifesto-back.xml.j2
      keep_backs: no
      assembly: >-
        {% if printer.sides.endswith("-edge") and game.manifestos | length <= 4 %}If your printer has no duplex, print the
        odd pages. Then put the last sheet back in, and print the last page on its other side.{% endif %}
    - title: Manifesto cards
      bundle: manifestos
      secret: yes
      each: game.manifestos
      shrink_together: no
      size: 120 x 70 mm
      front: rheber/manifesto.xml.j2
      back: rheber/manifesto-back.xml.j2
  blank-manifestos:
    title: Blank manifesto cards
    bundle: blank-cards
    when: game.manifestos
    copies: 4
    size: 120 x 70 mm
    front: rheber/manifesto-blank.xml.j2
    back: rheber/manifesto-blank-back.xml.j2
  manifesto-box:
    title: Manifesto box
    bundle: manifesto-box
    when: game.manifestos
    box: [manifestos, blank-manifestos]
    thickness: 0.3 mm
    front: rheber/box.xml.j2
  companion:
    title: Gallerist’s companion
    bundle: companion
    secret: yes
    each: game.manifestos
    shrink_together: no
    size: 97 x 88 mm
    stock: paper
    front: rheber/companion.xml.j2
    back: rheber/companion-back.xml.j2
  rulebook:
    document: rulebook.md
    layout: rheber/rulebook.xml.j2

bring:
  - >-
    {% if preset == "tonight" %}{{ players | plural("# pencil", "# pencils") }}, an eraser, and a large book to stand up
    as a screen.{% else %}{{ players | plural("# black marker that does", "# black markers that do") }} not bleed through
    paper, a pencil and an eraser.{% endif %}
  - >-
    {% set collector_count = players - 1 %}{% set museum_count = players if variant in ["all", "advanced"] else players - 1 %}
    {% if edition == "film" %}{{ museum_count | plural("# pocket page", "# pocket pages") }} for twenty 2 × 2 inch slides,
    {{ collector_count | plural("# clip", "# clips") }},
    {{ collector_count | plural("# fine wipe-off marker", "# fine wipe-off markers") }}, and clear tape.{% endif %}

checks:
  - {data: collectors, unique: id, required: [name, short, motto, story]}
  - {data: collectors, unique: short}
  - {data: difficulties, unique: id}

theme:
  fonts: {body: EB Garamond, label: Lato}
  styles:
    label: {font: label, size: 8, weight: bold, caps: upper, tracking: 0.12, leading: 1}
    caption: {font: label, size: 8, weight: bold, caps: upper, tracking: 0.06, leading: 1}
    small: {font: label, size: 8, leading: 1}
  colours:
    ink: black
    faint: "#5e5e5e"
    ivory: "#faf5e8"
    gold: "#9a7526"
    gilt: "#dcbc6a"
    gleam: "#f4e6b8"
    saleroom: "#5c1622"
    wall: saleroom
    wall-stripe: "#661c29"
    on-wall: gleam
    trim: gilt
    magnate: "#b82a6b"
    baron: "#9a5208"
    duchess: "#64399a"
    admiral: "#175d9c"
    tycoon: "#2b7030"
    professor: "#34454d"
    magnate-tint: "#f9e0eb"
    baron-tint: "#f9e7cf"
    duchess-tint: "#e9e0f4"
    admiral-tint: "#dcebf7"
    tycoon-tint: "#e0efda"
    professor-tint: "#e1e7e9"
    gallerist: saleroom
    gallerist-tint: ivory
    basic: "#2b7030"
    intermediate: "#175d9c"
    advanced: saleroom
    accent: saleroom
    tint: ivory
    rule: gold
    # The portraits' paints.
    coral: "#ee9678"
    leaf: "#8fbb68"
    rose: "#f2aec2"
    sable: "#3d3538"
    skin: "#f5dcbc"
    steel: "#9db6c9"
    tawny: "#b58a58"
    wood: "#cf9d62"
  low:
    ivory: white
    tint: white
    gilt: white
    gleam: white
    wall: white
    wall-stripe: white
    on-wall: saleroom
    trim: gold
    magnate-tint: white
    baron-tint: white
    duchess-tint: white
    admiral-tint: white
    tycoon-tint: white
    professor-tint: white
    gallerist-tint: white
    coral: white
    leaf: white
    rose: white
    sable: white
    skin: white
    steel: white
    tawny: white
    wood: white
  grey:
    ivory: white
    wall: "#e6e6e6"
    wall-stripe: "#dedede"
    on-wall: ink
    magnate: ink
    baron: ink
    duchess: ink
    admiral: ink
    tycoon: ink
    professor: ink
    basic: ink
    intermediate: ink
    advanced: ink
    trim: gold
