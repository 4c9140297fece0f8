"""Bring each catalogue in step with the code. New messages are left to be translated."""

import io
import re
from pathlib import Path
from typing import IO, Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po
from jinja2.ext import babel_extract

PACKAGE = Path(__file__).parent.parent / "gobbitsch"
CATALOGUES = sorted((PACKAGE / "base" / "locale").glob("*.po"))


def _in_template(file: IO[bytes], keywords: Any, comment_tags: Any, options: Any) -> Any:
    """Extract a template's messages. Jinja's own extractor would miss the translator's methods."""
    text = re.sub(rb"\b_\.(?=[np]gettext)", b"", file.read())
    return babel_extract(io.BytesIO(text), keywords, comment_tags, options)


def messages_in_code() -> Catalog:
    """Each message with the files that use it. Line numbers would change with every edit."""
    found = Catalog()
    sources: list[Any] = [("**.py", "python"), ("**.html", _in_template)]
    for file, _line, message, _comments, sense in extract_from_dir(PACKAGE, sources):
        found.add(message, locations=[(file, 0)], context=sense)
    return found


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def update(path: Path, in_code: Catalog) -> None:
    catalogue = read_catalogue(path)
    catalogue.update(in_code, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    for message in catalogue:
        if not message.string or "" in (message.string if message.pluralizable else ()):
            print(f"To translate in {path.name}:", message.id)


def main() -> None:
    in_code = messages_in_code()
    for path in CATALOGUES:
        update(path, in_code)


if __name__ == "__main__":
    main()
