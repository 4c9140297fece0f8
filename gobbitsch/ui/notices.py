"""The notices above a screen: what went wrong, and what is not saved or can't be read."""

from dataclasses import dataclass
from typing import NamedTuple

from gobbitsch.art.figures import icons
from gobbitsch.base.keys import Key
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.parts.backing_up import BackUp, back_up_button, download_backup
from gobbitsch.ui.screen import Screen, Services


@dataclass(frozen=True)
class CloseNotice(Action):
    pass


@dataclass(frozen=True)
class HideUnsaved(Action):
    pass


@dataclass(frozen=True)
class RetryJobs(Action):
    pass


class Notice(NamedTuple):
    """One notice. Its `kind` becomes a CSS class, and `details` is a traceback."""

    kind: str
    texts: tuple[str, ...]
    buttons: Buttons = ()
    details: str = ""


class Notices:
    """The notices of one screen. They start afresh when the page opens another."""

    def __init__(self, services: Services) -> None:
        self.details = ""
        self._services = services
        self._hides_unsaved = False

    def handle(self, action: Action, screen: Screen | None) -> None:
        services = self._services
        services.notice = ""
        self.details = ""
        match action:
            case CloseNotice():
                for key in self._set_aside(screen):
                    del services.store.set_aside_notes[key]
            case HideUnsaved():
                self._hides_unsaved = True
            case RetryJobs():
                services.tasks.retry_now()
            case BackUp():
                download_backup(services)

    def view(self, screen: Screen | None) -> tuple[Notice, ...]:
        notices = (self._unsaved(), self._unreadable(screen), self._stuck(), self._news(screen))
        return tuple(filter(None, notices))

    def _unsaved(self) -> Notice | None:
        services = self._services
        _ = services.translator
        refusal = services.store.refusal
        self._hides_unsaved &= bool(refusal)
        if not refusal or self._hides_unsaved:
            return None
        advice = _("Gobbitsch keeps it while it runs, and keeps trying.")
        buttons = [back_up_button(_), Button(_("Close"), HideUnsaved())]
        if services.is_pupils:
            advice = _("Tell your teacher.")
            del buttons[0]
        elif services.store.disk.is_in_browser:
            advice = _("It lasts only while this page is open.")
        text = " ".join([_("Your work isn’t saved yet."), refusal.reason(_), advice])
        return Notice("unsaved", (text,), tuple(buttons))

    def _unreadable(self, screen: Screen | None) -> Notice | None:
        services = self._services
        _ = services.translator
        unreadable = services.store.unreadable.items()
        error = next((error for key, error in unreadable if screen and screen.shows(key)), None)
        if not error:
            return None
        text = _("Some saved work can’t be read right now. It shows again as soon as it can.")
        cause = _("Tell your teacher.") if services.is_pupils else error.describe(_)
        return Notice("unreadable", (text, cause))

    def _stuck(self) -> Notice | None:
        _ = self._services.translator
        if not (loss := self._services.tasks.loss):
            return None
        text = " ".join([loss.reason(_), _("Gobbitsch tries again by itself.")])
        return Notice("stuck", (text,), (Button(_("Try again"), RetryJobs(), icons.again()),))

    def _news(self, screen: Screen | None) -> Notice | None:
        services = self._services
        _ = services.translator
        notes = services.store.set_aside_notes
        texts = [notes[key].describe(_) for key in self._set_aside(screen)]
        if services.notice:
            texts.append(services.notice)
        close = Button(_("Close"), CloseNotice())
        return Notice("news", tuple(texts), (close,), self.details) if texts else None

    def _set_aside(self, screen: Screen | None) -> list[Key]:
        """The screen's files that were set aside. Only the teacher is told of them."""
        if not screen or self._services.is_pupils:
            return []
        return [key for key in self._services.store.set_aside_notes if screen.shows(key)]
