"""Other rules that fit the same drawings, and so would make a puzzle unfair."""
