"""The rules of the game. Standard library only, and no random generator: chance is a step."""
