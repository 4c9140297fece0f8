"""The pages of a lesson's screen, in the order of `screen.py`."""
