"""Puzzles: a position, one question, and the faces to count that answer it."""
