"""The controls that vary an edition: the board, the die, the names and the house rules."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any

from gobbitsch.art.figures import icons
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import of_so_many
from gobbitsch.game.editions.edition import Edition, with_rules
from gobbitsch.game.editions.look import LONGEST_NAME, LONGEST_TITLE
from gobbitsch.game.editions.names import Names
from gobbitsch.game.rules import RULES, DieKind, Rules, read_value
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.ui.actions import Action, Choose, as_text
from gobbitsch.ui.controls import Button, Buttons, FormControl, Menu, MenuRow, TextBox
from gobbitsch.ui.parts.boards import GIVEN, Boards
from gobbitsch.ui.screen import Services
from gobbitsch.ui.url_state import UrlPart, UrlState, choices_for

SetRule = Callable[[str, object], Action]
_SHOWN_APART = ("die", "quick")


def die_buttons(edition: Edition, _: Translator, set_rule: SetRule) -> Buttons:
    labels: dict[DieKind, str] = {"numbers": _("Numbers"), "colours": _("Colours")}
    return tuple(
        Button(
            label,
            set_rule("die", die),
            icons.two_faces(with_rules(edition, die=die)),
            pressed=die == edition.rules.die,
        )
        for die, label in labels.items()
    )


def house_rules(
    rules: Rules, _: Translator, set_rule: SetRule, without: Collection[str] = _SHOWN_APART
) -> tuple[FormControl, ...]:
    return tuple(rule_control(name, rules, _, set_rule) for name in RULES if name not in without)


def rule_control(name: str, rules: Rules, _: Translator, set_rule: SetRule) -> FormControl:
    rule = RULES[name]
    value = getattr(rules, name)
    if rule.is_switch:
        return Button(_(rule.label), set_rule(name, not value), name=name, pressed=value)
    if rule.is_for_each_side:
        return _sides(name, rules, _, set_rule)
    values = tuple(
        Button(_value_label(name, each, rules, _), set_rule(name, each), pressed=each == value)
        for each in rule.choices
    )
    has_no_say = name == "tries" and rules.quick
    return Menu(name, _(rule.label), values, enabled=not has_no_say)


def _sides(name: str, rules: Rules, _: Translator, set_rule: SetRule) -> MenuRow:
    rule = RULES[name]
    sides = getattr(rules, name)
    has_pips = not rules.the_die.is_coloured

    def side(index: int) -> Menu:
        dice = {face: (*sides[:index], face, *sides[index + 1 :]) for face in rule.values}
        options = (
            Button(str(n), set_rule(name, die), pressed=die == sides) for n, die in dice.items()
        )
        label = _("Side {number}").format(number=index + 1)
        return Menu(f"{name}-{index}", label, tuple(options), enabled=has_pips)

    label = _(rule.label) if has_pips else _("The colour die has each colour once.")
    return MenuRow(label, tuple(map(side, range(len(sides)))))


def _value_label(name: str, value: Any, rules: Rules, _: Translator) -> str:
    if value is None:
        return _(RULES[name].none_label)
    chance = RULES[name].chance
    if not chance:
        return str(value)
    return of_so_many(chance(replace(rules, **{name: value})), _)


@dataclass(frozen=True)
class EditionChoices:
    """`south` and `north` are the teams' names, as they are typed."""

    board: str = GIVEN
    title: str = ""
    south: str = ""
    north: str = ""


class EditionForm:
    """Varies an edition. The address holds only the changes, and the rest is as it was given."""

    def __init__(self, services: Services, url: UrlPart, given: Edition) -> None:
        self._store = services.store
        self._given = given
        self._url = url
        self.translator = self._ = services.translator
        self.refresh()

    @property
    def choices(self) -> UrlState[EditionChoices]:
        return self._url.state(EditionChoices(title=self._base().title))

    @property
    def rule_choices(self) -> UrlState[Any]:
        """The text of each house rule."""
        rules = self._base().rules
        return self._url.state(choices_for({name: as_text(getattr(rules, name)) for name in RULES}))

    def refresh(self) -> None:
        """Read the user's boards again, after one of them has changed."""
        self.boards = Boards(self._store, self._given, self._)

    def edition(self) -> Edition:
        """The edition, without texts that `check` refuses."""
        edition = self._ruled()
        for part in ("title", *TEAMS):
            with suppress(GobbitschError):
                edition = self._with_text(edition, part)
        return edition

    def check(self) -> None:
        for part in ("title", *TEAMS):
            self._with_text(self._given, part)

    def set_rule(self, name: str, value: object) -> Action:
        return self.rule_choices.choose(**{name: as_text(value)})

    def board_menu(self) -> Menu | None:
        """The menu of boards, or None in a form whose board is fixed."""
        return self.boards.menu(self.choices.now.board, self.choose_board)

    def choose_board(self, board: str, **rules: str) -> Choose:
        """Choosing a board drops what was typed or set for the last, and sets these rules."""
        prefix = self._url.prefix
        names = (each.name for each in fields(EditionChoices))
        action = self.choices.choose(board=board)
        texts = dict.fromkeys(prefix + name for name in (*names, *RULES)) | dict(action.texts)
        texts |= {prefix + name: text for name, text in rules.items()}
        return replace(action, texts=tuple(texts.items()))

    def title_box(self) -> TextBox:
        text = self.choices.now.title
        return TextBox(self._("Title"), self.choices.write("title"), text, LONGEST_TITLE)

    def name_boxes(self, teams: Iterable[Team] = TEAMS) -> tuple[TextBox, ...]:
        _ = self._
        names = Names(self._base(), _)
        return tuple(
            TextBox(
                _("Name ({hat})").format(hat=names.hat(team)),
                self.choices.write(team),
                self.choices.value(team),
                LONGEST_NAME,
                names.own_name(team),
                goblin_head(team, names.edition.look),
            )
            for team in teams
        )

    def _base(self) -> Edition:
        return self.boards.edition(self._url.state(EditionChoices()).now.board)

    def _ruled(self) -> Edition:
        edition = self._base()
        for name, text in self.rule_choices.texts().items():
            with suppress(GobbitschError):  # An address can hold anything.
                edition = with_rules(edition, **{name: read_value(RULES[name], text)})
        return edition

    def _with_text(self, edition: Edition, part: str) -> Edition:
        if part == "title":
            return replace(edition, title=self.choices.now.title)
        team: Team = "south" if part == "south" else "north"
        name = self.choices.value(team).strip()  # An empty box keeps the edition's name.
        return replace(edition, look=edition.look.with_team(team, name=name)) if name else edition
