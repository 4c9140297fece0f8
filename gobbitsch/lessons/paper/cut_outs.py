"""Sheets that the teacher cuts apart."""

import math

from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.paper.page_parts import foot
from gobbitsch.printing.flow import PAGE, Block, Style, flow

_MOST_COPIES = 6  # No sheet holds more copies than this.
_GAP = 3


def copies_to_cut(
    block: Block, needed: int, name: str, _: Translator, scale: float = 1
) -> list[Picture]:
    """Fill a sheet with copies of the block. Its foot says how often the class needs the sheet."""
    height = block.draw(PAGE.width / scale, Style()).height
    fitting = int((PAGE.height / scale + _GAP) / (height + _GAP))
    count = max(1, min(_MOST_COPIES, fitting))
    note = _("{name}: copy {copies} × and cut apart").format(
        name=name, copies=math.ceil(needed / count)
    )
    return flow([block] * count, foot(note), scale=scale, gap=_GAP, fill=True)
