"""What all pages of the workshop share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.designer.draft import Design, Draft
from gobbitsch.game.edition import Edition
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.parts import PictureButton, button


@dataclass
class Bench:
    draft: Draft
    words: Translator
    guard: Guard
    watchers: list[Callable[[], None]] = field(default_factory=list)

    def change(self, design: Design, *, typing: str | None = None) -> None:
        self.draft.change(design, typing=typing)
        self.changed()

    def edit(self, edition: Edition, *, typing: str | None = None) -> None:
        self.change(self.draft.design.with_edition(edition), typing=typing)

    def changed(self) -> None:
        """Saving comes last: if it fails, there is a notice, and the work goes on."""
        for watcher in self.watchers:
            watcher()
        self.draft.save()

    def button(
        self, css: str, label: str, action: Callable[[], object], picture: Picture | None = None
    ) -> PictureButton:
        return button(css, self.guard.wrap(action), label, picture)
