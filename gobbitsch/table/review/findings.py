"""What the coach's review has found in a game, as a chart and in words."""

from collections.abc import Callable
from typing import NamedTuple

from gobbitsch.art.diagrams.race_chart import race_chart
from gobbitsch.art.figures import marks
from gobbitsch.art.scene import Picture
from gobbitsch.computer.coach import FORGIVEN
from gobbitsch.computer.review import Point, Review
from gobbitsch.game.steps import Roll
from gobbitsch.game.terms import TEAMS
from gobbitsch.table.narrator import Narrator
from gobbitsch.ui.controls import Button, Buttons


class Account(NamedTuple):
    """What a team has gained or lost by luck and by its choices, in hundredths of a win."""

    name: str
    luck: str
    choices: str


class Findings(NamedTuple):
    chart: Picture
    pins: Buttons
    accounts: tuple[Account, ...]


def findings(
    review: Review, narrator: Narrator, button_to: Callable[[int, str, Picture, str], Button]
) -> Findings:
    """`button_to` makes a button to a stop of the slider, from its label, picture and name."""
    _ = narrator.translator
    names = narrator.names
    points = review.points
    lucky_stop = points.index(review.luckiest) + 1
    pins = {lucky_stop: marks.clover()}
    costly_stop = len(points)
    cost = _("No choice cost much. Well played!")
    worst = review.costliest
    if worst and worst.cost >= FORGIVEN:
        costly_stop = points.index(worst)  # Both arrows show at the stop before the choice.
        pins[costly_stop + 1] = marks.oops()
        text = _("In round {round}, there was a better way for {team}. See the arrows!")
        cost = text.format(round=worst.round, team=names.team(worst.state.team))
    chances = [review.at_first, *(point.chance for point in points)]
    rounds = [1, *(point.round for point in points)]
    buttons = (
        button_to(lucky_stop, _tell_luck(review.luckiest, narrator), marks.clover(), "luckiest"),
        button_to(costly_stop, cost, marks.oops(), "costliest"),
    )
    accounts = tuple(
        Account(names.team(team), _in_points(review.luck(team)), _in_points(-review.cost(team)))
        for team in TEAMS
    )
    chart = race_chart(names.edition.look, chances, rounds, pins, _("Round"))
    return Findings(chart, buttons, accounts)


def _in_points(share: float) -> str:
    return f"{round(100 * share):+d}".replace("-", "−").replace("+0", "0")


def _tell_luck(point: Point, narrator: Narrator) -> str:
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
        roller="" if mover == "squig" else names.team(point.state.team),
        faces=_.all_of(faces),
        team=names.team("south" if point.luck > 0 else "north"),
    )
