"""The printed board."""
