"""Two boxes in which the teams get their names."""

from collections.abc import Callable
from dataclasses import replace

from ipywidgets import Box, Text

from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.game.edition import Edition
from gobbitsch.game.look import LONGEST_NAME, EditionError
from gobbitsch.game.names import Names
from gobbitsch.game.terms import TEAMS


class TeamNames(Box):  # type: ignore[misc]
    def __init__(self, edition: Edition, _: Translator, on_change: Callable[..., None]) -> None:
        self.inputs = {team: Text(description=_("Name")) for team in TEAMS}
        self.suggest(Names(edition, _))
        for name in self.inputs.values():
            name.observe(on_change, "value")
        super().__init__(list(self.inputs.values()))
        self.add_class("gob-pair")

    def suggest(self, names: Names) -> None:
        for team, box in self.inputs.items():
            box.placeholder = names.team(team)

    def named(self, edition: Edition) -> Edition:
        """An empty box keeps the edition's name."""
        typed, look = {team: box.value.strip() for team, box in self.inputs.items()}, edition.look
        if any(len(name) > LONGEST_NAME for name in typed.values()):
            raise EditionError(N_("A name can have {limit} letters at most."), limit=LONGEST_NAME)
        for team, name in typed.items():
            look = look.with_team(team, name=name) if name else look
        return replace(edition, look=look)
