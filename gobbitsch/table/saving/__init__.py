"""Saving games, listing them and opening them again."""
