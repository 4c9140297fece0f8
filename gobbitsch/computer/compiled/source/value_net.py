"""Guesses who will win, with a small neural net. `scripts/train_champion.py` trains it."""

from gobbitsch.computer.compiled.records import FEATURES, HIDDEN, BitPosition
from gobbitsch.computer.compiled.source.compiling import Record, inner, outer
from gobbitsch.computer.compiled.source.features import describe
from gobbitsch.computer.compiled.source.simd import LANES, add_scaled, load, weighed_positives


@outer
def guess(setup: Record, net: Record, scratch: Record, at: BitPosition, stage: int) -> float:
    """The chance that the position's own team wins. `scratch` is a `SearchTree`."""
    describe(setup, at, scratch.features)
    active = 0  # most features are 0, and add nothing
    for number in range(FEATURES):
        scratch.active[active] = number
        active += scratch.features[number] != 0
    total = net.outer_bias[stage]
    for first in range(0, HIDDEN, LANES):
        hidden = load(net.inner_bias[stage], first)
        for place in range(active):
            number = scratch.active[place]
            weights = load(net.inner[stage, number], first)
            hidden = add_scaled(hidden, scratch.features[number], weights)
        total += weighed_positives(hidden, load(net.outer[stage], first))
    return 1 / (1 + _exp(-total))


@inner
def _exp(power: float) -> float:
    """The exponential function in plain arithmetic, so that every machine gets the same digits."""
    small = min(40.0, max(-40.0, power)) / 256
    result = 1 + small * (1 + small * (1 / 2 + small * (1 / 6 + small * (1 / 24))))
    for _ in range(8):
        result *= result
    return result
