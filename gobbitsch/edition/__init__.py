"""An edition is one definition of the game: board, house rules and look."""
