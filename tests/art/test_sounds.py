"""The sounds are short, soft, and start and end without a crack."""

import array
import io
import wave
from typing import get_args

import pytest

from gobbitsch.art.sounds import Sound, wav


@pytest.mark.parametrize("sound", get_args(Sound))
def test_a_sound_is_short_and_clean(sound):
    with wave.open(io.BytesIO(wav(sound))) as file:
        seconds = file.getnframes() / file.getframerate()
        samples = array.array("h", file.readframes(file.getnframes()))
    assert 0.1 < seconds < 2
    assert 3_000 < max(map(abs, samples)) <= 16_000
    assert abs(samples[0]) + abs(samples[-1]) < 100
