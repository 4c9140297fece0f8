"""Compiled play: the only second copy of the rules. A test walks it beside the engine."""
