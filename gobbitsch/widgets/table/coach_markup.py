"""The HTML of the chances, and of the bar of who is ahead."""

from fractions import Fraction
from html import escape

from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.palette import legible_on
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import of_so_many, percent
from gobbitsch.computer.win_chance import chance_of
from gobbitsch.game.names import Names
from gobbitsch.game.terms import MIDDLE, TEAMS, Field, Spot, Team


def _odds(chance: Fraction, _: Translator) -> str:
    return f"<b>{of_so_many(chance, _)}</b> ({percent(chance, _)})"


def odds_lines(lines: dict[str, Fraction], _: Translator) -> str:
    return "".join(
        f"<p><span>{what}</span> {_odds(chance, _)}</p>" for what, chance in lines.items()
    )


def danger_labels(pitch: Pitch, squig: Spot, danger: dict[Field, Fraction], _: Translator) -> str:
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


def lead_bar(names: Names, souths: float | None, _: Translator) -> str:
    def part(team: Team) -> str:
        paint = names.edition.look.team_paint(team)
        chance = 0.5 if souths is None else chance_of(team, souths)
        told = "…" if souths is None else _("about {odds}").format(odds=percent(chance, _))
        told = percent(chance, _) if chance in (0, 1) else told
        style = f"flex-grow:{chance:.3f};background:{paint};color:{legible_on(paint)}"
        shown = told if chance >= 0.25 else ""
        return f'<span style="{style}" title="{escape(names.team(team))}: {told}">{shown}</span>'

    return "".join(map(part, TEAMS))
