"""The pictures beside a puzzle's board: its question, its answers, and the faces to count."""

from functools import cache, lru_cache
from typing import assert_never

from gobbitsch.art.figures import icons, marks
from gobbitsch.art.figures.dice import cube_of, die_of
from gobbitsch.art.figures.goblin import Pose, goblin
from gobbitsch.art.figures.goeffel import goeffel
from gobbitsch.art.figures.marks import GO, SQUARE
from gobbitsch.art.figures.scenery import bricks, coping, stone
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.palette import CREAM, FUR, GOLD, INK, RED, SKY, WHITE
from gobbitsch.art.paths import oval, rect
from gobbitsch.art.scene import Box, Node, Picture, Shape, fit, flat, group, inked, put, stroke
from gobbitsch.base.wording import hundredths
from gobbitsch.game.editions.edition import Edition, with_rules
from gobbitsch.game.editions.look import Look
from gobbitsch.puzzling.puzzle import Asks, Level, Puzzle, PuzzleAnswer
from gobbitsch.puzzling.trials import Goal, Side, Trial

_STORY = Box(-100, -56, 200, 108)
_LETTERS = (
    "M-13 22V-22H2C20-22 20 2 2 2H-13M1 2L16 22",
    "M14-16C4-29-16-23-15-11C-13 2 14-2 15 11C16 24-7 29-16 15",
    "M-17-20H17M0-20V23",
)
_QUESTION_MARK = "M-14-13C-14-33 15-33 15-14C15-3 0-4 0 8M0 25v.1"
_SHIELD = "M0-30Q12-22 24-22C24 6 16 22 0 32C-16 22-24 6-24-22Q-12-22 0-30Z"
_SIDE = 110  # A face to count takes so much room.
_DOT = 19


@cache
def letter(number: int) -> Picture:
    """The sign of an answer that is a field."""
    return Picture(group(inked(oval(0, 0, 45), GOLD, 7), stroke(_LETTERS[number], width=9)), SQUARE)


@cache
def question_mark() -> Picture:
    return Picture(group(inked(oval(0, 0, 45), SKY, 6), stroke(_QUESTION_MARK, width=10)), SQUARE)


@cache
def another_try() -> Picture:
    return Picture(group(inked(oval(0, 0, 45), SKY, 7), put(icons.again(), scale=0.72)), SQUARE)


def arrow_at(x: float, y: float, turn: float = 90, paint: str = GO) -> Node:
    return put(marks.arrow(paint), x, y, 0.42, turn)


def side_mark(goal: Goal, side: Side) -> Picture | None:
    """The mark that says what a roll means for Snip, or None if the Squig goes elsewhere."""
    if side.is_open:
        return another_try()
    if goal is Goal.CATCH:
        return marks.oops() if side.counts else None
    return marks.tick() if side.counts else marks.cross()


def question_picture(puzzle: Puzzle) -> Picture:
    is_to_be_avoided = puzzle.is_on_the_board and puzzle.goal is Goal.CATCH
    return _goal_picture(Goal.ESCAPE if is_to_be_avoided else puzzle.goal, puzzle.edition.look)


@lru_cache(maxsize=8)
def wordless_question(puzzle: Puzzle) -> Picture:
    """A die or a field with a question mark, followed by the picture of the goal."""
    unknown = stroke(_QUESTION_MARK, width=11)
    gap = group(inked(rect(-45, -45, 90, 90, 20), WHITE, 5), unknown)
    if puzzle.is_on_the_board:
        gap = group(stone(None), marks.ring(), unknown)
    elif puzzle.asks is Asks.WORD:
        gap = group(cube_of(puzzle.edition))
    scene = group(put(gap, -146, 8, 0.62, -6), question_picture(puzzle))
    return Picture(scene, Box(-186, _STORY.y, 186 + _STORY.right, _STORY.height))


@lru_cache(maxsize=32)
def _goal_picture(goal: Goal, look: Look) -> Picture:
    """A goal as a story that is read from left to right."""

    def snip(x: float, pose: Pose = "standing", y: float = 48, size: float = 0.8) -> Node:
        return put(goblin("south", look, 0, pose), x, y, size)

    parts: tuple[Node, ...]
    match goal:
        case Goal.ENTER:
            wall = bricks(Box(-94, 28, 76, 22), 11), coping(-96, 22, 80)
            step = inked(oval(60, 38, 34, 11), CREAM, 2.5)
            parts = (*wall, snip(-56, y=24, size=0.72), step, arrow_at(22, 2, 120))
        case Goal.FETCH:
            parts = snip(-56), arrow_at(10, 10), put(goeffel(), 60, 20, 1.1, 12)
        case Goal.BOP:
            parts = (fit(icons.attack(look, "south"), _STORY),)
        case Goal.JUMP:
            parts = (fit(icons.jump(look, "south"), _STORY),)
        case Goal.MOVE:
            ways = ((-58, 0, -90), (58, 0, 90), (0, -42, 0), (0, 39, 180))
            arrows = (put(marks.arrow(GO), x, y, 0.28 + abs(x) / 400, turn) for x, y, turn in ways)
            parts = (snip(0, y=27, size=0.54), *arrows)
        case Goal.CATCH:
            hunter = put(squig(), -60, 48, 0.74)
            parts = hunter, arrow_at(3, 16, paint=RED), snip(60, "sad", size=0.74)
        case Goal.ESCAPE:
            guard = put(group(inked(_SHIELD, SKY, 3), put(marks.tick(), scale=0.3)), 2, 16, 0.9)
            parts = put(squig(), -64, 48, 0.66), snip(60, "cheering", size=0.74), guard
        case _:
            assert_never(goal)
    return Picture(group(*parts), _STORY)


def answer_picture(puzzle: Puzzle, answer: PuzzleAnswer) -> Picture:
    if puzzle.asks is Asks.ROLL:
        return die_of(puzzle.edition, int(answer.name))
    if puzzle.asks is Asks.WORD:
        return word_picture(answer.name)
    return letter(puzzle.answers.index(answer))


@cache
def word_picture(word: str) -> Picture:
    """Six faces, of which none, some or all have a tick."""
    good = {"impossible": (), "possible": (0, 2, 4), "certain": range(6)}[word]
    verdicts = (marks.tick() if n in good else marks.cross() for n in range(6))
    faces = (
        put(each, 48 * (n % 3 - 1), 48 * (n // 3) - 24, 0.44) for n, each in enumerate(verdicts)
    )
    return Picture(group(*faces), icons.WIDE)


@lru_cache(maxsize=32)
def level_picture(edition: Edition, level: Level) -> Picture:
    if level is Level.PICTURES:
        return icons.two_faces(with_rules(edition, die="colours"))
    return cube_of(edition) if level is Level.ONE_ROLL else icons.three_dice(edition)


@lru_cache(maxsize=32)
def counted_faces(puzzle: Puzzle, trial: Trial) -> Picture:
    """The die's six sides with their marks. With several tries, dots show the whole chance."""
    parts: list[Node] = []
    for n, side in enumerate(trial.sides):
        die = die_of(puzzle.edition, side.face)
        parts.append(put(die, _SIDE * n, 0, 1 if side.counts else 0.72))
        if mark := side_mark(trial.goal, side):
            parts.append(put(mark, _SIDE * n + 34, 34, 0.5))
    width = _SIDE * len(trial.sides) + 10
    if puzzle.level is Level.SEVERAL_TRIES:
        paint = FUR if trial.goal is Goal.CATCH else GO
        parts.append(put(_hundred(hundredths(trial.chance), paint), width - 25, -2 * _DOT))
        width += 20 * _DOT + 30
    return Picture(group(*parts), Box(-55, -60, width, 120))


def _hundred(count: int, paint: str) -> Node:
    """A hundred dots in columns of five, so that the filled ones read as a bar."""
    dots = (
        Shape(oval(_DOT * (n // 5), _DOT * (n % 5), 7.5), paint, INK, 2, solid=True)
        if n < count
        else flat(oval(_DOT * (n // 5), _DOT * (n % 5), 2), INK)
        for n in range(100)
    )
    return group(inked(rect(-14, -14, 19 * _DOT + 28, 4 * _DOT + 28, 10), WHITE, 3), *dots)
