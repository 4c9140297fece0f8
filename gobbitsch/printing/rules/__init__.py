"""The printed rules, in words and in pictures."""
