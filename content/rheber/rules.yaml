# The numbers of the game. The pieces, the rulebook and `kitpress score` all read them from here.
museum_columns: 4     # of the film edition's pocket page
museum_rows: 5
spare_frames: 2       # of a paper museum in the Advanced game, beyond the Auction Level that it starts with
gallerist_columns: 2  # reconstructed: the part of a museum that the Gallerist uses
gallerist_rows: 3     # reconstructed
examples: 6           # Originals in a manifesto, and as many Fakes
top_level: 20         # the Auction token goes no higher
top_space: 27         # of the Forger board, where the Intermediate game starts
inspector_fine: 2     # in an Advanced auction, for an Inspector who does not pass
collector_slips: 30
gallerist_slips: 15
