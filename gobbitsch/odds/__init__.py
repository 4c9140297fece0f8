"""Exact chances, found by following the engine's own chance steps."""

from gobbitsch.odds.exact import hit, jump, squig_lands, usable_roll

__all__ = ["hit", "jump", "squig_lands", "usable_roll"]
