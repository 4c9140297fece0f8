"""The records and file formats of saved games and designs, which every feature can list."""
