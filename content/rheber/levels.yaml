# Reconstructed. `scam` is the largest Scam Level that keeps within the luck cap in difficulties.yaml when all museums
# are full. `guesses` has the fewest guesses that keep within that cap at a Scam Level of 0, of 1, and so on.
- {difficulty: very-easy, collectors: 2, auction: 16, scam: 5, guesses: [3, 6, 9, 11, 13, 16]}
- {difficulty: very-easy, collectors: 3, auction: 10, scam: 6, guesses: [4, 7, 9, 12, 14, 17, 19]}
- {difficulty: very-easy, collectors: 4, auction: 7, scam: 6, guesses: [4, 7, 10, 13, 15, 18, 20]}
- {difficulty: very-easy, collectors: 5, auction: 6, scam: 7, guesses: [5, 8, 10, 13, 16, 18, 21, 23]}
- {difficulty: very-easy, collectors: 6, auction: 5, scam: 7, guesses: [5, 8, 11, 13, 16, 19, 21, 23]}

- {difficulty: easy, collectors: 2, auction: 16, scam: 4, guesses: [5, 8, 11, 13, 16]}
- {difficulty: easy, collectors: 3, auction: 10, scam: 5, guesses: [5, 9, 11, 14, 17, 19]}
- {difficulty: easy, collectors: 4, auction: 7, scam: 5, guesses: [6, 9, 12, 15, 17, 20]}
- {difficulty: easy, collectors: 5, auction: 6, scam: 6, guesses: [6, 9, 12, 15, 18, 20, 23]}
- {difficulty: easy, collectors: 6, auction: 5, scam: 6, guesses: [6, 10, 13, 16, 18, 21, 23]}

- {difficulty: medium, collectors: 2, auction: 16, scam: 3, guesses: [7, 10, 13, 16]}
- {difficulty: medium, collectors: 3, auction: 10, scam: 4, guesses: [7, 11, 14, 17, 20]}
- {difficulty: medium, collectors: 4, auction: 7, scam: 4, guesses: [8, 11, 15, 18, 20]}
- {difficulty: medium, collectors: 5, auction: 6, scam: 5, guesses: [8, 12, 15, 18, 21, 24]}
- {difficulty: medium, collectors: 6, auction: 5, scam: 5, guesses: [8, 12, 15, 18, 21, 24]}

- {difficulty: difficult, collectors: 2, auction: 16, scam: 2, guesses: [9, 13, 16]}
- {difficulty: difficult, collectors: 3, auction: 10, scam: 3, guesses: [10, 14, 17, 20]}
- {difficulty: difficult, collectors: 4, auction: 7, scam: 3, guesses: [10, 14, 17, 21]}
- {difficulty: difficult, collectors: 5, auction: 6, scam: 4, guesses: [10, 14, 18, 21, 24]}
- {difficulty: difficult, collectors: 6, auction: 5, scam: 4, guesses: [11, 15, 18, 21, 24]}

- {difficulty: very-difficult, collectors: 2, auction: 16, scam: 1, guesses: [11, 15]}
- {difficulty: very-difficult, collectors: 3, auction: 10, scam: 2, guesses: [12, 16, 20]}
- {difficulty: very-difficult, collectors: 4, auction: 7, scam: 2, guesses: [12, 17, 20]}
- {difficulty: very-difficult, collectors: 5, auction: 6, scam: 3, guesses: [13, 17, 21, 24]}
- {difficulty: very-difficult, collectors: 6, auction: 5, scam: 3, guesses: [13, 17, 21, 24]}
