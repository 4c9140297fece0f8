"""Everything on paper. A sheet is a picture of the safe area, measured in millimetres."""
