"""A puzzle's figures on the pitch: with the question, and with an answer's reason."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from gobbitsch.art.board.arrows import tunnel_trail
from gobbitsch.art.board.lights import small_arrow
from gobbitsch.art.board.lineup import GOAL, Goblin, Lineup
from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.board.placing import (
    AIR,
    GROUND,
    STONES,
    Figure,
    Figures,
    figures,
    named_wall,
    still,
)
from gobbitsch.art.figures import marks
from gobbitsch.art.figures.goblin import Pose, goblin
from gobbitsch.art.palette import MEADOW, RED, WHITE
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Picture, group, shaded, stroke
from gobbitsch.game.editions.edition import with_rules
from gobbitsch.game.state import State
from gobbitsch.game.terms import WALL, Spot
from gobbitsch.puzzling.pictures import letter, side_mark
from gobbitsch.puzzling.puzzle import Asks, Level, Puzzle, PuzzleAnswer
from gobbitsch.puzzling.trials import Goal, Hop, Side, Trial

SNIP = Goblin("south", 0)
_RIM = 10
_CORNER = 18


class PuzzleBoard:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        team = len(puzzle.position.south)
        self.pitch = Pitch(with_rules(puzzle.edition, goblins=team, north_goblins=1))
        self.backdrop = _close_up(self.pitch, puzzle.goal)

    def picture(self) -> Picture:
        """The question as one picture, for paper."""
        box = self.backdrop.box
        edge = rect(*box.inset(1.5), _CORNER)
        whole = still(self.pitch, self.question())
        return Picture(group(group(whole, clip=edge), stroke(edge, width=3)), box)

    def question(self) -> Figures:
        puzzle = self._puzzle
        placed = self._standing(puzzle.position)
        is_about_the_squig = puzzle.goal.mover == "squig" and puzzle.asks is not Asks.FIELD
        team = [Goblin("south", number) for number in range(len(puzzle.position.south))]
        for key in ["squig"] if is_about_the_squig else team:
            at = placed[key]
            placed["halo", key] = Figure(marks.halo(), at.x, at.y, at.scale * 0.9, layer=GROUND)
        return placed | self._rings() | self._question_arrows()

    def reason(self, answer: PuzzleAnswer) -> Figures:
        """The turn that an answer speaks of, with a mark on each face that a roll leads to."""
        puzzle = self._puzzle
        trial = answer.trial
        sides = [trial.side(int(answer.name))] if puzzle.asks is Asks.ROLL else trial.sides
        placed = self._outcome(answer, sides[0]) | self._rings(answer if answer.is_right else None)
        for side in sides:
            for hop in side.hops:
                placed |= self._arrow(hop, _paint(trial, side))
                placed |= self._mark_on(hop.target, side_mark(trial.goal, side))
                if trial.goal.mover == "squig":
                    x, y = self.pitch.field(hop.target).centre
                    stripes = Figure(marks.danger(), x, y, opacity=0.6, layer=STONES)
                    placed["danger", hop.target] = stripes
        if puzzle.asks is Asks.ROLL and not sides[0].hops:
            board = trial.state.board
            for field in (each for each in board.walkable_fields if board[each] == sides[0].face):
                placed |= self._mark_on(field, marks.cross())
        return placed

    def _outcome(self, answer: PuzzleAnswer, rolled: Side) -> Figures:
        """The figures after an answer. If it is good for Snip, he makes his move and cheers."""
        puzzle = self._puzzle
        state = answer.trial.state
        is_rolled = puzzle.asks is Asks.ROLL
        is_good = puzzle.is_on_the_board or (is_rolled and puzzle.goal is not Goal.CATCH)
        if not (answer.is_right and is_good):
            return self._standing(state)
        if is_rolled and puzzle.goal is not Goal.BOP:
            state = state.replace(south=(rolled.hops[0].target,))
        placed = self._standing(state)
        pose: Pose = "triumphant" if state.carrier == "south" else "cheering"
        cheering = goblin("south", puzzle.edition.look, 0, pose)
        return placed | {SNIP: replace(placed[SNIP], picture=cheering)}

    def _standing(self, state: State) -> Figures:
        shown = state.replace(rules=self.pitch.edition.rules)
        placed = figures(self.pitch, Lineup.of(shown), named_wall(state))
        if state.north == (WALL,):  # North's goblin has no part here, and would be cut in half.
            del placed[Goblin("north", 0)]
        if self._puzzle.goal is not Goal.JUMP:
            del placed["wall", "north"]
        del placed["wall", "south"]
        return placed

    def _rings(self, only: PuzzleAnswer | None = None) -> Figures:
        """The fields to choose from. All keep their letters when `only` one keeps its ring."""
        puzzle = self._puzzle
        rings: Figures = {}
        for number, answer in enumerate(puzzle.answers if puzzle.is_on_the_board else ()):
            box = self.pitch.field(answer.name)
            # Signs and marks sit far out in a corner, where they hide no pip.
            sign = Figure(letter(number), box.right - 9, box.y + 9, 0.33, layer=AIR)
            rings["letter", answer.name] = sign
            if only in (None, answer):
                rings["ring", answer.name] = Figure(marks.ring(), *box.centre, layer=GROUND)
        return rings

    def _question_arrows(self) -> Figures:
        """Arrows that ask the question without words."""
        puzzle = self._puzzle
        hops: Iterable[Hop] = ()
        if puzzle.asks is Asks.FIELD:
            hops = (Hop(puzzle.position.south[0], answer.name) for answer in puzzle.answers)
        elif puzzle.level is Level.PICTURES:
            hops = (hop for side in puzzle.right.trial.sides if side.counts for hop in side.hops)
        return {key: each for hop in hops for key, each in self._arrow(hop, WHITE).items()}

    def _arrow(self, hop: Hop, paint: str) -> Figures:
        origin = hop.origin
        target = GOAL if hop.target == WALL else hop.target
        arrow = small_arrow(self.pitch, "south", origin, target, paint)
        trail = tunnel_trail(self.pitch, origin, target, paint)
        return {("arrow", origin, target): arrow} | trail

    def _mark_on(self, spot: Spot, mark: Picture | None) -> Figures:
        """A mark in the same corner as a letter, or beside the letter if the field has one."""
        if not mark:
            return {}
        box = self.pitch.plaque("north").inset(-8) if spot == WALL else self.pitch.field(spot)
        has_letter = any(answer.name == spot for answer in self._puzzle.answers)
        x = box.right - 9 - (30 if has_letter else 0)
        return {("mark", spot): Figure(mark, x, box.y + 9, 0.33, layer=AIR)}


@lru_cache(maxsize=8)
def _close_up(pitch: Pitch, goal: Goal) -> Picture:
    """The pitch cut down to its fields, which makes them larger. A wall stays if it matters."""
    box = pitch.fields.inset(-_RIM)
    top = pitch.plaque("north").y - 2 * _RIM if goal is Goal.JUMP else box.y
    bottom = pitch.wall("south").y + 2 * _RIM if goal is Goal.ENTER else box.bottom
    box = box._replace(y=top, height=bottom - top)
    return Picture(shaded(rect(*box.inset(1.5), _CORNER), MEADOW, backdrop(pitch), width=3), box)


def _paint(trial: Trial, side: Side) -> str:
    """Red is the Squig's way to Snip, and green a way to the goal."""
    if trial.goal.mover == "squig":
        return RED if side.counts == (trial.goal is Goal.CATCH) else WHITE
    return marks.GO if side.counts else WHITE
