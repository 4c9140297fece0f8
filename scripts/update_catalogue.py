"""Bring the German catalogue in step with the code. New messages are left to be translated."""

import io
import re
from pathlib import Path
from typing import IO, Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po
from jinja2.ext import babel_extract

PACKAGE = Path(__file__).parent.parent / "gobbitsch"
GERMAN = PACKAGE / "base" / "locale" / "de.po"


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


def german() -> Catalog:
    with GERMAN.open("rb") as file:
        return read_po(file)


def main() -> None:
    catalogue = german()
    catalogue.update(messages_in_code(), no_fuzzy_matching=True, update_creation_date=False)
    with GERMAN.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    for message in catalogue:
        if not message.string or "" in (message.string if message.pluralizable else ()):
            print("To translate:", message.id)


if __name__ == "__main__":
    main()
