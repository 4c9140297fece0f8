"""The records and file formats of saved games, designs and backups, which every feature can list."""
