"""The probability lessons: words, experiments and numbers, shared by screen and paper."""

USUAL_PAIRS = 13  # A usual class has 26 children.
MOST_PAIRS = 50
