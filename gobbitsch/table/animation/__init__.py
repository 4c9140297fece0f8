"""How the figures move and rest on the board."""
