"""A screen whose pages lie behind tabs. Each page is a screen itself."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from gobbitsch.ui.actions import Action
from gobbitsch.ui.address import UrlState
from gobbitsch.ui.controls import Buttons, options
from gobbitsch.ui.screen import Screen, Services


class TabEntry(NamedTuple):
    label: str
    open: Callable[[Services, UrlState], Screen]


class TabbedScreen(Screen):
    """Only the open page exists, so no other can go stale or give an answer away."""

    def __init__(
        self, services: Services, choices: UrlState, tabs: Mapping[str, TabEntry], usual: str = ""
    ) -> None:
        super().__init__(services, choices)
        self.tabs = tabs
        self._usual = usual or next(iter(tabs))
        self.open_tab()

    @property
    def place(self) -> str:
        return f"{self.tab} {self.page.place}"

    def handle(self, action: Action) -> None:
        if self._chosen_tab() == self.tab:
            self.page.handle(action)
        if self._chosen_tab() != self.tab:
            self.open_tab()

    def follow(self) -> None:
        self.page.follow()

    def recover(self) -> None:
        self.page.recover()

    def tab_buttons(self) -> Buttons:
        looks = {name: (tab.label, None) for name, tab in self.tabs.items()}
        return options(self.choices, "page", looks, self._usual)

    def _chosen_tab(self) -> str:
        return self.choices.one_of("page", self.tabs, self._usual)

    def open_tab(self) -> None:
        self.services.tasks.cancel_all()
        tab = self._chosen_tab()
        self.page = self.tabs[tab].open(self.services, self.choices.within(tab))
        self.tab = tab
