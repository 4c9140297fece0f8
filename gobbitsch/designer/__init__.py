"""Designing a board: the draft, remarks on it, whether it is fair, and how to make it so."""
