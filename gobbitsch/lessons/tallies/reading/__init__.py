"""Reads a class’s counts from a table. Where it could mean two things, the teacher chooses."""
