"""The probability lessons: words, experiments and numbers, shared by screen and paper."""
