"""The files of saved games, designs and trails, backups, and merging work from two devices."""
