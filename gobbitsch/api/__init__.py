"""The public functions. Each loads its libraries when it is called, so that importing is quick."""
