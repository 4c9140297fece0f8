"""The table. `referee` runs the game without a browser, and `table` shows it."""
