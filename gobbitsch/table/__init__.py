"""Playing: the referee, the narrator, the animations, and the screens that show them."""
