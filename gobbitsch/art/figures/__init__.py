"""Goblins, the Squig, dice, scenery and icons."""
