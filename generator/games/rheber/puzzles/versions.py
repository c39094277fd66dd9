"""The versions of the judge and the language, which are stored with a card so that its claim can be dated."""

JUDGE = 2  # raise this in a release that can give a drawing another verdict
LANGUAGE = 2  # raise this in a release that adds a word, or reads a sentence differently
