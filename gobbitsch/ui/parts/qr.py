"""QR codes."""

import io
from functools import lru_cache

from gobbitsch.ui.media import Medium, file_medium


@lru_cache(maxsize=16)
def qr_code(url: str) -> Medium:
    import segno

    png = io.BytesIO()
    segno.make_qr(url).save(png, kind="png", scale=10)
    return file_medium("image/png", png.getvalue())
