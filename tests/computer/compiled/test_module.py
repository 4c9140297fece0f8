"""The shipped module is the one that its sources give."""

import subprocess
import sys

import pytest

from gobbitsch import simulate
from gobbitsch.computer.compiled.records import Batch
from gobbitsch.computer.compiled.runtime import MODULE
from gobbitsch.computer.simulation.plan import MOST_ROUNDS
from scripts.module_sources import fingerprint
from tests.support import ROOT


def test_it_is_not_stale():
    assert MODULE.read_bytes().endswith(fingerprint()), "Run: python -m scripts.build_module"


@pytest.mark.parametrize(
    ("constant", "value"),
    [
        ("gobbitsch.computer.compiled.records.USUAL_TRIES", 5),
        ("gobbitsch.game.rules.QUICK_DICE", 4),
        ("gobbitsch.computer.compiled.records.Setup", Batch),
    ],
)
def test_a_changed_constant_makes_it_stale(monkeypatch, constant, value):
    before = fingerprint()
    monkeypatch.setattr(constant, value)
    assert fingerprint() != before


def test_its_memory_holds_the_most_rounds():
    assert simulate(games=5, max_rounds=MOST_ROUNDS).unfinished == 0


def test_python_ends_without_a_complaint():
    code = "import sys, gobbitsch; gobbitsch.simulate(games=9); sys.held = dict(sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stderr == b""
    )


@pytest.mark.slow
def test_building_it_again_gives_the_same_bytes(tmp_path):
    pytest.importorskip("ziglang", reason="It needs the extra “upkeep”.")
    built = tmp_path / MODULE.name
    subprocess.run([sys.executable, "-m", "scripts.build_module", built], cwd=ROOT, check=True)
    assert built.read_bytes() == MODULE.read_bytes()
