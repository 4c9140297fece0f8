"""Rocks, bushes and tunnels, which change who may step where on a board."""
