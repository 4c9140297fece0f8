"""A screen that shows one of several screens, each behind a tab."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gobbitsch.ui.controls import Buttons, options
from gobbitsch.ui.screen import Screen, Services, SwitchingScreen
from gobbitsch.ui.url_state import UrlPart


class TabEntry(NamedTuple):
    label: str
    open: Callable[[Services, UrlPart], Screen]


@dataclass(frozen=True)
class TabChoice:
    page: str


class TabbedScreen(SwitchingScreen):
    """Each tab has a part of the address to itself, which stays while another tab is open."""

    def __init__(
        self, services: Services, url: UrlPart, tabs: Mapping[str, TabEntry], usual: str = ""
    ) -> None:
        super().__init__(services, url)
        self.tabs = tabs
        self.tab_choice = url.state(TabChoice(usual or next(iter(tabs))))
        self.open_inner()

    def tab_buttons(self) -> Buttons:
        looks = {name: (tab.label, None) for name, tab in self.tabs.items()}
        return options(self.tab_choice, "page", looks)

    def wanted_inner(self) -> str:
        return str(self.tab_choice.value("page", self.tabs))

    def make_inner(self, name: str) -> Screen:
        return self.tabs[name].open(self.services, self.url.within(name))
