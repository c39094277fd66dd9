# The numbers of the game that no option changes. The pieces, the rulebook and `kitpress score` all read them here.
points_per_player: 2   # everyone starts with this many points for each player at the table
harsh_extra_points: 2  # added to that by Optional 2
excess_value: 1        # gained by everyone for each scene above the target
shortfall_cost: 1      # lost by everyone for each scene below it
