# The numbers of the game. The cards, the rulebook and `kitpress score` all read them from here.
starting_cards: 2    # face up in each collection before the first round
dealt: 3             # to each player in each round
rounds: 5
generalist_bonus: 5  # for holding every type
specialist_set: 4    # cards of one type that allow Specialist scoring
specialist_bonus: 1  # for each other type that a Specialist holds
