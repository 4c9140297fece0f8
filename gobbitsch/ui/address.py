"""Where a page is: a screen, and the choices made on it. A reload needs nothing but this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import parse_qsl, urlencode

HOME = ""


@dataclass
class Address:
    screen: str = HOME
    values: dict[str, str] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str) -> Self:
        """
        >>> Address.parse("play?speed=fast")
        Address(screen='play', values={'speed': 'fast'})
        """
        screen, _mark, query = text.partition("?")
        values = dict(parse_qsl(query, keep_blank_values=True))
        values.pop("token", None)
        return cls(screen, values)

    def __str__(self) -> str:
        return f"{self.screen}?{urlencode(self.values)}".removesuffix("?")

    def change(self, texts: Mapping[str, str | None]) -> None:
        """Set these keys, and drop those whose text is None."""
        for key, text in texts.items():
            if text is None:
                self.values.pop(key, None)
            else:
                self.values[key] = text
