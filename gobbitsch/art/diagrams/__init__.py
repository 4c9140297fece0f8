"""Charts and other pictures of numbers."""
