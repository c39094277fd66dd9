"""The checks that a kit declares, and each game's own rules and scoring."""
