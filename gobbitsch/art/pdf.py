"""Draws pictures through reportlab. Each picture is stored once, however often it is used."""

from functools import cache, lru_cache

from reportlab import rl_config
from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from gobbitsch.art.lettering import Font, runs
from gobbitsch.art.palette import BLACK, channels
from gobbitsch.art.paths import Path
from gobbitsch.art.scene import Group, Node, Picture, Shape, Text, in_outline, pictures_in
from gobbitsch.art.text import left_end

# Encoding the streams as ASCII would take a third of the time, and only make the files larger.
rl_config.useA85 = False

_ROUND = 1
_PATH_OPERATORS = {"M": "m", "L": "l", "C": "c"}
_PAINT_OPERATORS = {  # The keys say whether a path is filled, and whether it is stroked.
    (False, False): "n",
    (False, True): "S",
    (True, False): "f",
    (True, True): "B",
}


@cache
def font_name(font: Font) -> str:
    """Register a font with reportlab, which then embeds it, and give its name there."""
    name = f"gobbitsch-{font.name}"
    pdfmetrics.registerFont(TTFont(name, str(font.file)))
    return name


class PdfPainter:
    """Paints in the canvas's current coordinates, in which y must grow downwards.

    It writes the PDF operators for groups and shapes itself, since the canvas's methods take
    several times as long. `texts` has all that were painted, in order.
    """

    def __init__(self, canvas: Canvas, *, outline: bool) -> None:
        self._canvas = canvas
        self._write = canvas.addLiteral
        self._outline = outline
        self._forms: dict[Picture, str] = {}
        self._opacities: set[int] = set()
        self.texts: dict[Text, None] = {}

    def paint(self, picture: Picture) -> None:
        self._canvas.doForm(self._form(picture))

    def _form(self, picture: Picture) -> str:
        """Store a picture in the PDF, unless it is there already, and give its name."""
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
        self._write("q")
        if group.transform:
            self._write(f"{fp_str(group.transform)} cm")
        if group.clip:
            self._write(f"{_path(group.clip)} W n")
        for child in group.children:
            self._draw(child)
        self._write("Q")

    def _draw_shape(self, shape: Shape) -> None:
        must_restore = shape.opacity < 1 or shape.dash
        if must_restore:
            self._write(f"q\n[{fp_str(shape.dash)}] 0 d")
        if shape.opacity < 1:
            percent = round(100 * shape.opacity)
            self._opacities.add(percent)
            self._write(f"/Opacity{percent} gs")
        if shape.fill:
            self._write(f"{_colour(shape.fill)} rg")
        if shape.stroke:
            self._write(f"{_colour(shape.stroke)} RG\n{fp_str(shape.width)} w")
        self._write(_path(shape.path))
        self._write(_PAINT_OPERATORS[bool(shape.fill), bool(shape.stroke)])
        if must_restore:
            self._write("Q")

    def _draw_text(self, text: Text) -> None:
        self.texts[text] = None
        line = self._canvas.beginText()
        line.setTextTransform(1, 0, 0, -1, left_end(text), text.y)
        line.setFillColor(channels(BLACK if self._outline else text.fill))
        for font, run in runs(text.text, text.bold):
            line.setFont(font_name(font), text.size)
            line.textOut(run)
        self._canvas.drawText(line)


@lru_cache(maxsize=4096)
def _path(path: Path) -> str:
    segments = (
        f"{' '.join(map(_number, values))} {_PATH_OPERATORS[letter]}" if values else "h"
        for letter, values in path
    )
    return "n " + " ".join(segments)


@lru_cache(maxsize=4096)
def _number(value: float) -> str:
    return str(fp_str(round(value, 2)))


@lru_cache(maxsize=256)
def _colour(colour: str) -> str:
    return str(fp_str(channels(colour)))
