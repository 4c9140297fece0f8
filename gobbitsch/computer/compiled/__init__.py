"""The rules once more, compiled for speed. Tests compare this code with the engine."""
