"""English and German. A translator is passed along, never installed globally."""
