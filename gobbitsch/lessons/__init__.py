"""The probability lessons: words, experiments and numbers, shared by screen and paper."""

USUAL_PAIRS = 13  # a class of 26
