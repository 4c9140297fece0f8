"""A numbered task on a worksheet or in a test, and the skills that it trains."""

from dataclasses import dataclass
from enum import Flag, auto

from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import oval
from gobbitsch.art.scene import Text, group, inked
from gobbitsch.printing.flow import TEXT, Beside, Block, Drawn, Say, Stack


class Skill(Flag):
    """What a task trains. The unit plan lists the curriculum standards that ask for each."""

    COLLECT = auto()
    READ = auto()
    WORDS = auto()
    JUDGE = auto()
    COUNT = auto()


class Task:
    """An instruction with the blocks below it. `points` is what it is worth in the final test."""

    def __init__(self, skills: Skill, text: str, *blocks: Block, points: int = 1) -> None:
        self.skills = skills
        self.text = text
        self.blocks = blocks
        self.points = points

    def numbered(self, number: object) -> Stack:
        head = Beside(_Badge(str(number)), Say(self.text, bold=True), widths=[8])
        return Stack(head, *self.blocks)


@dataclass(frozen=True)
class _Badge(Block):
    text: str

    def draw(self, width: float, solved: bool) -> Drawn:
        number = Text(self.text, 4, 5.5, TEXT, bold=True, anchor="middle")
        return Drawn(group(inked(oval(4, 4, 3.8), WHITE, 0.4), number), 8)
