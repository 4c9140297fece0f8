"""The home screen, and the screen for backups."""
