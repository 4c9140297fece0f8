"""The title, the teams, the die's colours and the house rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape

from ipywidgets import Box, Checkbox, Dropdown, Text

from gobbitsch.art.figures.dice import die
from gobbitsch.art.figures.goblin import goblin
from gobbitsch.designer.remarks import on_the_colours
from gobbitsch.game.edition import Edition, with_rules
from gobbitsch.game.look import PAINTS, PRESETS
from gobbitsch.game.names import Names, colour_name
from gobbitsch.game.terms import FACES, TEAMS, Face, Team
from gobbitsch.widgets.house_rules import HouseRules
from gobbitsch.widgets.parts import box, die_choice, html, image
from gobbitsch.widgets.workshop.bench import Bench


class LookPage(Box):  # type: ignore[misc]
    def __init__(self, bench: Bench) -> None:
        self._bench, self._showing = bench, False
        _, edition = bench.words, bench.draft.edition
        self.title = self._watched(Text(description=_("Title")), self._retitle)
        self.names = {
            t: self._watched(Text(description=_("Name")), partial(self._rename, t)) for t in TEAMS
        }
        self.tunics = {
            t: self._watched(Dropdown(description=_("Colour")), partial(self._dress, t))
            for t in TEAMS
        }
        self.faces = {
            f: self._watched(Dropdown(description=str(f)), partial(self._recolour, f))
            for f in FACES
        }
        self.die = die_choice(edition, _, self._unless_showing(self._set_rules))
        self.quick = self._watched(
            Checkbox(description=_("Quick: three dice"), indent=False), self._set_rules
        )
        self.house_rules = HouseRules(edition.rules, _, self._unless_showing(self._set_rules))
        self.house_rules.selected_index = 0
        self._goblins, self._dice = {t: html("") for t in TEAMS}, {f: html("") for f in FACES}
        self._warnings = html("gob-remarks")
        self.presets = [
            bench.button("gob-tool gob-preset", _(name), partial(self._use_preset, colours))
            for name, colours in PRESETS.items()
        ]
        teams = (
            box(
                "gob-row gob-team",
                self._goblins[t],
                box("gob-stack", self.names[t], self.tunics[t]),
            )
            for t in TEAMS
        )
        colours = box("gob-colours", *(box("gob-row", self._dice[f], self.faces[f]) for f in FACES))
        left = box("gob-stack", self.title, *teams, self.quick, self.house_rules)
        right = box(
            "gob-stack",
            self.die,
            colours,
            box("gob-row gob-presets", *self.presets),
            self._warnings,
        )
        super().__init__([box("gob-columns", left, right)])

    def _unless_showing(self, action: Callable[[], None]) -> Callable[..., None]:
        guarded = self._bench.guard.wrap(action)
        return lambda *_: None if self._showing else guarded()

    def _watched(
        self, widget: Text | Dropdown | Checkbox, action: Callable[[], None]
    ) -> Text | Dropdown | Checkbox:
        widget.observe(self._unless_showing(action), "value")
        return widget

    @property
    def _edition(self) -> Edition:
        return self._bench.draft.edition

    def refresh(self) -> None:
        _, edition, look = self._bench.words, self._edition, self._edition.look
        self._showing = True
        try:
            _set_text(self.title, edition.title)
            for team in TEAMS:
                _set_text(self.names[team], look.team(team).name)
                self.names[team].placeholder = Names(Edition(), _).team(team)
                self._set_colour(self.tunics[team], look.team(team).colour)
                self._goblins[team].value = image(goblin(team, look.team_paint(team)))
            for face in FACES:
                self._set_colour(self.faces[face], look.colours[face - 1])
                self._dice[face].value = image(die(face, look.face_paint(face)))
            self.die.choose(edition.rules.die)
            self.quick.value = edition.rules.quick
            self.house_rules.load(edition.rules)
        finally:
            self._showing = False
        warnings = on_the_colours(with_rules(edition, die="colours"), _)
        self._warnings.value = "".join(f"<p>{escape(remark.text)}</p>" for remark in warnings)

    def _set_colour(self, menu: Dropdown, colour: str) -> None:
        options = tuple(
            (colour_name(c, self._bench.words) or c, c) for c in dict.fromkeys([*PAINTS, colour])
        )
        if tuple(menu.options) != options:
            menu.options = options
        menu.value = colour

    def _retitle(self) -> None:
        self._bench.edit(replace(self._edition, title=self.title.value), typing="title")

    def _rename(self, team: Team) -> None:
        look = self._edition.look.with_team(team, name=self.names[team].value)
        self._bench.edit(replace(self._edition, look=look), typing=team)

    def _dress(self, team: Team) -> None:
        look = self._edition.look.with_team(team, colour=self.tunics[team].value)
        self._bench.edit(replace(self._edition, look=look))

    def _recolour(self, face: Face) -> None:
        """Taking another face's colour swaps the two."""
        colours, new = self._edition.look.colours, self.faces[face].value
        swap = {colours[face - 1]: new, new: colours[face - 1]}
        self._use_preset(tuple(swap.get(colour, colour) for colour in colours))

    def _use_preset(self, colours: tuple[str, ...]) -> None:
        edition = replace(self._edition, look=replace(self._edition.look, colours=colours))
        self._bench.edit(with_rules(edition, die="colours"))

    def _set_rules(self) -> None:
        rules = self.house_rules.chosen(quick=self.quick.value)
        self._bench.edit(
            with_rules(self._edition, die=self.die.chosen, quick=self.quick.value, **rules)
        )


def _set_text(widget: Text, text: str) -> None:
    """An edition tidies white space, which must not vanish from under typing fingers."""
    if widget.value.split() != text.split():
        widget.value = text
