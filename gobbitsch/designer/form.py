"""The form on the tabs Play it and Print it. What is changed in it is changed in the design.

The exception is the colour die in a design with a die of its own. It would erase that die's sides,
so it stays in the address, and counts only for this game or kit.
"""

from dataclasses import replace
from functools import partial

from gobbitsch.designer.draft import Draft
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import TEAMS
from gobbitsch.ui.parts.edition_form import EditionChoices, EditionForm
from gobbitsch.ui.screen import Services
from gobbitsch.ui.url_state import UrlPart, UrlState


class DesignForm(EditionForm):
    def __init__(self, services: Services, url: UrlPart, draft: Draft) -> None:
        super().__init__(services, url, draft.edition)
        self._draft = draft
        self.choices.reset()
        self.rule_choices.put(self._temporary_rules())

    @property
    def choices(self) -> UrlState[EditionChoices]:
        edition = self._draft.edition
        names = {team: edition.look.team(team).name for team in TEAMS}
        return self._url.state(EditionChoices(title=edition.title, **names))

    def take_over(self) -> None:
        """Move what has just been chosen or typed from the address into the design."""
        self._take_over_rules()
        typed = self.choices.texts()
        self.choices.reset()
        for name, text in typed.items():
            self._draft.edit(partial(_written, name=name, text=text), typing=name)

    def _take_over_rules(self) -> None:
        temporary = self._temporary_rules()
        chosen = self.rule_choices.texts()
        if lasting := {name: text for name, text in chosen.items() if name not in temporary}:
            self.rule_choices.put(lasting)
            self._draft.edit(lambda _now: self._ruled())
        self.rule_choices.put(temporary)

    def _temporary_rules(self) -> dict[str, str]:
        """The rules that stay in the address, and don't go into the design."""
        has_own_die = not self._draft.edition.rules.the_die.is_usual
        wants_colours = self.rule_choices.now.die == "colours"
        return {"die": "colours"} if has_own_die and wants_colours else {}

    def board_menu(self) -> None:
        return None

    def _base(self) -> Edition:
        return self._draft.edition


def _written(edition: Edition, name: str, text: str) -> Edition:
    for team in TEAMS:
        if name == team:
            return replace(edition, look=edition.look.with_team(team, name=text))
    return replace(edition, title=text)
