"""The probability lessons: words, experiments and numbers, shared by screen and paper."""

from gobbitsch.base.errors import N_

OWN_DIE_SET_ASIDE = N_("The lessons use a usual die, and not this game’s own.")
USUAL_PAIRS = 13  # A usual class has 26 children.
MOST_PAIRS = 50
