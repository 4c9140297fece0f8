import sys
from concurrent.futures import ThreadPoolExecutor

from gobbitsch.art.lettering import FONTS, Font


def test_two_jobs_can_be_the_first_to_use_a_font():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        font = Font(FONTS / "Nunito-Black.ttf")
        with ThreadPoolExecutor(4) as threads:
            outlines = list(threads.map(font.outline, "GGGG", [10] * 4))
    finally:
        sys.setswitchinterval(usual)
    assert outlines == [font.outline("G", 10)] * 4
