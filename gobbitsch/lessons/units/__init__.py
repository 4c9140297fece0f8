"""One folder for each lesson, with its words and numbers, its paper and its pictures."""
