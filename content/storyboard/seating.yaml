# The responsibility table: the fields of seat 1, seat 2 and so on, counting leftwards from the boss.
- {players: 3, seats: [[1, 2, 3], [4, 5, 6, 7, 8, 9]]}
- {players: 4, seats: [[1, 2, 3], [4, 5, 6, 7], [8, 9]]}
- {players: 5, seats: [[1, 2, 3], [4, 7], [5, 6], [8, 9]]}
- {players: 6, seats: [[1, 2, 3], [4, 7], [5, 6], [8], [9]]}
- {players: 7, seats: [[1], [2, 3], [4, 7], [5, 6], [8], [9]]}
- {players: 8, seats: [[1], [2, 3], [4], [5, 6], [8], [7], [9]]}
- {players: 9, seats: [[1], [2], [4], [3], [5, 6], [7], [8], [9]]}
- {players: 10, seats: [[1], [2], [4], [3], [5], [6], [8], [9], [7]]}
