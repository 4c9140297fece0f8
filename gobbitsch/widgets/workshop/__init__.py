"""The workshop: design a board, learn whether it is fair, play it and print it."""
