"""One game as an object: its states and steps, its review, and its file."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from gobbitsch.base.checks import file_path, instance_of
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import PathLike, read_text, write_whole
from gobbitsch.computer.frames import as_frame
from gobbitsch.computer.game_events import EventRow, event_rows
from gobbitsch.computer.game_review import GameReview
from gobbitsch.computer.roster import Player, saved_name
from gobbitsch.computer.simulation.by_engine import play_one
from gobbitsch.computer.simulation.plan import ROUND_LIMIT, Plan, plan_for
from gobbitsch.game.board import Board
from gobbitsch.game.consequences import ends_a_round
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.match import Match
from gobbitsch.game.rules import Rules
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step
from gobbitsch.game.terms import TEAMS, Team, Victory
from gobbitsch.saves.games import (
    LARGEST_GAME_FILE,
    GameRecord,
    SavedGame,
    read_game,
    score_of,
    write_game,
)

if TYPE_CHECKING:
    from pandas import DataFrame


class Game:
    """A game from its start to its end, or as far as it has come. Make one with `load` or `play`.

    `states[i].play(steps[i]) == states[i + 1]`. In a notebook it shows a board with a slider.
    """

    def __init__(self, record: SavedGame) -> None:
        """Replay the last game of a saved match."""
        last = instance_of("record", record, SavedGame).games[-1]
        states = [last.start]
        steps: list[Step] = []
        for number, text in enumerate(last.step_texts(), 1):
            try:
                steps.append(states[-1].option(text))
            except GobbitschError as error:
                raise error.at(game=len(record.games), step=number) from None
            states.append(states[-1].play(steps[-1]))
        self._record = record
        self.edition = record.edition
        self.states = tuple(states)
        self.steps = tuple(steps)

    @classmethod
    def load(cls, path: PathLike) -> Game:
        """Read a saved game. For a match this gives the last game, whose `match` lists them all."""
        path = file_path("path", path)
        try:
            record, fault = read_game(read_text(path, LARGEST_GAME_FILE))
            if fault:
                raise fault
            game = cls(record)
            _match = game.match  # Replaying the earlier games finds any bad step in them.
        except GobbitschError as error:
            raise error.at(file=path) from None
        return game

    @classmethod
    def play(
        cls,
        edition: Edition | Board | State | PathLike | None = None,
        *,
        south: str | Player = "random",
        north: str | Player = "random",
        seed: int | None = None,
        first: Team | None = None,
        rules: Rules | None = None,
        max_rounds: int = ROUND_LIMIT,
    ) -> Game:
        """Let two computer players play one game. The arguments are those of `simulate`."""
        plan = plan_for(
            edition,
            south=south,
            north=north,
            games=1,
            seed=seed,
            first=first,
            rules=rules,
            max_rounds=max_rounds,
        )
        return game_of(plan, 0, play_one(plan, 0)[1])

    @property
    def winner(self) -> Team | None:
        return self.states[-1].winner

    @property
    def won_by(self) -> Victory | None:
        return self.states[-1].won_by

    @property
    def rounds(self) -> int:
        """The number of rounds, including the last one even if it was not completed."""
        return 1 + sum(map(ends_a_round, self.states, self.states[1:-1]))

    @cached_property
    def events(self) -> tuple[EventRow, ...]:
        """All that happened, in order. Each event names its `kind`, its `round` and its `step`."""
        return tuple(event_rows(self.states, self.steps))

    def to_frame(self) -> DataFrame:
        """The `events` as a pandas table."""
        return as_frame(self.events, EventRow._fields).rename_axis("event")

    @property
    def match(self) -> tuple[Game, ...]:
        """The games of its match in order, up to this one."""
        games = self._record.games
        earlier = (Game(replace(self._record, games=games[:n])) for n in range(1, len(games)))
        return (*earlier, self)

    def review(self) -> GameReview:
        """The luck and the cost of each step. It takes a second or two."""
        return GameReview(self.states, self.steps)

    def save(self, path: PathLike) -> None:
        """Write a file that the table can open. It includes the earlier games of the match."""
        write_whole(file_path("path", path), file_of(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def _identity(self) -> tuple[Edition, State, tuple[Step, ...]]:
        return self.edition, self.states[0], self.steps

    def __repr__(self) -> str:
        result = self.states[-1].position() if self.winner else "not finished"
        return f"<Game: {len(self.steps)} steps, {result}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        from gobbitsch.hosts.jupyter.game_slider import GameSlider

        return GameSlider(self)._repr_mimebundle_(**options)


def game_of(plan: Plan, number: int, steps: Iterable[Step]) -> Game:
    """Make a `Game` from the steps of the plan's game with this number."""
    start = plan.start(number)
    state = start
    mover = None
    turns: list[list[str]] = []
    for step in steps:
        if state.turn != mover:
            mover = state.turn
            turns.append([])
        turns[-1].append(str(step))
        state = state.play(step)
    players: dict[Team, str] = {"south": saved_name(plan.south), "north": saved_name(plan.north)}
    games = (GameRecord(start, tuple(map(", ".join, turns))),)
    return Game(SavedGame(plan.edition, players, False, plan.seed, number, 1, None, games))


def game_from(state: State, seed: int) -> Game:
    """Make a game between two children that begins in this state and has no steps yet."""
    edition = Edition(state.board, state.rules)
    children = dict.fromkeys(TEAMS, saved_name(None))
    return Game(SavedGame(edition, children, False, seed, 0, 1, None, (GameRecord(state, ()),)))


def file_of(game: Game) -> bytes:
    """The content of the file in which a game is saved."""
    start = game.match[0].states[0]
    if not start.begins_a_turn:
        raise GobbitschError(N_("This game began in the middle of a turn, so it can’t be saved."))
    winners = tuple(each.winner for each in game.match if each.winner)
    return write_game(replace(game._record, score=score_of(Match(winners=winners))))
