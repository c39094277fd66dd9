# The cards in the rulebook's examples. Their order of play and their scores are worked out by the scoring code.
order: [lost 7, blessed 3, stolen 9, given 7]
generalist: [stolen 7, stolen 3, stolen 1, given 5, given 4, lost 8, blessed 9, cursed 2]
specialist: [lost 9, lost 7, lost 4, lost 2, given 3, stolen 5]
