"""The form of Play it and Print it. What is changed in it is changed in the design."""

from dataclasses import replace

from gobbitsch.designer.draft import Draft
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.rules import RULES
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.ui.actions import Action, Choose, Write
from gobbitsch.ui.address import UrlState
from gobbitsch.ui.parts.edition_form import EditionForm
from gobbitsch.ui.screen import Services


class DesignForm(EditionForm):
    def __init__(self, services: Services, choices: UrlState, draft: Draft) -> None:
        super().__init__(services, choices, draft.edition)
        self._draft = draft
        choices.drop("title", *TEAMS, *RULES)

    def take_over(self, action: Action) -> None:
        """Moves a choice from the address into the design."""
        if not isinstance(action, Choose | Write):
            return
        name = action.name.removeprefix(self._choices.prefix)
        if name in RULES:
            self._draft.edit(lambda _now: self._ruled())
        elif isinstance(action, Write):
            self._draft.edit(lambda now: _written(now, name, action.text), typing=name)
        else:
            return
        self._choices.drop(name)

    def board_menu(self) -> None:
        return None

    def _base(self) -> Edition:
        return self._draft.edition

    def _typed_name(self, team: Team) -> str:
        return self._draft.edition.look.team(team).name


def _written(edition: Edition, name: str, text: str) -> Edition:
    for team in TEAMS:
        if name == team:
            return replace(edition, look=edition.look.with_team(team, name=text))
    return replace(edition, title=text)
