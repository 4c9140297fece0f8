"""The Göffel Cup: a trail of stops with puzzles and games, and the screens for both."""
