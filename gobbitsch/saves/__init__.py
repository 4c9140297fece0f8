"""The records and files of saved games, designs and backups, which every feature can use."""
