"""The screens of the Cup, and those of the puzzles."""
