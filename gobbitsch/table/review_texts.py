"""The coach's review of a game, as a chart and in words."""

from gobbitsch.art.diagrams.race_chart import race_chart
from gobbitsch.art.figures import marks
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.computer.review import Point, Review
from gobbitsch.game.names import Names
from gobbitsch.game.steps import Advance, Attack, Move, Name, Pass, Roll, Stay, Step
from gobbitsch.game.terms import Team, column_and_row


def chart(names: Names, review: Review, _: Translator) -> Picture:
    points = review.points
    pins = {points.index(review.luckiest) + 1: marks.clover()}
    if review.costliest:
        pins[points.index(review.costliest) + 1] = marks.oops()
    chances = [review.at_first, *(point.chance for point in points)]
    rounds = [1, *(point.round for point in points)]
    return race_chart(names.edition.look, chances, rounds, pins, _("Round"))


def in_points(share: float) -> str:
    return f"{round(100 * share):+d}".replace("-", "−").replace("+0", "0")


def luckiest(names: Names, point: Point, _: Translator) -> str:
    mover = point.state.turn
    faces = [names.face(step.face) for step in point.steps if isinstance(step, Roll)]
    text = _("The luckiest roll, in round {round}: {roller} rolls {faces}. {points} for {team}!")
    if not faces:
        text = _("The luckiest moment, in round {round}: the Squig’s lot. {points} for {team}!")
    return text.format(
        round=point.round,
        roller=_("the Squig") if mover == "squig" else names.team(point.state.team),
        faces=_.all_of(faces) if faces else "",
        points=in_points(abs(point.luck)),
        team=names.team("south" if point.luck > 0 else "north"),
    )


def costliest(names: Names, point: Point, _: Translator) -> str:
    assert point.better
    text = _(
        "The costliest choice, in round {round}: {team} chose to {step} ({points}). "
        "Better: {better}."
    )
    return text.format(
        round=point.round,
        team=names.team(point.state.team),
        step=_doing(names, point.state.team, point.steps[0], _),
        better=_doing(names, point.state.team, point.better, _),
        points=in_points(-point.cost),
    )


def _doing(names: Names, team: Team, step: Step, _: Translator) -> str:
    match step:
        case Move(_origin, "wall"):
            return _("jump")
        case Move("wall", target):
            return _("leave the wall for {field}").format(field=target)
        case Move(origin, target):
            rows = column_and_row(target)[1] - column_and_row(origin)[1]
            ways = _("go sideways to {field}"), _("go forward to {field}"), _("go back to {field}")
            return ways[rows if team == "south" else -rows].format(field=target)
        case Attack(_origin, target):
            return _("attack on {field}").format(field=target)
        case Name(face):
            return _("pick {face} for the wall").format(face=names.face(face))
    return {Pass: _("pass"), Advance: _("advance"), Stay: _("stay")}[type(step)]
