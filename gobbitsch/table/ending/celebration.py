"""The banner that celebrates the winner."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from gobbitsch.art.figures import icons, marks
from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.figures.portraits import Portrait
from gobbitsch.art.scene import Box, Picture, group, put
from gobbitsch.game.editions.look import Look
from gobbitsch.game.terms import Team
from gobbitsch.table.ending.highlights import GameHighlight, highlight_of
from gobbitsch.table.narrator import Narrator, score_text
from gobbitsch.table.session.referee import Referee

_FRIENDS_X = (-62, 76)
_FRIENDS_SCALE = 0.76
_LONGEST_TEXT = 24  # So many letters fit at the usual size.


@dataclass(frozen=True)
class Celebration:
    text: str
    winners: Picture
    prize: Picture
    score: str
    highlight: GameHighlight

    @property
    def sizes(self) -> tuple[str, ...]:
        """The CSS class that gives a long text some of the picture's room."""
        return ("long",) if len(self.text) > _LONGEST_TEXT else ()


def celebration(
    referee: Referee, narrator: Narrator, portraits: Mapping[Team, Portrait]
) -> Celebration:
    """A computer player with one of the `portraits` cheers in the place of its goblins."""
    match = referee.now.match
    winner = match.winners[-1]
    edition = referee.edition
    team = _cheering(winner, edition.look, edition.rules.team_size(winner))
    return Celebration(
        narrator.result(match),
        portraits[winner]("cheering") if winner in portraits else team,
        icons.trophy() if match.winner else marks.gold_star(),
        score_text(match),
        highlight_of(referee, narrator),
    )


@lru_cache(maxsize=8)
def _cheering(team: Team, look: Look, size: int) -> Picture:
    """The team's first goblin with the Göffel, in front of up to two of its friends."""
    hero = goblin(team, look, 0, "triumphant")
    places = _FRIENDS_X[: size - 1]
    friends = (
        put(goblin(team, look, n, "cheering"), x, -4, _FRIENDS_SCALE)
        for n, x in enumerate(places, 1)
    )
    left = min([hero.box.x, *(x + _FRIENDS_SCALE * hero.box.x for x in places)])
    right = max([hero.box.right, *(x + _FRIENDS_SCALE * hero.box.right for x in places)])
    return Picture(group(*friends, hero), Box(left, hero.box.y, right - left, hero.box.height))
