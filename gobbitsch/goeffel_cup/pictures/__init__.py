"""The pictures of the Cup: its map, and the idea of each stop."""
