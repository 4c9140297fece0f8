"""A screen, and all that it is given."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar

from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store
from gobbitsch.base.translator import Translator
from gobbitsch.ui.actions import Action, Go
from gobbitsch.ui.address import Address
from gobbitsch.ui.effects import Effect
from gobbitsch.ui.tasks import Clock, Tasks
from gobbitsch.ui.url_state import Lasting, UrlPart, UrlState


@dataclass
class Device:
    """What the browser has said about itself."""

    calm: bool = False  # The system asks for reduced motion.
    has_voice: bool = False
    muted: bool = False
    reads_aloud: bool = False


@dataclass
class Services:
    """All that a screen is given. `effects` and `notice` go out with the next view."""

    store: Store
    clock: Clock
    tasks: Tasks
    translator: Translator
    address: Address
    device: Device
    effects: list[Effect] = field(default_factory=list)
    notice: str = ""
    is_pupils: bool = False  # A pupil's page tells nothing of the teacher's files.

    @property
    def lasting(self) -> UrlState[Lasting]:
        return UrlPart(self.address).state(Lasting())

    def go(self, screen: str, **values: str) -> Go:
        """The way to another screen, which takes the lasting choices along."""
        address = Address(screen)
        UrlPart(address).state(Lasting()).put(self.lasting.texts())
        address.change(values)
        return Go(screen, address=str(address))


@dataclass(frozen=True)
class View:
    """All that a template shows."""

    template: ClassVar[str]


@dataclass(frozen=True)
class Waiting(View):
    template: ClassVar = "ui/templates/waiting.html"


class Screen(ABC):
    """One screen of the game, such as the table or a lesson.

    It keeps what the user chose in the address, and what the user made in the store. So a screen
    that is made again from its address goes on where the last one was. A screen may have another
    inside it. Each of the methods below passes its call on to that `inner` screen.
    """

    follows_after: ClassVar[float] = 0  # Other pages' changes are gathered for so many seconds.
    inner: "Screen | None" = None

    def __init__(self, services: Services, url: UrlPart) -> None:
        self.services = services
        self.url = url
        self._ = services.translator

    @abstractmethod
    def view(self) -> View: ...

    @property
    def title(self) -> str:
        return ""

    @property
    def place(self) -> str:
        """Whenever this text changes, the browser's Back button gets a new step."""
        return self.inner.place if self.inner else ""

    def handle(self, action: Action) -> None:
        """Called with each action. `Choose` and `Write` have already changed the address."""
        if self.inner:
            self.inner.handle(action)

    def shows(self, key: Key) -> bool:
        """Whether this screen shows something from this file of the store."""
        return self.inner is not None and self.inner.shows(key)

    def follow(self) -> None:
        """Called when another page has changed a file that this screen shows."""
        if self.inner:
            self.inner.follow()

    def leave(self) -> None:
        """Called before another screen takes this one's place."""
        if self.inner:
            self.inner.leave()

    def recover(self) -> None:
        """Called after an unexpected error, to stop whatever was under way."""
        if self.inner:
            self.inner.recover()


class WaitingScreen(Screen):
    def view(self) -> Waiting:
        return Waiting()


class SwitchingScreen(Screen):
    """Shows one of several screens. Only that one exists, so no other can go stale."""

    inner: Screen

    def __init__(self, services: Services, url: UrlPart) -> None:
        """A subclass calls `open_inner` once it is ready to make its first inner screen."""
        super().__init__(services, url)
        self.inner = WaitingScreen(services, url)
        self.inner_name = ""

    @abstractmethod
    def wanted_inner(self) -> str:
        """The name of the inner screen that the address asks for."""

    @abstractmethod
    def make_inner(self, name: str) -> Screen: ...

    @property
    def place(self) -> str:
        return f"{self.inner_name} {self.inner.place}"

    def handle(self, action: Action) -> None:
        if self.wanted_inner() == self.inner_name:
            self.inner.handle(action)
        if self.wanted_inner() != self.inner_name:
            self.open_inner()

    def open_inner(self) -> None:
        self.inner.leave()
        self.services.tasks.cancel_all()
        name = self.wanted_inner()
        self.inner = self.make_inner(name)
        self.inner_name = name
