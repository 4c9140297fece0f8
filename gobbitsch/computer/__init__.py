"""Computer players and the coach. A player takes a state and a generator, and returns a step."""
