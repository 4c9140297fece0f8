"""Reads and writes the tables that people type, or keep in spreadsheets."""
