"""The HTML of the side panel: the teams, the tray and the winner's banner."""

from collections.abc import Mapping
from html import escape

from gobbitsch.art.figures import icons, marks
from gobbitsch.art.figures.dice import cube_of, die_of
from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.game.match import Match
from gobbitsch.game.names import Names
from gobbitsch.game.terms import FACES, Face, Mover, Team
from gobbitsch.table.tray import Tray
from gobbitsch.widgets.parts import image


def teams(
    names: Names, heads: Mapping[Team, Picture], _: Translator, match: Match, turn: Mover | None
) -> str:
    def card(mover: Mover, inside: str) -> str:
        return f'<div class="gob-card gob-{mover}{" gob-turn" * (mover == turn)}">{inside}</div>'

    def team_card(team: Team) -> str:
        head = image(heads[team], css="gob-head")
        name = f'<span class="gob-name">{escape(names.team(team))}</span>'
        return card(team, f"{head}<div>{name}{_stars(_, match, team)}</div>")

    return (
        team_card("south")
        + card("squig", image(squig(), _("Squig"), "gob-head"))
        + team_card("north")
    )


def _stars(_: Translator, match: Match, team: Team) -> str:
    if match.wins_needed == 1:
        return ""
    wins = match.wins(team)
    stars = "".join(image(marks.gold_star(earned=n < wins)) for n in range(match.wins_needed))
    label = _.ngettext("{count} game won", "{count} games won", wins).format(count=wins)
    return f'<span class="gob-stars" role="img" aria-label="{label}">{stars}</span>'


def tray(names: Names, _: Translator, shown: Tray, *, tumble: float = 0) -> str:
    """With `tumble`, the dice spin for that many seconds and give nothing away."""
    edition = names.edition
    if tumble:
        sides = "".join(image(die_of(edition, face)) for face in FACES)
        dice = (
            f'<div class="gob-die gob-tumbling" style="animation-duration:{tumble}s">{sides}</div>'
        )
        dice *= len(shown.faces)
    else:
        verdict = "" if shown.worked is None else _verdict(shown.worked)
        lying = [image(die_of(edition, face), names.face(face)) + verdict for face in shown.faces]
        dice = "".join(
            f'<div class="gob-die">{die}</div>'
            for die in lying + [image(cube_of(edition))] * shown.waiting
        )
    return f'<div class="gob-dice">{dice}</div>{_tries(_, shown)}{_wanted(names, shown)}'


def _tries(_: Translator, shown: Tray) -> str:
    if not shown.all_tries:
        return ""
    dots = "<i class='gob-left'></i>" * shown.tries + "<i></i>" * (shown.all_tries - shown.tries)
    label = _.ngettext("{count} try left", "{count} tries left", shown.tries).format(
        count=shown.tries
    )
    return f'<div class="gob-tries"><div>{dots}</div><span>{label}</span></div>'


def _wanted(names: Names, shown: Tray) -> str:
    if not shown.wanted:
        return ""

    def side(face: Face) -> str:
        good = face in shown.wanted
        picture = image(die_of(names.edition, face)) + _verdict(good)
        return f'<span class="gob-{"good" if good else "bad"}">{picture}</span>'

    return f'<div class="gob-wanted">{"".join(map(side, FACES))}</div>'


def _verdict(good: bool) -> str:
    return image(marks.tick() if good else marks.cross(), css="gob-verdict")


def banner(names: Names, match: Match, result: str) -> str:
    winner = match.winners[-1]
    hero = image(goblin(winner, names.edition.look.team_paint(winner), 0, "cheering"))
    prize = image(icons.trophy() if match.winner else marks.gold_star())
    score = f"{match.wins('south')} : {match.wins('north')}" if match.wins_needed > 1 else ""
    return f'<div>{hero}<b class="gob-score">{score}</b>{prize}</div><h2>{escape(result)}</h2>'
