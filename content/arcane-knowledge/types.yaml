# The five types of Knowledge. Cards of equal value are played in the order of these letters.
# A letter is a rank, and stays the same in every language, whatever the type is called there.
# `ability` is printed on the cards, `brief` on the reference card, and `rule` in the rulebook.
# `scores` is by-count, plus-highest or minus-highest.
- id: blessed
  name: Blessed
  letter: B
  scores: plus-highest
  ability: At the end, **add** the value of your highest Blessed card.
  brief: Highest scores plus.
  rule: Nothing happens now. At the end, your highest Blessed card earns its value.
- id: cursed
  name: Cursed
  letter: C
  scores: minus-highest
  ability: At the end, **subtract** the value of your highest Cursed card.
  brief: Highest scores minus.
  rule: Nothing happens now. At the end, your highest Cursed card costs its value.
- id: given
  name: Given
  letter: G
  ability: When played, **give** away a card from your collection.
  brief: Give away a card.
  rule: Move one card from your collection to another wizard’s. It may be this very card.
- id: lost
  name: Lost
  letter: L
  ability: When played, **discard** a card from any collection.
  brief: Discard anyone’s card.
  rule: Move one card from any collection, yours included, to the discard pile. It may be this very card.
- id: stolen
  name: Stolen
  letter: S
  ability: When played, **take** a card from another’s collection.
  brief: Take another’s card.
  rule: Move one card from another wizard’s collection into yours.
