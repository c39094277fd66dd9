# From the easiest to the hardest. The caps are reconstructed: of games in which every Collector
# flips a coin for each guess, the percentage in which someone may pass.
- {id: very-easy, name: Very easy, luck_cap: 25}
- {id: easy, name: Easy, luck_cap: 10}
- {id: medium, name: Medium, luck_cap: 2.5}
- {id: difficult, name: Difficult, luck_cap: 0.5}
- {id: very-difficult, name: Very difficult, luck_cap: 0.1}
