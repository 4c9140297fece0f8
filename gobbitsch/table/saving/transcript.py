"""A saved game as text, for `gobbitsch replay`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gobbitsch.base.translator import Translator
from gobbitsch.game.terms import TEAMS
from gobbitsch.table.narrator import Narrator, score_text
from gobbitsch.table.session.moments import Moment
from gobbitsch.table.session.referee import Referee


def transcript(referee: Referee, _: Translator) -> str:
    narrator = Narrator(referee.named_edition(_), _, TEAMS)
    names = narrator.names
    match = referee.now.match
    lines = [f"{names.title}: {narrator.pairing()}", "", str(referee.edition.board)]
    for number, game in enumerate(referee.games, 1):
        lines += ["", _("Game {number}").format(number=number), game.moments[0].state.position()]
        lines += _rounds(game.moments, narrator, _)
        last = game.moments[-1]
        lines += ["", narrator.result(last.match) if last.state.winner else last.state.position()]
    if match.wins_needed > 1:
        lines.append(f"{narrator.pairing()}: {score_text(match)}")
    if not match.winner:
        lines.append(_("Not finished yet."))
    return "\n".join(lines)


def _rounds(moments: Sequence[Moment], narrator: Narrator, _: Translator) -> Iterator[str]:
    shown = 0
    for before, moment in pairwise(moments):
        if before.round != shown:
            shown = before.round
            yield "\n" + _("Round {number}").format(number=shown)
        yield f"  {moment.step!s:<16}{narrator.story(moment.beats)}".rstrip()
