"""Makes the widget that it sits in work by keyboard and with a screen reader."""

from anywidget import AnyWidget
from traitlets import Bool, Unicode

from gobbitsch.base.translator import Translator
from gobbitsch.widgets.scripts import script
from gobbitsch.widgets.stage import repaint_all


class Usher(AnyWidget):
    """`calm` is true where the user has asked the system for reduced motion."""

    _esm = script("usher")
    lang = Unicode().tag(sync=True)
    calm = Bool(False).tag(sync=True)

    def __init__(self, _: Translator) -> None:
        super().__init__(lang=_.lang)
        self.add_class("gob-hidden")
        self.on_msg(lambda *_: repaint_all())  # it speaks only after a gap in the network
