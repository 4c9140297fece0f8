"""Feeds the readers damaged and swollen samples, under caps on processor time and memory.

`python -m tests.fuzzing COUNT [SEED]` prints each input that isn't read or refused in good order.
"""

import base64
import random
import re
import resource
import signal
import sys
import zlib
from functools import partial

from gobbitsch import Edition, GobbitschError
from gobbitsch.base.files import decode
from gobbitsch.base.tables.spreadsheets import read_table
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.board_code import read_code, write_code
from gobbitsch.game.editions.edition import read_edition
from gobbitsch.lessons.curriculum import lesson_for
from gobbitsch.lessons.tallies.reading.reader import read_tally
from gobbitsch.saves.games import LARGEST_GAME_FILE
from gobbitsch.saves.trails import joined_files
from gobbitsch.table.saving.recording import LoadedGame
from tests.support import DATA

SECONDS = 5  # for one input, so that only a runaway meets it
MEMORY = 600 * 2**20
SWELLINGS = [
    *(b"a.", b'"a".', b"[", b"{", b"{a=", b'{"a":', b"[[a]]\n", b"f", b"9", b"1_", b"e9", b"0,"),
    *(
        b'"',
        b"'",
        b" ",
        b"\n",
        b"\t",
        b",",
        b";",
        b"|",
        b"/",
        b"1 ",
        b"1\n",
        b"\\",
        b"=",
        b"-",
        b".",
    ),
    *("\u0301".encode(), "א".encode(), "²".encode(), b"\\ud800", b"\0", b"\xff", b"roll 5, "),
]
VALUES = [
    *(b"0x" + b"f" * 9000, b"9" * 5000, b"9" * 4000, b"1e999", b"nan", b"-1", b"true", b"null"),
    *(b"[]", b"{}", b'""', b"[[1]]", b"1979-05-27", b"0.5", b'"\\ud800"', b'{"a":[]}', b"{a=1}"),
]


def mutated(data, rng):
    for _ in range(rng.choice([1, 1, 2, 4])):
        at = rng.randrange(len(data) + 1)
        values = list(re.finditer(rb'\d+|"[^"\n]*"|true|false', data[:5000]))
        match rng.randrange(5):
            case 0:
                data = data[:at] + data[at + rng.choice([1, 5, 10**6]) :]
            case 1:
                data = data[:at] + rng.randbytes(1) + data[at + 1 :]
            case 2 if values:
                value = rng.choice(values)
                data = data[: value.start()] + rng.choice(VALUES) + data[value.end() :]
            case kind:
                at = data.rfind(b"\n", 0, at) + 1 if kind == 3 else at
                swelling = rng.choice(SWELLINGS)
                size = rng.choice([10, 300, 40_000, 90_000])
                data = data[:at] + swelling * (size // len(swelling)) + data[at:]
    return data


def read_packed(data):
    packed = zlib.compress(data)
    return read_code(f"gobbitsch1x{base64.b32encode(packed + bytes(-len(packed) % 5)).decode()}")


def readers():
    def samples(pattern):
        found = [file.read_bytes() for file in sorted(DATA.glob(pattern)) if file.is_file()]
        assert found, pattern
        return found

    lesson = lesson_for(1, Edition(), Translator("en"), 13)
    editions = samples("editions/*.toml")
    trails = samples("trails/*.json")
    link = f"https://school.example/#/shared?code={write_code(read_edition(editions[0].decode()))}"
    return {
        "edition": (editions, lambda data: read_table(data, read_edition)),
        "grid": (samples("boards/*/*"), lambda data: read_table(data, read_edition)),
        "tally": (
            samples("tallies/*"),
            lambda data: read_table(data, partial(read_tally, lesson=lesson)),
        ),
        "game": (
            samples("games/*.json"),
            lambda data: LoadedGame(decode(data, LARGEST_GAME_FILE)).whole(),
        ),
        "link": ([link.encode()], lambda data: read_code(decode(data))),
        "packed": (editions, read_packed),
        "trail": (trails, partial(joined_files, trails[0])),
    }


def too_slow(_signal, _frame):
    raise TimeoutError


def faults(count, seed):
    signal.signal(signal.SIGVTALRM, too_slow)
    for name, (samples, read) in readers().items():
        for number in range(count):
            rng = random.Random(f"{seed} {name} {number}")
            data = mutated(rng.choice(samples), rng)
            signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
            try:
                try:
                    read(data)
                except GobbitschError as refusal:
                    if len(str(refusal).encode()) > 3000:
                        yield f"{name} {number}: a refusal that floods"
            except Exception as error:
                yield f"{name} {number}: {type(error).__name__} {str(error)[:100]} {data[:60]}"
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    for fault in faults(int(sys.argv[1]), sys.argv[2:]):
        print(fault, flush=True)
