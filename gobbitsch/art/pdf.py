"""Draws pictures through reportlab. Each picture is stored once, however often it is used."""

from reportlab.lib.colors import HexColor
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from gobbitsch.art.lettering import Font, runs
from gobbitsch.art.paths import Path
from gobbitsch.art.scene import Group, Node, Picture, Shape, Text, in_outline, pictures_in
from gobbitsch.art.text import left_end

_ROUND = 1


def font_name(font: Font) -> str:
    """The name under which reportlab knows a font, and embeds it."""
    name = f"gobbitsch-{font.name}"
    if name not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(TTFont(name, str(font.file)))
    return name


class PdfPainter:
    """Paints in the canvas's current coordinates, in which y must grow downwards."""

    def __init__(self, canvas: Canvas, *, outline: bool) -> None:
        self._canvas = canvas
        self._outline = outline
        self._forms: dict[Picture, str] = {}
        self._opacities: set[int] = set()
        self.texts: dict[Text, None] = {}  # all that were painted, in order

    def paint(self, picture: Picture) -> None:
        self._canvas.doForm(self._form(picture))

    def _form(self, picture: Picture) -> str:
        if picture not in self._forms:
            inner = [self._form(part) for part in pictures_in(picture.scene)]
            name = self._forms[picture] = f"P{len(self._forms)}"
            box = picture.box
            self._opacities = set()
            self._canvas.beginForm(name, box.x, box.y, box.right, box.bottom)
            self._canvas.setLineCap(_ROUND)
            self._canvas.setLineJoin(_ROUND)
            self._draw(picture.scene)
            self._canvas.endForm(Resources=self._resources(inner))
        return self._forms[picture]

    def _resources(self, forms: list[str]) -> pdfdoc.PDFResourceDictionary:
        """A PDF form's resources. reportlab's own lack opacities, so shadows would print black."""
        resources = pdfdoc.PDFResourceDictionary()
        resources.basicFonts()
        resources.basicProcs()
        names = map(pdfdoc.xObjectName, forms)
        resources.XObject = {name: pdfdoc.PDFObjectReference(name) for name in names}
        resources.ExtGState = {
            f"Opacity{percent}": pdfdoc.PDFDictionary({"ca": percent / 100, "CA": percent / 100})
            for percent in sorted(self._opacities)
        }
        return resources

    def _draw(self, node: Node) -> None:
        match node:
            case Picture():
                self._canvas.doForm(self._forms[node])
            case Group():
                self._draw_group(node)
            case Text():
                self._draw_text(node)
            case Shape():
                if shape := in_outline(node) if self._outline else node:
                    self._draw_shape(shape)

    def _draw_group(self, group: Group) -> None:
        canvas = self._canvas
        canvas.saveState()
        if group.transform:
            canvas.transform(*group.transform)
        if group.clip:
            canvas.clipPath(self._path(group.clip), stroke=0, fillMode=FILL_NON_ZERO)
        for child in group.children:
            self._draw(child)
        canvas.restoreState()

    def _draw_shape(self, shape: Shape) -> None:
        canvas = self._canvas
        special = shape.opacity < 1 or shape.dash
        if special:
            canvas.saveState()
            canvas.setDash(list(shape.dash))
        if shape.opacity < 1:
            self._opacities.add(percent := round(100 * shape.opacity))
            canvas.addLiteral(f"/Opacity{percent} gs")
        if shape.fill:
            canvas.setFillColor(HexColor(shape.fill).rgb())
        if shape.stroke:
            canvas.setStrokeColor(HexColor(shape.stroke).rgb())
            canvas.setLineWidth(shape.width)
        stroked = int(bool(shape.stroke))
        filled = int(bool(shape.fill))
        canvas.drawPath(self._path(shape.path), stroked, filled, FILL_NON_ZERO)
        if special:
            canvas.restoreState()

    def _draw_text(self, text: Text) -> None:
        self.texts[text] = None
        line = self._canvas.beginText()
        line.setTextTransform(1, 0, 0, -1, left_end(text), text.y)
        line.setFillColor(HexColor("#000000" if self._outline else text.fill).rgb())
        for font, run in runs(text.text, text.bold):
            line.setFont(font_name(font), text.size)
            line.textOut(run)
        self._canvas.drawText(line)

    def _path(self, path: Path) -> PDFPathObject:
        traced = self._canvas.beginPath()
        for letter, exact in path:
            values = [round(value, 2) for value in exact]
            match letter:
                case "M":
                    traced.moveTo(*values)
                case "L":
                    traced.lineTo(*values)
                case "C":
                    traced.curveTo(*values)
                case _:
                    traced.close()
        return traced
