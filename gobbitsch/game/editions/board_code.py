"""An edition as a code that can be passed on, described in docs/formats.md."""

import base64
import re
import zlib

from gobbitsch.base.checks import check_format
from gobbitsch.base.errors import N_
from gobbitsch.base.files import LARGEST_TEXT_FILE, decode
from gobbitsch.game.editions.edition import Edition, read_edition, write_edition
from gobbitsch.game.editions.edition_file import is_toml
from gobbitsch.game.editions.look import EditionError

FORMAT = 1
# Only letters and digits, since chat programs read dashes and underscores as markup.
_CODE = re.compile(r"gobbitsch(\d{1,3})x([a-z2-7]*)", re.IGNORECASE | re.ASCII)


def write_code(edition: Edition) -> str:
    data = zlib.compress(write_edition(edition).encode(), 9)
    whole_groups = data + bytes(-len(data) % 5)  # This pads it, so text after it is harmless.
    return f"gobbitsch{FORMAT}x{base64.b32encode(whole_groups).decode().lower()}"


def holds_a_code(text: str) -> bool:
    return bool(_CODE.search(text)) and not is_toml(text, named_so=False)


def read_code(text: str) -> Edition:
    """Read the edition from a code or a link, even if a chat program broke it into lines."""
    found = _CODE.search("".join(text.split()))
    if not found:
        raise EditionError(N_("This is not a board’s link or code."))
    check_format(int(found[1]), FORMAT)
    letters = found[2][: len(found[2]) // 8 * 8]
    unpacker = zlib.decompressobj()
    damaged = EditionError(N_("This code is damaged, or its end is missing. Copy all of it."))
    try:
        data = unpacker.decompress(base64.b32decode(letters, casefold=True), LARGEST_TEXT_FILE + 1)
    except zlib.error:
        raise damaged from None
    if not unpacker.eof and len(data) <= LARGEST_TEXT_FILE:
        raise damaged
    return read_edition(decode(data), ".toml")
