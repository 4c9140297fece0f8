"""Each lesson's pictures."""
