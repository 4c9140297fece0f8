import subprocess
import sys

import pytest

from gobbitsch import GobbitschError
from gobbitsch.game.editions.edition import read_edition
from tests.support import ROOT

FIELDS = 'fields = "123/456/123"\n'


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("a." * 20_000 + "a = 1", "line 2: This has too many parts"),
        ("[" + '"a".' * 10_000 + "a]", "line 2: This has too many parts"),
        ("[rules]\ngoblins = 0x" + "f" * 9000, "rules.goblins, line 3: This number is far too"),
        ("title = " + "[" * 50 + "]" * 50, "title, line 2: This has too many parts"),
    ],
    ids=range(4),
)
def test_an_edition_past_the_limits_is_refused_with_its_place(text, refusal):
    with pytest.raises(GobbitschError, match=refusal):
        read_edition(FIELDS + text)


def test_dots_in_a_title_or_a_comment_are_no_key():
    title = "a." * 40
    assert read_edition(f'{FIELDS}# {"So. " * 200}\ntitle = "{title}"').title == title


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize("count", [150, pytest.param(3000, marks=pytest.mark.slow)])
def test_no_reader_crashes_or_runs_away(count):
    command = [sys.executable, "-m", "tests.fuzzing", str(count)]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
