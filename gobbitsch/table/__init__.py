"""Games at the table, without any widget: clicks, dice, words, and saved games."""
