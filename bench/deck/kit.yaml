# The benchmark deck. `make bench` puts a longer cards.csv beside a copy of this file.
format: 1
title: Benchmark deck
data:
  cards: cards.csv
theme:
  colours: {ink: black}
parts:
  cards: {each: cards, size: poker, front: card.xml.j2, back: back.xml.j2}
checks:
  - {data: cards, unique: [title]}
  - {data: cards, field: value, min: 1, max: 13}
