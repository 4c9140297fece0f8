"""The tokens and the die, to cut out."""
