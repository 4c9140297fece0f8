"""The home screen: a door to each of the others."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar, NamedTuple

from gobbitsch.art.board.previews import edition_picture
from gobbitsch.art.figures import icons
from gobbitsch.art.figures.goblin import goblin, goblin_head
from gobbitsch.art.figures.logo import logo
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.figures.stickers import goeffel_cup, sticker
from gobbitsch.art.scene import Picture
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.look import Look
from gobbitsch.goeffel_cup.stops import stickers_of
from gobbitsch.goeffel_cup.teams import achievement
from gobbitsch.home.sharing import how_to_join, what_it_shares
from gobbitsch.lessons.curriculum import LESSONS, how_many_lessons, lesson_for, lesson_screens
from gobbitsch.saves.things import TRAILS
from gobbitsch.saves.trails import stored_trails
from gobbitsch.ui.actions import Go
from gobbitsch.ui.controls import Button
from gobbitsch.ui.media import Medium
from gobbitsch.ui.parts.qr import qr_code
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart

_FIRST_GLANCE = 0.8  # seconds
_BETWEEN_DOORS = 0.02
_MOST_SHELVES = 3


class Door(NamedTuple):
    picture: Picture
    title: str
    text: str
    go: Go | None = None
    link: str = ""  # A door that leads to no screen has this instead.


class Shelf(NamedTuple):
    """A team of the Cup, and the stickers that it has won."""

    head: Picture
    label: str
    stickers: tuple[Picture, ...]


class Invitation(NamedTuple):
    how: str
    codes: dict[str, Medium]
    warning: str


@dataclass(frozen=True)
class HomeView(View):
    template: ClassVar = "home/templates/home.html"
    backup: Go
    languages: dict[str, Button]
    poster: Picture
    crest: tuple[Picture, Picture, Picture]
    motto: str
    doors: tuple[Door, ...]
    shelves: tuple[Shelf, ...]
    story: tuple[tuple[Picture, str], ...]
    invitation: Invitation | None
    lessons: tuple[Door, ...]


class HomeScreen(Screen):
    def __init__(
        self,
        services: Services,
        url: UrlPart,
        edition: Edition,
        shared: tuple[str, ...],
        notebooks: str,
    ) -> None:
        """`shared` are the links for tablets. `notebooks` is the address of a site's notebooks."""
        super().__init__(services, url)
        self._edition = edition
        self._shared = shared
        self._notebooks = notebooks
        self._shelves = _shelves(services.store, self._)
        self._lessons: list[Door] = []
        # The lessons' doors take a moment to draw, and lie below what is seen first.
        services.tasks.later("lessons", _FIRST_GLANCE, self._draw_lessons)

    def shows(self, key: Key) -> bool:
        return key.folder == TRAILS

    def follow(self) -> None:
        self._shelves = _shelves(self.services.store, self._)

    def _draw_lessons(self) -> None:
        """Draw the next lesson's door. They come one by one, so that no tap waits for them all."""
        self._lessons.append(_lesson_door(len(self._lessons) + 1, self._edition, self._))
        if len(self._lessons) < len(LESSONS):
            self.services.tasks.later("lessons", _BETWEEN_DOORS, self._draw_lessons)

    def view(self) -> HomeView:
        _ = self._
        go = self.services.go
        lasting = self.services.lasting
        edition = self._edition
        look = edition.look
        codes = {url: qr_code(url) for url in self._shared}
        lessons = zip(lesson_screens(), self._lessons, strict=False)
        return HomeView(
            backup=go("backup"),
            languages={
                code: Button(
                    name, replace(lasting.choose(lang=code), reopens=True), pressed=code == _.lang
                )
                for code, name in LANGUAGES.items()
            },
            poster=edition_picture(edition),
            crest=(
                goblin("north", look),
                logo(),
                goblin("south", look, 1, "carrying"),
            ),
            motto=edition.title or _("The hunt for the golden Göffel"),
            doors=tuple(self._doors()),
            shelves=self._shelves,
            story=(
                (
                    icons.advance(look, "south"),
                    _("Roll, and hop onto a field that shows your roll."),
                ),
                (icons.attack(look, "north"), _("Bop the other team’s goblins onto the bench.")),
                (squig(), _("Watch out! The Squig is always hungry.")),
                (
                    icons.jump(look, "south"),
                    _("Grab the Göffel and jump onto the other wall to win."),
                ),
            ),
            invitation=Invitation(how_to_join(_), codes, what_it_shares(_)) if codes else None,
            lessons=tuple(door._replace(go=go(screen)) for screen, door in lessons),
        )

    def _doors(self) -> Iterator[Door]:
        _ = self._
        go = self.services.go
        yield Door(icons.go(), _("Play"), _("With a friend, or against the computer."), go("play"))
        yield Door(goeffel_cup(), _("Göffel Cup"), _("Coach a team, and win stickers."), go("cup"))
        to_print = _("Board, tokens and rules for the kitchen table.")
        yield Door(icons.printer(), _("Print"), to_print, go("print"))
        lessons = how_many_lessons(_).capitalize()
        to_learn = _("{count} lessons about chance, for school.").format(count=lessons)
        yield Door(icons.pie(), _("Learn"), to_learn, link="#lessons")
        yield Door(icons.blank_board(), _("Design"), _("Invent a board of your own."), go("design"))
        if self._notebooks:
            to_explore = _("Notebooks: ask “what if?” in Python.")
            yield Door(icons.notebook(), _("Explore"), to_explore, link=self._notebooks)


def _shelves(store: Store, _: Translator) -> tuple[Shelf, ...]:
    """The teams that have played last, if they have a sticker."""
    trails = stored_trails(store)
    latest = [name for name in store.names(TRAILS) if name in trails and stickers_of(trails[name])]
    return tuple(
        Shelf(
            goblin_head("south", Look(south=trail.team), 0, "cheering"),
            achievement(trail, _),
            tuple(map(sticker, stickers_of(trail))),
        )
        for name, trail in trails.items()
        if name in latest[:_MOST_SHELVES]
    )


@lru_cache(maxsize=24)
def _lesson_door(number: int, edition: Edition, _: Translator) -> Door:
    from gobbitsch.lessons.lesson import MINUTES

    lesson = lesson_for(number, edition, _)
    low, high = lesson.ages
    facts = _("Ages {low}–{high} · {minutes} minutes").format(low=low, high=high, minutes=MINUTES)
    return Door(lesson.opening.cover(), f"{number} · {lesson.question()}", facts)
