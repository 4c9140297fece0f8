"""The pages of the design screen."""
