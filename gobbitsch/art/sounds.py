"""The game's sounds, made of sine waves."""

import io
import math
import struct
import wave
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

Sound: TypeAlias = Literal["dice", "stomp", "hop", "miss", "hit", "goeffel", "gulp", "win"]
"""The sounds in order of importance, with the most important last."""

_RATE = 16_000
_ATTACK = 0.004  # A tone swells for so many seconds, since one that starts at once would crack.


class _Tone(NamedTuple):
    """A tone that glides from one pitch to another while it fades. Pitches are in hertz."""

    start: float
    seconds: float
    pitch: float
    last_pitch: float
    loudness: float = 1.0


def _note(start: float, seconds: float, semitones: int, loudness: float = 0.6) -> _Tone:
    pitch = 523.25 * 2 ** (semitones / 12)  # Semitones count from the C above middle C.
    return _Tone(start, seconds, pitch, pitch, loudness)


# Small loudspeakers give nothing below 200 Hz, so even the Squig has overtones above that.
_SCORES: dict[Sound, list[_Tone]] = {
    "dice": [  # The bounces get faster and softer. Two pitches in each sound like wood.
        _Tone(start, 0.035, pitch * ring, pitch * ring * 0.8, (1 - start) / ring)
        for start, pitch in ((0, 900), (0.14, 1150), (0.25, 820), (0.33, 1050), (0.39, 940))
        for ring in (1, 2.3)
    ],
    "hop": [_Tone(0, 0.14, 330, 700, 0.5)],
    "miss": [_Tone(0, 0.28, 880, 300, 0.5)],
    "stomp": [_Tone(0, 0.16, 190, 90), _Tone(0.22, 0.2, 160, 75)],
    "hit": [_Tone(0, 0.06, 900, 300, 0.6), _Tone(0, 0.22, 320, 110, 0.8)],
    "goeffel": [_note(0.07 * n, 0.3, note, 0.4) for n, note in enumerate((12, 16, 19, 24))],
    "gulp": [_Tone(0, 0.3, 420, 110), _Tone(0.3, 0.12, 130, 380), _Tone(0.55, 0.3, 140, 100, 0.7)],
    "win": [
        *(_note(0.14 * n, 0.25, note) for n, note in enumerate((0, 4, 7, 12, 9))),
        *(_note(0.74, 0.8, note, 0.4) for note in (4, 7, 12)),
    ],
}


@cache
def wav(sound: Sound) -> bytes:
    tones = _SCORES[sound]
    samples = [0.0] * (1 + math.ceil(_RATE * max(tone.start + tone.seconds for tone in tones)))
    for tone in tones:
        _add(tone, samples)
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, _RATE, 0, "NONE", ""))
        soft = (round(16_000 * math.tanh(sample)) for sample in samples)  # half of full scale
        writer.writeframes(struct.pack(f"{len(samples)}h", *soft))
    return file.getvalue()


def _add(tone: _Tone, samples: list[float]) -> None:
    first = int(tone.start * _RATE)
    count = int(tone.seconds * _RATE)
    phase = 0.0
    for index in range(count):
        passed = index / count
        phase += math.tau * tone.pitch * (tone.last_pitch / tone.pitch) ** passed / _RATE
        swell = min(1, index / _RATE / _ATTACK) * (1 - passed) ** 2
        ring = math.sin(phase) + 0.35 * math.sin(2 * phase) + 0.15 * math.sin(3 * phase)
        samples[first + index] += 0.7 * tone.loudness * swell * ring
