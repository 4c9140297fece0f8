"""The panel before a game, where the players and the board are chosen."""
