"""What a pair of children reports from a tablet."""
