format: 1
title: Storyboard
about: Tell one hero's story together, scene by scene, for a boss who secretly decides which scenes count.
credit: The original rules name no author. This is an unofficial edition, with its own text and art.
language: en
game: storyboard

# With their defaults, the options after `players` give the standard game. Appendix 4 of the rulebook explains them.
options:
  players: {min: 3, max: 10, default: 5, about: "The tents, logs, cards and score board follow it."}
  time_limit: {min: 0, max: 60, default: 0, about: "Optional 1: minutes for telling the first act, or 0 for no limit."}
  time_step: {min: 0, max: 15, default: 2, about: "Optional 1: minutes that each later act adds to a time limit."}
  harsh_guesses: {default: no, about: "Optional 2: wrong guesses cost more, and everyone starts with more points."}
  strict_protests: {default: no, about: "Optional 3: nobody may give in to a protest."}
  protest_cost: {min: 0, max: 5, default: 1, about: "Optional 4: points lost with a protest."}
  first_scenes: {min: 1, max: 5, default: 1, about: "Optional 4: scenes needed in the first act."}
  scene_step: {min: 0, max: 2, default: 1, about: "Optional 4: how many more scenes each later act needs."}
  challenges_each: {min: 1, max: 3, default: 1, about: "Optional 4: challenges that each player writes."}
  bonus_value: {min: 1, max: 5, default: 1, about: "Optional 4: points for each bonus."}
  extra_points: {min: -4, max: 10, default: 0, about: "Optional 4: a change to the starting points."}
  reward_excess: {default: yes, about: "Optional 4: whether excess scenes earn points."}

data:
  fields: fields.yaml
  boss: boss.yaml
  seating: seating.yaml
  roles: roles.yaml
  rules: rules.yaml
  stationery: stationery.yaml
  seeds: seeds.yaml
  examples: examples.yaml

play_minutes: 10 + 10 * players * challenges_each

# The rules are one page and no piece has a back, so every sheet is printed on one side.
presets:
  tonight:
    title: Play tonight
    about: The whole game on plain paper, printed on one side, with nothing to glue.
    parts: [seats, challenge-logs, story-sheet, rulebook]
    stock: paper

parts:
  challenges:
    title: Challenge cards
    copies: game.terms.acts + stationery.spare_challenges
    size: 88 x 63 mm
    front: storyboard/challenge.xml.j2
    back: storyboard/challenge-back.xml.j2
    assembly: They are written on, so leave them unsleeved.
  responsibilities:
    title: Responsibility cards
    each: "[boss] + fields"
    size: 88 x 63 mm
    front: storyboard/responsibility.xml.j2
  guess-cards:
    title: Guess cards
    copies: players
    size: 88 x 63 mm
    front: storyboard/guess-card.xml.j2
  seats:
    title: Seat tents
    each: "['boss'] + range(1, players) | list"
    size: 97 x 43 mm
    join: top
    front: storyboard/seat.xml.j2
    back: storyboard/seat-back.xml.j2
    assembly: Fold each tent along its ridge, and stand it with the large icons facing the other players.
  markers:
    title: Score markers
    copies: players
    size: 14 x 14 mm
    join: top
    front: storyboard/marker.xml.j2
    back: storyboard/marker-back.xml.j2
    assembly: Fold each marker in half, print outwards, and glue it shut.
  score-board:
    title: Score board
    size: 197 x 266 mm
    cut: no
    front: storyboard/score-board.xml.j2
  turn-reference:
    title: Turn reference
    size: 196 x 130 mm
    stock: paper
    front: storyboard/turn-reference.xml.j2
  responsibility-table:
    title: Responsibility table
    size: 196 x 130 mm
    stock: paper
    front: storyboard/responsibility-table.xml.j2
  setup-sheet:
    title: Set-up sheet
    size: 196 x 130 mm
    stock: paper
    front: storyboard/setup-sheet.xml.j2
  score-sheet:
    title: Score sheet
    each: range(1, game.terms.acts + 1) | batch(stationery.acts_per_score_sheet) | list
    size: 196 x 130 mm
    stock: paper
    front: storyboard/score-sheet.xml.j2
  boss-logs:
    title: Boss logs
    each: game.log_leaves(stationery.scene_lines, stationery.spare_scene_lines)
    size: 196 x 130 mm
    stock: paper
    folds: {x: [98]}
    front: storyboard/boss-log.xml.j2
    assembly: Fold each log shut like a book, print inwards, so that only its boss can look inside.
  story-seeds:
    title: Story seeds
    size: 197 x 266 mm
    stock: paper
    cut: no
    front: storyboard/story-seeds.xml.j2
  # A challenge's author is its boss, so one slip holds both the challenge and the boss's log.
  # Five or six narrow logs share one sheet. Other numbers of acts get wide logs, four to a sheet.
  challenge-logs:
    - title: Logs
      when: preset == "tonight" and game.terms.acts in (5, 6)
      copies: game.terms.acts
      pad: yes
      size: 65 x 130 mm
      folds: {y: [65]}
      front: storyboard/tonight/log.xml.j2
      assembly: Fold each log in half, print inwards, so that they all look alike.
    - title: Logs
      when: preset == "tonight"
      copies: game.terms.acts
      pad: yes
      size: 98 x 130 mm
      folds: {y: [65]}
      front: storyboard/tonight/log.xml.j2
      assembly: Fold each log in half, print inwards, so that they all look alike.
  story-sheet:
    title: Story and score sheet
    when: preset == "tonight"
    each: range(1, game.terms.acts + 1) | batch(stationery.acts_per_score_sheet) | list
    size: 197 x 266 mm
    cut: no
    front: storyboard/tonight/story-sheet.xml.j2
  rulebook:
    - {when: preset == "tonight", document: short-rules.md, layout: storyboard/rulebook.xml.j2}
    - {document: rulebook.md, layout: storyboard/rulebook.xml.j2}

bring:
  - A pencil for each player.
  - "{% if time_limit %}A timer for the boss.{% endif %}"
  - "{% if preset %}Some scrap paper, for a log that runs out of lines or a guess above ten.{% else %}For each further game, fresh challenge cards, guess cards, boss logs, a set-up sheet and a score sheet.{% endif %}"

checks:
  - {data: fields, combinations: {id: 1-9}, required: [name, icon, family, group, brief, task, cue]}
  - {data: seating, unique: players}
  - {data: seating, field: seats, covers: fields.id, per: row}

theme:
  fonts: {body: XCharter, display: Poppins}
  colours:
    ink: black
    paper: "#fbf2de"
    kraft: "#ecd3a2"
    film: "#352821"
    sprocket: "#fbf2de"
    on-film: "#fbf2de"
    amber: "#f2b53c"
    pencil: "#555555"
    feint: "#8fb0c4"
    hero: "#b0301c"
    cast: "#12616a"
    world: "#7d5a06"
    boss: "#2b2b2b"
    accent: hero
    tint: paper
    rule: "#bfa57a"
  low:
    paper: white
    tint: white
    kraft: white
    film: white
    sprocket: "#cdb995"
    on-film: ink
    amber: hero
  grey:
    hero: "#333333"
    cast: "#333333"
    world: "#333333"
    accent: "#333333"
    paper: white
    tint: "#f2f2f2"
    kraft: "#e2e2e2"
    film: "#454545"
    sprocket: white
    on-film: white
    amber: "#e2e2e2"
  styles:
    label: {font: display, size: 8, weight: bold, caps: upper, tracking: 0.08, leading: 1.1}
    title: {font: display, weight: bold, leading: 1.05}
    hint: {size: 9, italic: yes, colour: pencil, leading: 1.15}
