"""The coach's review of a game, as a chart and in words."""

from gobbitsch.art.diagrams.race_chart import race_chart
from gobbitsch.art.figures import marks
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.computer.coach import FORGIVEN
from gobbitsch.computer.review import Point, Review
from gobbitsch.game.editions.names import Names
from gobbitsch.game.steps import Roll
from gobbitsch.table.narrator import Narrator


def worth_a_word(review: Review) -> Point | None:
    """The costliest choice, or None if it cost so little that a hint might have given it."""
    worst = review.costliest
    return worst if worst and worst.cost >= FORGIVEN else None


def chart(names: Names, review: Review, _: Translator) -> Picture:
    points = review.points
    pins = {points.index(review.luckiest) + 1: marks.clover()}
    if worst := worth_a_word(review):
        pins[points.index(worst) + 1] = marks.oops()
    chances = [review.at_first, *(point.chance for point in points)]
    rounds = [1, *(point.round for point in points)]
    return race_chart(names.edition.look, chances, rounds, pins, _("Round"))


def in_points(share: float) -> str:
    return f"{round(100 * share):+d}".replace("-", "−").replace("+0", "0")


def luckiest(narrator: Narrator, point: Point) -> str:
    _ = narrator.translator
    names = narrator.names
    mover = point.state.turn
    faces = [names.face(step.face) for step in point.steps if isinstance(step, Roll)]
    text = _("In round {round}, {roller} rolled {faces}. What luck for {team}!")
    if mover == "squig":
        text = _("In round {round}, {squig} rolled {faces}. What luck for {team}!")
    if not faces:
        text = _("In round {round}, {squig} drew lots. What luck for {team}!")
    return narrator.with_squig(
        text,
        round=point.round,
        roller=mover != "squig" and names.team(point.state.team),
        faces=_.all_of(faces) if faces else "",
        team=names.team("south" if point.luck > 0 else "north"),
    )


def costliest(names: Names, point: Point, _: Translator) -> str:
    text = _("In round {round}, there was a better way for {team}. See the arrows!")
    team = names.team(point.state.team)
    return text.format(round=point.round, team=team)
