"""The house rules as a form, folded away."""

from collections.abc import Callable
from typing import Any

from ipywidgets import Accordion, Checkbox, Dropdown

from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.game.rules import RULES, Rules
from gobbitsch.widgets.parts import box

_LABELS = {
    "goblins": N_("Goblins in a team"),
    "tries": N_("Tries in a turn"),
    "squig_tries": N_("Tries for the Squig"),
    "hit_on": N_("Faces that hit"),
    "must_move": N_("No passing"),
    "separate_jump": N_("An extra roll for the jump"),
}


class HouseRules(Accordion):  # type: ignore[misc]
    def __init__(self, rules: Rules, _: Translator, on_change: Callable[..., None]) -> None:
        self.inputs = {name: _input(name, getattr(rules, name), _) for name in _LABELS}
        for widget in self.inputs.values():
            widget.observe(on_change, "value")
        super().__init__([box("gob-form", *self.inputs.values())], titles=[_("House rules")])
        self.add_class("gob-fold")

    def load(self, rules: Rules) -> None:
        for name, widget in self.inputs.items():
            widget.value = getattr(rules, name)
        self.inputs["tries"].disabled = rules.quick

    def chosen(self, *, quick: bool) -> dict[str, Any]:
        self.inputs["tries"].disabled = quick  # the quick game has no second tries
        return {name: widget.value for name, widget in self.inputs.items()}


def _input(name: str, value: int, _: Translator) -> Dropdown | Checkbox:
    if RULES[name].is_switch:
        return Checkbox(value, description=_(_LABELS[name]), indent=False)
    # Counting the faces that hit suits both dice.
    label = (lambda n: _("{count} of 6").format(count=7 - n)) if name == "hit_on" else str
    options = [(label(n), n) for n in RULES[name].values]
    return Dropdown(options=options, value=value, description=_(_LABELS[name]))
