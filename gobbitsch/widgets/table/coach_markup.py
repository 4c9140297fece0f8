"""The HTML of the chances, the bar of who is ahead, and the look back at a game."""

from fractions import Fraction
from html import escape

from gobbitsch.art import marks
from gobbitsch.art.palette import legible_on
from gobbitsch.art.pitch import Pitch
from gobbitsch.art.race_chart import race_chart
from gobbitsch.art.scene import Picture
from gobbitsch.art.svg import inline_svg
from gobbitsch.edition.names import Names
from gobbitsch.game.steps import Advance, Attack, Move, Name, Pass, Roll, Stay, Step
from gobbitsch.game.terms import MIDDLE, TEAMS, Field, Spot, Team, column_and_row
from gobbitsch.players.outlook import chance_of
from gobbitsch.players.review import Point, Review
from gobbitsch.widgets.parts import image
from gobbitsch.words.chances import of_so_many, percent
from gobbitsch.words.translator import Words


def _odds(chance: Fraction, _: Words) -> str:
    return f"<b>{of_so_many(chance, _)}</b> ({percent(chance)})"


def odds_lines(lines: dict[str, Fraction], _: Words) -> str:
    return "".join(
        f"<p><span>{what}</span> {_odds(chance, _)}</p>" for what, chance in lines.items()
    )


def danger_labels(pitch: Pitch, squig: Spot, danger: dict[Field, Fraction], _: Words) -> str:
    """Text over the canvas, on the edge of each field that is away from the Squig."""
    whole, labels = pitch.box, []
    level = (pitch.fields if squig == MIDDLE else pitch.field(squig)).centre[1]
    for field, chance in danger.items():
        box = pitch.field(field)
        edge = box.bottom - 9 if box.centre[1] >= level else box.y + 9
        left, top = (box.centre[0] - whole.x) / whole.width, (edge - whole.y) / whole.height
        style = f"left:{left:.2%};top:{top:.2%};font-size:max(9px,{1250 / whole.width:.2f}cqw)"
        labels.append(f'<p class="gob-danger-{field}" style="{style}">{_odds(chance, _)}</p>')
    return "".join(labels)


def lead_bar(names: Names, souths: float | None, _: Words) -> str:
    def part(team: Team) -> str:
        paint = names.edition.look.team_paint(team)
        chance = 0.5 if souths is None else chance_of(team, souths)
        told = "…" if souths is None else _("about {odds}").format(odds=percent(chance))
        told = percent(chance) if chance in (0, 1) else told
        style = f"flex-grow:{chance:.3f};background:{paint};color:{legible_on(paint)}"
        shown = told if chance >= 0.25 else ""
        return f'<span style="{style}" title="{escape(names.team(team))}: {told}">{shown}</span>'

    return "".join(map(part, TEAMS))


def look_back(names: Names, review: Review, _: Words) -> str:
    points, lucky, costly = review.points, review.luckiest, review.costliest
    pins = {points.index(lucky) + 1: marks.clover()}
    if costly:
        pins[points.index(costly) + 1] = marks.oops()
    chances = [review.at_first, *(point.chance for point in points)]
    rounds = [1, *(point.round for point in points)]
    chart = race_chart(names.edition.look, chances, rounds, pins, _("Round"))
    title = _("Who was ahead?")
    notes: list[tuple[Picture, str]] = [
        (marks.clover(), _luckiest(names, lucky, _)),
        (
            marks.oops(),
            _costliest(names, costly, _) if costly else _("No choice cost much. Well played!"),
        ),
    ]
    told = "".join(
        f"<li>{image(picture)}<span>{escape(text)}</span></li>" for picture, text in notes
    )
    foot = _("Points are hundredths of a win. They are the queen’s guesses.")
    return (
        f"<h2>{title}</h2>{inline_svg(chart, title)}<ul>{told}</ul>"
        f"{_account(names, review, _)}<small>{foot}</small>"
    )


def _points(share: float) -> str:
    return f"{round(100 * share):+d}".replace("-", "−").replace("+0", "0")


def _account(names: Names, review: Review, _: Words) -> str:
    head = "".join(f"<th>{text}</th>" for text in ("", _("Luck with the dice"), _("Own choices")))
    rows = "".join(
        f"<tr><th>{escape(names.team(team))}</th>"
        f"<td>{_points(review.luck(team))}</td><td>{_points(-review.cost(team))}</td></tr>"
        for team in TEAMS
    )
    return f"<table><tr>{head}</tr>{rows}</table>"


def _luckiest(names: Names, point: Point, _: Words) -> str:
    mover = point.state.turn
    faces = [names.face(step.face) for step in point.steps if isinstance(step, Roll)]
    text = _("The luckiest roll, in round {round}: {roller} rolls {faces}. {points} for {team}!")
    if not faces:
        text = _("The luckiest moment, in round {round}: the Squig’s lot. {points} for {team}!")
    return text.format(
        round=point.round,
        roller=_("the Squig") if mover == "squig" else names.team(point.state.team),
        faces=_.all_of(faces) if faces else "",
        points=_points(abs(point.luck)),
        team=names.team("south" if point.luck > 0 else "north"),
    )


def _costliest(names: Names, point: Point, _: Words) -> str:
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
        points=_points(-point.cost),
    )


def _doing(names: Names, team: Team, step: Step, _: Words) -> str:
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
