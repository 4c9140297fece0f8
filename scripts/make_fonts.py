"""Rebuild gobbitsch/art/fonts from the variable Nunito: pip install fontpkg-nunito first.

reportlab prints a variable font in its thinnest weight, and making a fixed weight takes
seconds, so the two weights that we use are kept in the package.
"""

from importlib.resources import files
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

FONTS = Path(__file__).parent.parent / "gobbitsch" / "art" / "fonts"
WEIGHTS = {"Nunito-SemiBold": 600, "Nunito-Black": 900}
LATIN = [*range(0x20, 0x180), *range(0x2010, 0x2027)]


def main() -> None:
    package = files("fontpkg_nunito")
    (FONTS / "OFL.txt").write_bytes((package / "LICENSE").read_bytes())
    for name, weight in WEIGHTS.items():
        variable = TTFont(str(package / "files" / "Nunito[wght].ttf"), recalcTimestamp=False)
        font = instantiateVariableFont(variable, {"wght": weight}, updateFontNames=True)
        font.save(FONTS / f"{name}.ttf")
        # The screen's copy travels inside every table's style sheet, so it is kept small.
        subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern"]))
        subsetter.populate(unicodes=LATIN)
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(FONTS / f"{name}.woff")


if __name__ == "__main__":
    main()
