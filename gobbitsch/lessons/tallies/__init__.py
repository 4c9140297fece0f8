"""A class's guesses and counts, and their files."""
