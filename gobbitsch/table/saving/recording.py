"""Turns a game at the table into its saved record, and replays a record to load it."""

from collections import deque
from collections.abc import Iterator, Mapping

from gobbitsch.base.checks import one_of
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import PathLike, read_text
from gobbitsch.computer.roster import CHILD, OWN, PLAYERS, Player, saved_name
from gobbitsch.game.match import Match
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.saves.games import (
    LARGEST_GAME_FILE,
    GameFileError,
    GameRecord,
    SavedGame,
    read_game,
    score_of,
    steps_in,
    write_game,
)
from gobbitsch.table.session.offers import Pick, open_acts
from gobbitsch.table.session.referee import Referee


def as_file(referee: Referee) -> bytes:
    return write_game(as_record(referee))


def as_record(referee: Referee) -> SavedGame:
    match = referee.now.match
    dice = referee.games[0].moments[0].dice
    return SavedGame(
        referee.edition,
        {team: saved_name(referee.players.get(team)) for team in TEAMS},
        referee.real_dice,
        dice.seed,
        dice.game,
        match.wins_needed,
        score_of(match),
        tuple(GameRecord(game.moments[0].state, tuple(game.turn_texts)) for game in referee.games),
    )


def replay_turns(referee: Referee, texts: tuple[str, ...]) -> Iterator[None]:
    """Replay saved turns, and yield after each step. An error gives the bad step's number."""
    for number, step in enumerate(steps_in(texts), 1):
        try:
            _play(step, referee)
        except GobbitschError as error:
            raise error.at(step=number) from None
        yield


class LoadedGame:
    """A saved game that is being replayed. Each item taken from `remaining` plays one step.

    A damaged game stops before its `fault`. A file can only name the user's own players, so they
    are looked up in `own`, and children stand in for those that are `missing`. The players in
    `seats` replace those that the file names.
    """

    def __init__(
        self,
        text: str,
        file: str = "",
        own: Mapping[Team, Player] | None = None,
        seats: Mapping[Team, Player] | None = None,
    ) -> None:
        seats = seats or {}
        try:
            saved, self.fault = read_game(text)
            names = {**saved.players, **dict.fromkeys(seats, CHILD)}
            players, self.missing = _players(names, own or {})
            players |= seats
        except GobbitschError as error:
            raise error.at(file=file) from None
        start = saved.games[0].start
        match = Match(wins_needed=saved.wins_needed)
        self.referee = Referee(saved.edition, match, saved.seed, players, real_dice=saved.real_dice)
        self.referee.start_at(start, game=saved.games_before)
        self.remaining = self._replay(saved, file)

    def whole(self) -> "LoadedGame":
        """Replay all remaining steps at once."""
        deque(self.remaining, maxlen=0)
        return self

    def _replay(self, saved: SavedGame, file: str) -> Iterator[None]:
        referee = self.referee
        for number, game in enumerate(saved.games, 1):
            try:
                if number > 1:
                    if not referee.now.state.winner or referee.now.match.winner:
                        raise GameFileError(N_("This game doesn’t follow from the one before."))
                    referee.open_next_game(game.start)
                yield from replay_turns(referee, game.turns)
            except GobbitschError as error:
                self.fault = error.at(game=number)
                break
        if not self.fault and saved.score != score_of(referee.now.match):
            self.fault = GameFileError(N_("The score doesn’t fit the steps.")).at(key="score")
        if self.fault:
            self.fault.at(file=file)


def load_game(path: PathLike) -> LoadedGame:
    return LoadedGame(read_text(path, LARGEST_GAME_FILE), str(path)).whole()


def _players(
    names: Mapping[Team, str], own: Mapping[Team, Player]
) -> tuple[dict[Team, Player], list[str]]:
    known = {saved_name(player): player for player in (*PLAYERS.values(), *own.values())}
    players = {}
    missing = []
    for team, name in names.items():
        if name in known:
            players[team] = known[name]
        elif name.startswith(OWN):
            missing.append(name.removeprefix(OWN))
        else:
            one_of(f"players.{team}", name, (CHILD, *PLAYERS))
    return players, missing


def _play(text: str, referee: Referee) -> None:
    words, _by, number = text.lower().partition(" by ")
    step = referee.now.state.option(words)
    goblin = None
    if number:
        acts = (act for act in open_acts(referee.now, Pick()) if act.step == step)
        able = {str(act.goblin.number + 1): act.goblin for act in acts}
        if not (goblin := able.get(number.strip())):
            raise GameFileError(N_("That goblin can’t do “{step}”."), step=text)
    referee.replay_step(step, goblin)
