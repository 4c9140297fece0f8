"""The tokens, the die and the box, to cut out."""
