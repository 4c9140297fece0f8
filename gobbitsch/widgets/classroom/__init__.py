"""A lesson on the screen: pages that a teacher steps through on a projector."""
