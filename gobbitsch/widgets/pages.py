"""Pages behind tabs."""

from collections.abc import Callable, Mapping

from ipywidgets import Box, DOMWidget

from gobbitsch.art.figures.squig import squig
from gobbitsch.widgets.parts import Choice, html, image, show, styled


class Pages(Box):  # type: ignore[misc]
    """Each is made when it is first opened, and gets the classes gob-leaf and gob-leaf-NAME."""

    def __init__(
        self,
        pages: Mapping[str, tuple[str, Callable[[], DOMWidget]]],
        on_turn: Callable[..., None],
    ) -> None:
        self._makers = {name: make for name, (_label, make) in pages.items()}
        labels = {name: (label, None) for name, (label, _make) in pages.items()}
        self.tabs = Choice(labels, next(iter(pages)), on_turn, "gob-plain gob-tabs")
        for name, tab in self.tabs.buttons.items():
            tab.add_class(f"gob-tab-{name}")
        self.made: dict[str, DOMWidget] = {}
        self._waiting = html("gob-waiting", image(squig()))
        super().__init__([self._waiting])
        self.add_class("gob-pages")

    @property
    def following(self) -> str | None:
        names = [*self._makers, None]
        return names[names.index(self.tabs.chosen) + 1]

    def show_chosen(self) -> DOMWidget:
        name = self.tabs.chosen
        for other, page in self.made.items():  # first, since a table takes a moment to make
            show(page, other == name)
        if name not in self.made:
            self.made[name] = styled(self._makers[name](), f"gob-leaf gob-leaf-{name}")
            self.children = [self._waiting, *self.made.values()]
        return self.made[name]
