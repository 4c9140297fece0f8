"""The tabs of the design screen."""
