"""Bring the German catalogue in step with the code. New messages are left to be translated."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parent.parent / "gobbitsch"
GERMAN = PACKAGE / "base" / "locale" / "de.po"


def messages_in_code() -> Catalog:
    """Each message with the files that use it. Line numbers would change with every edit."""
    found = Catalog()
    for file, _line, message, _comments, _context in extract_from_dir(PACKAGE):
        found.add(message, locations=[(file, 0)])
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
