import base64
import re

import pytest

import gobbitsch
from gobbitsch.widgets.download import file_name


def offered(shop):
    found = re.search(r'href="data:application/pdf;base64,([^"]*)"', shop._download.value)
    return found and base64.b64decode(found[1])


def test_the_download_is_what_print_kit_makes(tmp_path):
    shop = gobbitsch.print_shop(lang="en")
    form = shop._form
    form.lang.buttons["de"].button.click()
    form.parts.buttons["rules"].button.click()
    form.pairs.value = 3
    only = "board,tokens,die,pictures"
    gobbitsch.print_kit(None, tmp_path / "kit.pdf", only=only, lang="de", pairs=3)
    assert offered(shop) == (tmp_path / "kit.pdf").read_bytes()


def test_with_no_part_there_is_a_notice_and_nothing_to_download():
    shop = gobbitsch.print_shop()
    shop._form.parts.tick({"die"})
    shop._form.parts.buttons["die"].button.click()
    assert "at least one part" in shop._guard.notice.value
    assert offered(shop) is None


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("", "gobbitsch.pdf"),
        ("Mias Höhle", "gobbitsch-mias-höhle.pdf"),
        ('../"<b>\\CON:', "gobbitsch-b-con.pdf"),
    ],
)
def test_any_title_makes_a_plain_file_name(title, name):
    assert file_name(title, ".pdf") == name
