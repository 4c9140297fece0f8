"""A puzzle's figures on the pitch: with the question, and with an answer's reason."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from gobbitsch.art.board.arrows import tunnel_trail
from gobbitsch.art.board.lights import small_arrow
from gobbitsch.art.board.lineup import GOAL, Goblin, Lineup
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import AIR, GROUND, Figure, Figures, figures, named_wall
from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import die_of
from gobbitsch.art.palette import RED, WHITE
from gobbitsch.art.scene import Picture
from gobbitsch.game.state import State
from gobbitsch.game.terms import WALL, Spot
from gobbitsch.puzzling.pictures import letter, side_mark
from gobbitsch.puzzling.puzzle import Answer, Asks, Level, Puzzle
from gobbitsch.puzzling.trials import Goal, Side, Trial, Way

SNIP = Goblin("south", 0)


class PuzzleBoard:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self.pitch = Pitch(puzzle.shown_edition)

    def question(self) -> Figures:
        puzzle = self._puzzle
        placed = self._standing(puzzle.position)
        is_squigs = puzzle.asks is Asks.SEAT or (
            puzzle.goal.mover == "squig" and puzzle.asks is not Asks.FIELD
        )
        team = [Goblin("south", number) for number in range(len(puzzle.position.south))]
        for key in ["squig"] if is_squigs else team:
            at = placed[key]
            placed["halo", key] = Figure(marks.halo(), at.x, at.y, at.scale * 0.9, layer=GROUND)
        return placed | self._rings(()) | self._signposts()

    def reason(self, answer: Answer, tried: Collection[Answer]) -> Figures:
        """The turn that an answer speaks of. Each face that leads somewhere lies on that field."""
        trial = answer.trial
        sides = list(dict.fromkeys(trial.sides))
        if self._puzzle.asks is Asks.ROLL:
            sides = [trial.side(int(answer.name))]
        placed = self._standing(trial.state) | self._rings(tried)
        for side in sides:
            for way in side.ways:
                placed |= self._arrow(way, _paint(trial, side))
                placed |= self._face_on(way.target, side, side_mark(trial.goal, side))
        if self._puzzle.asks is Asks.ROLL and not sides[0].ways:
            board = trial.state.board
            for field in (f for f in board.walkable_fields if board[f] == sides[0].face):
                placed |= self._face_on(field, sides[0], marks.cross())
        return placed

    def _standing(self, state: State) -> Figures:
        shown = state.replace(rules=self.pitch.edition.rules)
        return figures(self.pitch, Lineup.of(shown), named_wall(state))

    def _rings(self, tried: Collection[Answer]) -> Figures:
        puzzle = self._puzzle
        rings: Figures = {}
        for number, answer in enumerate(puzzle.answers if puzzle.is_on_the_board else ()):
            box = self.pitch.field(answer.name)
            rings["ring", answer.name] = Figure(marks.ring(), *box.centre, layer=GROUND)
            sign = Figure(letter(number), box.x + 15, box.y + 15, 0.36, layer=AIR)
            rings["letter", answer.name] = sign
            if answer in tried:
                verdict = marks.tick() if answer.is_right else marks.cross()
                rings["verdict", answer.name] = replace(sign, picture=verdict, x=box.right - 15)
        return rings

    def _signposts(self) -> Figures:
        """Arrows that ask the question without words."""
        puzzle = self._puzzle
        ways: Iterable[Way] = ()
        if puzzle.asks is Asks.FIELD:
            ways = (Way(puzzle.position.south[0], answer.name) for answer in puzzle.answers)
        elif puzzle.level is Level.PICTURES:
            ways = (way for side in puzzle.right.trial.sides if side.counts for way in side.ways)
        return {key: each for way in ways for key, each in self._arrow(way, WHITE).items()}

    def _arrow(self, way: Way, paint: str) -> Figures:
        origin = way.origin
        target = GOAL if way.target == WALL else way.target
        arrow = small_arrow(self.pitch, "south", origin, target, paint)
        trail = tunnel_trail(self.pitch, origin, target, paint)
        return {("arrow", origin, target): arrow} | trail

    def _face_on(self, spot: Spot, side: Side, mark: Picture | None) -> Figures:
        """A die to count, with its mark, where an occupied field shows its face."""
        if spot == WALL:
            x, y = self.pitch.plaque("north").centre
            return {"jump": Figure(mark, x + 26, y - 20, 0.3, layer=AIR)} if mark else {}
        box = self.pitch.field(spot)
        die = Figure(die_of(self.pitch.edition, side.face), box.x + 22, box.bottom - 23, 0.42)
        placed: Figures = {("face", spot): replace(die, layer=AIR)}
        if mark:
            placed["mark", spot] = Figure(mark, die.x + 25, die.y + 10, 0.3, layer=AIR)
        return placed


def _paint(trial: Trial, side: Side) -> str:
    """Red is the Squig's way to Snip, and green a way to the goal."""
    if trial.goal.mover == "squig":
        return RED if side.counts == (trial.goal is Goal.CATCH) else WHITE
    return marks.GO if side.counts else WHITE
