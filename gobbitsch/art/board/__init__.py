"""The pitch on the screen, and where its figures stand."""
