"""What players click on. Widgets are thin: the logic lives in plain modules beside them."""
