"""The school classes that a teacher works with."""
