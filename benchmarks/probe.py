"""Runs inside the app's kernel, and answers a signal with what the table knows."""

import gc
import json
import signal
from pathlib import Path

from ipywidgets.widgets.widget import _instances

from gobbitsch.art.figures import still
from gobbitsch.art.svg import to_svg
from gobbitsch.files import write_whole
from gobbitsch.referee.autosave import as_download
from gobbitsch.referee.chances import chances_at
from gobbitsch.widgets.table.resting import resting_figures
from gobbitsch.widgets.table.table import Table
from gobbitsch.words.translator import Words


def listen(answer: str) -> None:
    signal.signal(signal.SIGUSR1, lambda *_: write_whole(Path(answer), _report()))


def _report() -> bytes:
    gc.collect()
    table = next(widget for widget in _instances.values() if isinstance(widget, Table))
    report: dict[str, object] = {"widgets": len(_instances)}
    if table.scene == "playing" and (referee := table.referee):
        now, pitch = referee.now, table.sitting.board.pitch
        chances = chances_at(now.state, Words("en")) if table.sitting.shows_chances else None
        figures = resting_figures(pitch, now, referee.pick, chances.danger if chances else {})
        report |= {
            "busy": table.sitting._busy,
            "picture": to_svg(still(pitch, figures), height=800),
            "game": as_download(referee).decode(),
            "position": now.state.position(),
            "offers": len(referee.offer()),
        }
    return json.dumps(report).encode()
