"""An edition's rules in words. Each section is a heading and a few short points."""

from typing import NamedTuple

from gobbitsch.game.special.fields import SPECIAL_KINDS, SpecialKind
from gobbitsch.game.terms import TEAMS, WALL_FACE
from gobbitsch.printing.sheet import PrintContext


class RuleSection(NamedTuple):
    heading: str
    points: list[str]


class RuleTexts:
    def __init__(self, context: PrintContext, *, on_screen: bool = False) -> None:
        """On the screen there are no markers to lay out, and nobody has to roll for the Squig."""
        self._ = context._
        self._on_screen = on_screen
        self._names = context.names
        self._board = context.edition.board
        self._rules = context.edition.rules
        self._is_coloured = self._rules.the_die.is_coloured

    def story(self) -> str:
        return self._(
            "Two teams of goblins hunt the golden Göffel, half spoon and half fork. "
            "Carry it onto the other team’s wall, and you win. But watch out for the hungry Squig!"
        )

    def set_up(self) -> RuleSection:
        _ = self._
        points = [
            *self._teams(),
            _("Put the Göffel on the centre point, and sit the Squig on top."),
            _("The youngest player starts. Then it’s the other team’s turn, and then the Squig’s."),
        ]
        if not self._rules.the_die.is_usual:
            sides = ", ".join(map(str, self._rules.the_die.sides))
            own_die = _("This game has a die of its own. Its sides are {sides}.")
            points.append(own_die.format(sides=sides))
        return RuleSection(_("Set up"), points)

    def move(self) -> RuleSection:
        _ = self._
        limits = [
            _("Neighbours are in front, behind or to the side, but never diagonal."),
            _(
                "From your wall, you can reach any field in the first row. You can’t go back onto "
                "your wall."
            ),
            _("You can’t move onto the Squig or one of your own goblins."),
        ]
        first, *rest = self._three_dice() if self._rules.quick else self._one_die()
        return RuleSection(_("Move"), [first, *limits, *rest])

    def attack(self) -> RuleSection:
        _ = self._
        misses = len(self._rules.missing_faces)
        roll = _("Roll again. If you get {faces}, you hit. If not, the attack is over.")
        hits = [
            str(face) for face in self._rules.hitting_faces if face in self._rules.the_die.faces
        ]
        if not hits:
            roll = _("No side of the die hits, so every attack misses.")
        elif self._is_coloured and self._on_screen:
            roll = _("Pick the colours to avoid, and roll once more. Any other colour hits.")
        elif self._is_coloured:
            roll = _.ngettext(
                "Pick {count} colour to avoid, and lay out its crossed marker. "
                "Roll once more. If it comes up, the attack is over. Any other colour hits.",
                "Pick {count} colours to avoid, and lay out their crossed markers. "
                "Roll once more. If one comes up, the attack is over. Any other colour hits.",
                misses,
            )
        points = [
            _("Is a goblin of the other team on the field you rolled? Then you can attack it."),
            roll.format(count=misses, faces=_.any_of(hits)),
            _("A goblin that is hit is out of the game. You may move onto its field."),
            _("Goblins on a wall can attack, but they can’t be attacked."),
        ]
        return RuleSection(_("Attack"), points)

    def squig(self) -> RuleSection:
        _ = self._
        tries = self._rules.squig_tries
        again = _("If none does, roll again. After {count} tries, the Squig stays where it is.")
        otherwise = (
            again.format(count=tries) if tries > 1 else _("If none does, it stays where it is.")
        )
        middle = _("At first its neighbours are the middle fields, around the centre point.")
        if len(self._board.middle_fields) == 1:
            middle = _("At first its only neighbour is the middle field, with the golden ring.")
        roll = _(
            "One of you rolls for the Squig. If a neighbouring field matches the roll, it must go "
            "there."
        )
        if self._on_screen:
            roll = _(
                "The Squig rolls too. If a neighbouring field matches the roll, it goes there."
            )
        lot = _("If more than one field matches, pick one at random.")
        points = [
            f"{roll} {otherwise}",
            *([lot] if self._board.lot_fields else []),
            _("It gobbles up any goblin on that field. That goblin is out of the game."),
            middle + " " + _("While it sits on the centre point, it doesn’t block any fields."),
            _("It never goes onto a wall, or back to the centre point."),
        ]
        return RuleSection(self.squig_heading(), points)

    def squig_heading(self) -> str:
        _ = self._
        name = self._names.squig
        return _("{name}, the Squig").format(name=name) if name else _("The Squig")

    def fields(self) -> RuleSection:
        """Explains the kinds of special field that the board has. A plain board gets no points."""
        _ = self._
        texts: dict[SpecialKind, str] = {
            "rock": _("Nobody can step onto a rock, not even the Squig. Walk around it."),
            "bush": _(
                "The Squig never goes into a bush. Goblins do, and they can attack and be "
                "attacked there as usual."
            ),
            "tunnel": _(
                "The two ends of a tunnel have the same letter, and are neighbours. Roll what the "
                "other end shows, and you can move or attack there. The Squig uses tunnels too."
            ),
        }
        special = self._board.special
        kinds = {special.kind_of(field) for field in special.fields}
        points = [texts[kind] for kind in SPECIAL_KINDS if kind in kinds]
        return RuleSection(_("Special fields"), points)

    def goeffel(self) -> RuleSection:
        _ = self._
        points = [
            _(
                "Once the Squig has left the centre point, the first goblin to step onto a middle "
                "field takes the Göffel and is now the carrier. Already being there doesn’t "
                "count."
            ),
            _(
                "If your goblin hits the carrier, it gets the Göffel, even without moving. If it "
                "attacked from your wall, it must move onto the carrier’s field."
            ),
            _(
                "If the Squig gets the carrier, the Göffel stays on that field. "
                "When the Squig has left, the first goblin to step there takes it."
            ),
        ]
        return RuleSection(_("The Göffel"), points)

    def jump(self) -> RuleSection:
        _ = self._
        if WALL_FACE not in self._rules.the_die.faces and not self._rules.easy_jump:
            return RuleSection(
                _("The jump"), [_("The die has no six. Nobody can jump onto a wall.")]
            )
        points = [_("Does your carrier start its turn in the row next to the other team’s wall?")]
        if self._rules.names_the_wall and self._on_screen:
            points.append(_("Before you roll, pick that wall’s colour for this turn."))
        elif self._rules.names_the_wall:
            points.append(
                _(
                    "Before you roll, pick that wall’s colour for this turn, and lay "
                    "its marker there."
                )
            )
        face = (
            _("the wall’s colour")
            if self._is_coloured
            else _("a {number}").format(number=WALL_FACE)
        )
        if self._rules.easy_jump and self._rules.separate_jump:
            how = _(
                "A ladder leans against that wall. You get one extra roll first, and can jump "
                "with any roll."
            )
        elif self._rules.easy_jump:
            how = _("A ladder leans against that wall, so you can jump with any roll.")
        elif self._rules.separate_jump:
            how = _(
                "You get one extra roll first. Roll {face}, and you jump. "
                "Otherwise play your turn as usual, without a jump."
            )
        else:
            how = _("Then the wall counts as a neighbouring field. Roll {face}, and you can jump.")
            if self._rules.tries > 1 and not self._rules.quick:
                how += " " + _(
                    "As always, you only get another try if none of your goblins can use the roll."
                )
        points += [how.format(face=face), _("Goblins on that wall can’t stop the jump.")]
        return RuleSection(_("The jump"), points)

    def win(self) -> RuleSection:
        _ = self._
        points = [
            _("You win at once when your carrier jumps onto the other team’s wall."),
            _("You also win if the other team has no goblins left, not even on its wall."),
        ]
        return RuleSection(_("Win"), points)

    def other_game(self) -> RuleSection:
        """Explains the quick game, or the game with one die if this edition is the quick one."""
        _ = self._
        if self._rules.quick:
            return RuleSection(_("For a change: with one die"), self._one_die())
        return RuleSection(_("For a change: the quick game"), self._three_dice())

    def match(self) -> RuleSection:
        _ = self._
        points = [
            _("Play until one team has won two games. The loser of a game starts the next."),
            _("Each win takes your marker one step along the score track, towards the trophy."),
        ]
        return RuleSection(_("The match"), points)

    def _teams(self) -> list[str]:
        _ = self._
        if self._rules.has_equal_teams:
            text = _.ngettext(
                "Each of the two players puts {count} goblin on their own wall.",
                "Each of the two players puts {count} goblins on their own wall.",
                self._rules.goblins,
            )
            return [text.format(count=self._rules.goblins)]
        sentences = []
        for team in TEAMS:
            count = self._rules.team_size(team)
            text = _.ngettext(
                "Team {team} puts {count} goblin on its wall.",
                "Team {team} puts {count} goblins on its wall.",
                count,
            )
            sentences.append(text.format(team=self._names.team(team), count=count))
        return [" ".join(sentences)]

    def _one_die(self) -> list[str]:
        _ = self._
        tries = self._rules.tries
        again = _(
            "If none of your goblins can use the roll, roll again. You have up to {count} tries."
        )
        lost = _("If none of your goblins can use the roll, your turn is over.")
        must = _("If you can use the roll, you must.")
        may = _("If you can move or attack but don’t want to, you may pass. That ends your turn.")
        return [
            _("Roll the die. Move one goblin to a neighbouring field that matches your roll."),
            again.format(count=tries) if tries > 1 else lost,
            must if self._rules.must_move else may,
        ]

    def _three_dice(self) -> list[str]:
        _ = self._
        must = _("You must use every die that you can.")
        may = _("You may stop when you like.")
        with_jump = _(
            "A die can start an attack or the jump too. The attack has its own extra roll."
        )
        no_jump = _("A die can start an attack too. The attack has its own extra roll.")
        return [
            _(
                "Roll three dice, or one die three times. Use them in any order. Each die moves a "
                "different goblin to a neighbouring field that matches it."
            ),
            no_jump if self._rules.separate_jump else with_jump,
            _("Teams don’t get extra tries.") + " " + (must if self._rules.must_move else may),
            _("The Squig plays as usual, with one die."),
        ]
