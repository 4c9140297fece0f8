"""A button that downloads a file. A link to a real file would be forbidden in the app."""

import base64
import re
from html import escape

from gobbitsch.art.figures import icons
from gobbitsch.widgets.parts import image


def file_name(title: str, suffix: str) -> str:
    """A name that every system takes, whatever the title holds."""
    words = re.findall(r"[^\W_]+", title.lower())
    stem = "-".join(dict.fromkeys(["gobbitsch", *words]))
    return stem[:60].rstrip("-") + suffix


def download_link(label: str, name: str = "", data: bytes = b"", media_type: str = "") -> str:
    """Without data, it is greyed out."""
    address = f"data:{media_type};base64,{base64.b64encode(data).decode()}"
    target = f'href="{address}" download="{escape(name)}"' if data else 'aria-disabled="true"'
    return f'<a class="gob-download" {target}>{image(icons.download())}{escape(label)}</a>'
