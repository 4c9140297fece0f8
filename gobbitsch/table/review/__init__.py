"""The look back at a game, with the coach's chart."""
