"""A button that opens a text file from the user's device."""

from collections.abc import Callable, Sequence
from html import escape

from anywidget import AnyWidget
from traitlets import Int, Unicode

from gobbitsch.art.figures import tool_icons
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.files import LARGEST_TEXT_FILE, decode
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.parts import image
from gobbitsch.widgets.scripts import script


class Opener(AnyWidget):
    """`FileUpload` would send a file of any size, and shows a counter that means nothing here."""

    _esm = script("opener")
    face = Unicode().tag(sync=True)
    accept = Unicode().tag(sync=True)
    limit = Int().tag(sync=True)

    def __init__(
        self,
        label: str,
        accept: str,
        guard: Guard,
        read: Callable[[str, str], None],
        limit: int = LARGEST_TEXT_FILE,
    ) -> None:
        """`read` gets the file's text and name. Its refusals are shown with that name."""
        face = f"{image(tool_icons.folder())}<span>{escape(label)}</span>"
        super().__init__(face=face, accept=accept, limit=limit)
        self._guard, self._read = guard, read
        self.add_class("gob-opener")
        self.on_msg(self._arrived)

    def take(self, name: str, data: bytes) -> None:
        def read() -> None:
            try:
                self._read(decode(data, self.limit), name)
            except GobbitschError as error:
                raise error.at(file=name) from None

        self._guard.wrap(read)()

    def _arrived(self, _self: object, file: dict[str, str], buffers: Sequence[memoryview]) -> None:
        self.take(file["name"], b"".join(buffers))
