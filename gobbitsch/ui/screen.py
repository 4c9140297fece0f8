"""A screen, and all that it is given."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar

from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store
from gobbitsch.base.translator import Translator
from gobbitsch.ui.actions import Action, Go
from gobbitsch.ui.address import Address, UrlState
from gobbitsch.ui.effects import Effect
from gobbitsch.ui.tasks import Clock, Tasks


@dataclass
class Device:
    """What the browser has said about itself."""

    calm: bool = False  # the system asks for reduced motion
    has_voice: bool = False
    muted: bool = False
    reads_aloud: bool = False


@dataclass
class Services:
    """`effects` and `notice` go out with the next view."""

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
    def choices(self) -> UrlState:
        return UrlState(self.address)

    def go(self, screen: str, **values: str) -> Go:
        return Go(screen, address=str(Address(screen, self.address.lasting() | values)))


@dataclass(frozen=True)
class View:
    """All that a template shows."""

    template: ClassVar[str]


@dataclass(frozen=True)
class Waiting(View):
    template: ClassVar = "ui/templates/waiting.html"


class Screen(ABC):
    """What the user chose is in `choices`, and what the user made is in the store.

    So a screen that is made again from its address goes on where the last one was.
    """

    follows_after: ClassVar[float] = 0  # seconds, in which other pages' changes are gathered

    def __init__(self, services: Services, choices: UrlState) -> None:
        self.services = services
        self.choices = choices
        self._ = services.translator

    @abstractmethod
    def view(self) -> View: ...

    def handle(self, action: Action) -> None:  # noqa: B027 (choices alone need no handling)
        """`Choose` and `Write` have already changed the choices when they arrive here."""

    @property
    def title(self) -> str:
        return ""

    @property
    def place(self) -> str:
        """When this changes, the browser's Back gets a new step."""
        return ""

    def shows(self, key: Key) -> bool:
        """Whether the view must follow when another page changes this file."""
        return False

    def follow(self) -> None:  # noqa: B027 (most read the store in `view`)
        """Such a file has changed."""

    def recover(self) -> None:  # noqa: B027 (most have nothing under way)
        """Come to rest after an error."""
