# The Round cards, reconstructed: both directions with each way to split the three cards.
- {pass: left, split: one-up}
- {pass: left, split: two-up}
- {pass: left, split: choice}
- {pass: right, split: one-up}
- {pass: right, split: two-up}
- {pass: right, split: choice}
