"""One package for each game. Its `Rules` class is what a kit's `game` key asks for."""
