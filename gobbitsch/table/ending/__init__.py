"""The end of a game: the winner, one thing that happened, and how the dice fell."""
