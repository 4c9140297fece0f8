"""The lessons on paper."""
