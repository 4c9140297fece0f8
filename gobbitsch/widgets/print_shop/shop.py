"""The print shop: joins the options to the preview and the download."""

import asyncio
from html import escape

from ipywidgets import Box

from gobbitsch.base.translator import Translator
from gobbitsch.game.edition import Edition
from gobbitsch.printing.kit import make_kit
from gobbitsch.widgets.download import download_link, file_name
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.parts import box, html, styled, switch_class
from gobbitsch.widgets.preview import Preview
from gobbitsch.widgets.print_shop.order_form import OrderForm
from gobbitsch.widgets.style import style_sheet
from gobbitsch.widgets.usher import Usher

_TYPING = 0.3  # seconds in which the next change may still come


class PrintShop(Box):  # type: ignore[misc]
    """The widget that `gobbitsch.print_shop` returns. None of its attributes is public."""

    def __init__(self, edition: Edition, _: Translator) -> None:
        self._ = _
        self._guard = guard = Guard(_)
        self._form = OrderForm(edition, _, guard.wrap(self._changed))
        self._preview = Preview(_, guard.wrap)
        self._download, self._warnings = html(""), html("gob-warnings")
        heading = html("gob-title", "<h2>{}</h2>".format(_("Print, cut out, play")))
        side = box(
            "gob-stack gob-order",
            heading,
            self._form,
            box("gob-get", self._warnings, self._download),
        )
        layout = box("gob-layout", self._preview, side)
        super().__init__([html("gob-hidden", style_sheet("shop")), Usher(_), guard.notice, layout])
        styled(self, "gob gob-shop")
        self._make()

    def offer(self, edition: Edition) -> None:
        self._form.offer(edition)

    def _changed(self) -> None:
        """Until the new kit is made, nobody can download the old one by mistake."""
        _ = self._
        self._download.value = download_link(_("Download the PDF"))
        switch_class(self, "gob-stale", True)
        if self._guard.can_animate:
            self._guard.start(self._make_soon())
        else:
            self._make()

    async def _make_soon(self) -> None:
        await asyncio.sleep(_TYPING)
        self._make()

    def _make(self) -> None:
        _, edition = self._, self._form.edition()
        kit = make_kit(edition, self._form.order(), Translator(self._form.lang.chosen))
        self._preview.show(kit)
        self._warnings.value = "".join(f'<p role="alert">{escape(w)}</p>' for w in kit.warnings)
        name = file_name(edition.title, ".pdf")
        self._download.value = download_link(
            _("Download the PDF"), name, kit.pdf, "application/pdf"
        )
        switch_class(self, "gob-stale", False)
