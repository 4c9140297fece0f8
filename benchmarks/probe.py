"""Runs inside the app's kernel, and answers a signal with what the table knows."""

import gc
import json
import signal
from itertools import groupby
from pathlib import Path

from ipywidgets.widgets.widget import _instances

from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.board.placing import Figure, drawing_order
from gobbitsch.art.scene import Picture, group, put
from gobbitsch.art.svg import data_url
from gobbitsch.base.files import write_whole
from gobbitsch.base.translator import Translator
from gobbitsch.table.autosave import as_download
from gobbitsch.table.chances import chances_at
from gobbitsch.table.resting import resting_figures
from gobbitsch.widgets.table.table import Table


def listen(answer: str) -> None:
    signal.signal(signal.SIGUSR1, lambda *_: write_whole(Path(answer), _report()))


def _report() -> bytes:
    gc.collect()
    table = next(widget for widget in _instances.values() if isinstance(widget, Table))
    report: dict[str, object] = {"widgets": len(_instances)}
    if table.scene == "playing" and (referee := table.referee):
        now, pitch = referee.now, table.sitting.board.pitch
        chances = chances_at(now.state, Translator("en")) if table.sitting.shows_chances else None
        figures = resting_figures(pitch, now, referee.pick, chances.danger if chances else {})
        report |= {
            "busy": table.sitting._busy,
            "picture": _picture(pitch, figures),
            "game": as_download(referee).decode(),
            "position": now.state.position(),
            "offers": len(referee.offer()),
        }
    return json.dumps(report).encode()


def _picture(pitch: Pitch, figures: list[Figure]) -> str:
    """In layers, since a scene has no way to make a whole figure translucent."""
    layers = [(1.0, group(backdrop(pitch.edition)))]
    for opacity, run in groupby(drawing_order(figures), lambda figure: figure.opacity):
        drawn = (put(f.picture, f.x, f.y - f.lift, f.scale, f.turn) for f in run)
        layers.append((opacity, group(*drawn)))
    size = f'width="{pitch.box.width}" height="{pitch.box.height}"'
    images = "".join(
        f'<image {size} opacity="{opacity}" href="{data_url(Picture(layer, pitch.box))}"/>'
        for opacity, layer in layers
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{images}</svg>'
