"""The tabs of a lesson's screen."""
