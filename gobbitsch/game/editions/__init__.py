"""An edition is a board with its house rules, title and look."""
