"""A game at the table: its moments, its dice and what can be clicked."""
