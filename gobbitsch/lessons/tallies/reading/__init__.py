"""Reads a class’s counts from a table. What a pair’s row adds up to settles most doubts."""
