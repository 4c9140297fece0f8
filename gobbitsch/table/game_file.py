"""The file of a saved game, described in docs/playing.md."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from gobbitsch.art.board.lineup import Goblin
from gobbitsch.base.errors import N_, GobbitschError, check_format, one_of, whole_number
from gobbitsch.computer.roster import PLAYERS, Player, name_of
from gobbitsch.game.edition import Edition, read_edition, write_edition
from gobbitsch.game.match import WINS_FOR_A_MATCH, Match
from gobbitsch.game.state import State
from gobbitsch.game.steps import Attack, Move
from gobbitsch.game.terms import TEAMS, WALL, Team
from gobbitsch.table.course import turns
from gobbitsch.table.moments import Moment
from gobbitsch.table.offers import Pick, act_of, open_acts
from gobbitsch.table.referee import Referee

T = TypeVar("T")
Content = dict[str, Any]

FORMAT = 1
LARGEST_GAME_FILE = 1_000_000  # some 70,000 steps
_CHILD = "child"
_OWN = "own: "


class GameFileError(GobbitschError):
    """A saved game that can't be read, or only in part."""


class LoadedGame(NamedTuple):
    """With a `fault`, the game up to there. Children stand in for the `missing` players."""

    referee: Referee
    fault: GobbitschError | None
    missing: list[str]


def write_game(referee: Referee) -> Content:
    """The games come last, so that a file that breaks off still has a beginning."""
    match = referee.now.match
    dice = referee.moments[0].dice
    return {
        "edition": write_edition(referee.edition).splitlines(),
        "players": {team: _player_name(referee.players.get(team)) for team in TEAMS},
        "real_dice": referee.real_dice,
        "seed": dice.seed,
        "games_before": dice.game,
        "wins_needed": match.wins_needed,
        "score": _score(match),
        "games": [
            {
                "starter": game[0].state.first,
                "start": game[0].state.position(),
                "turns": [
                    ", ".join(_step_text(*pair) for pair in pairwise([turn.before, *turn.moments]))
                    for turn in turns(game)
                ],
            }
            for game in referee.games()
        ],
    }


def read_game(text: str, own: Mapping[Team, Player] | None = None) -> LoadedGame:
    """`own` are the user's own players, which a file can only name."""
    content, fault = _parse(text)
    _check_format(content)
    edition = _edition(content)
    games = _part(content, "games", list)
    players, missing = _players(_part(content, "players", dict), own or {})
    wins = content.get("wins_needed")
    whole_number("wins_needed", wins, range(1, WINS_FOR_A_MATCH + 1))
    start = _start(games[0] if games else None, edition)
    referee = Referee(
        edition,
        Match(start.first, content["wins_needed"]),
        _part(content, "seed", int),
        players,
        real_dice=_part(content, "real_dice", bool),
    )
    referee.start_at(start, game=_part(content, "games_before", int))
    try:
        _replay_games(games, referee)
        if not fault and content.get("score") != _score(referee.now.match):
            raise GameFileError(N_("The score doesn’t fit the steps.")).at(key="score")
    except GobbitschError as error:
        fault = error
    return LoadedGame(referee, fault, missing)


def _score(match: Match) -> dict[Team, int]:
    return {team: match.wins(team) for team in TEAMS}


def _player_name(player: Player | None) -> str:
    if player is None:
        return _CHILD
    return _OWN * (player not in PLAYERS.values()) + name_of(player)


def _step_text(before: Moment, moment: Moment) -> str:
    """To the rules, goblins on a wall are alike. One that a child has picked is named."""
    step = moment.step
    if isinstance(step, Move | Attack) and step.origin == WALL:
        usual = act_of(step, before)
        goblin = moment.beats[0].actor
        if usual and goblin and goblin != usual.goblin:
            return f"{step} by {goblin.number + 1}"
    return str(step)


def _parse(text: str) -> tuple[Content, GobbitschError | None]:
    """Of a file that is damaged among its games, the whole lines before the damage."""
    if not text.lstrip().startswith("{"):
        raise GameFileError(N_("This is not a saved game."))
    try:
        return json.loads(text), None
    except json.JSONDecodeError as error:
        line = error.lineno
    except (ValueError, RecursionError):
        raise GameFileError(N_("This is not a saved game.")) from None
    fault = GameFileError(N_("The file is damaged here, or breaks off.")).at(line=line)
    lines = text.split("\n")
    for kept in range(line, max(0, line - 6), -1):  # a game's head has a few lines
        for ending in ("]}]}", "}]}", "]}", "}", ""):
            with suppress(ValueError, LookupError, TypeError):
                content = json.loads("\n".join(lines[:kept]).rstrip().rstrip(",") + ending)
                if "turns" in content["games"][-1]:
                    return content, fault
    raise fault


def _check_format(content: Content) -> None:
    if "games" not in content and "players" not in content:
        raise GameFileError(N_("This is not a saved game."))
    check_format(content.get("format"), FORMAT)


def _part(content: object, key: str, kind: type[T]) -> T:
    value = content.get(key) if isinstance(content, dict) else None
    if type(value) is not kind:
        raise GameFileError(N_("This is missing or damaged.")).at(key=key)
    return value


def _edition(content: Content) -> Edition:
    text = "\n".join(map(str, _part(content, "edition", list)))
    try:
        return read_edition(text, ".toml")
    except GobbitschError as error:
        raise error.at(key=".".join(filter(None, ("edition", error.place.key)))) from None


def _players(names: Content, own: Mapping[Team, Player]) -> tuple[dict[Team, Player], list[str]]:
    known = {_player_name(player): player for player in (*PLAYERS.values(), *own.values())}
    players = {}
    missing = []
    for team in TEAMS:
        name = _part(names, team, str)
        if name in known:
            players[team] = known[name]
        elif name.startswith(_OWN):
            missing.append(name.removeprefix(_OWN))
        else:
            one_of(f"players.{team}", name, (_CHILD, *PLAYERS))
    return players, missing


def _start(game: object, edition: Edition) -> State:
    starter: Any = _part(game, "starter", str)
    one_of("starter", starter, TEAMS)
    position = _part(game, "start", str)
    try:
        return State.from_position(position, edition.board, edition.rules, first=starter)
    except GobbitschError as error:
        raise error.at(key="start") from None


def _replay_games(games: list[object], referee: Referee) -> None:
    for number, game in enumerate(games, 1):
        count = 0
        try:
            if number > 1:
                if not referee.now.state.winner or referee.now.match.winner:
                    raise GameFileError(N_("This game doesn’t follow from the one before."))
                referee.open_next_game(_start(game, referee.edition))
            for text in _steps(_part(game, "turns", list)):
                count += 1
                _play(text, referee)
        except GobbitschError as error:
            raise error.at(game=number, step=count) from None


def _steps(lines: list[object]) -> Iterator[str]:
    return (text.strip() for line in lines for text in str(line).split(",") if text.strip())


def _play(text: str, referee: Referee) -> None:
    words, _, number = text.lower().partition(" by ")
    step = referee.now.state.option(words)
    goblin = None
    if number:
        acts = (act for act in open_acts(referee.now, Pick()) if act.step == step)
        able: dict[str, Goblin] = {str(act.goblin.number + 1): act.goblin for act in acts}
        if not (goblin := able.get(number.strip())):
            raise GameFileError(N_("That goblin can’t do “{step}”."), step=text)
    referee.replay_step(step, goblin)
