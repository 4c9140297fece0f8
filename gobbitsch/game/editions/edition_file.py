"""The edition file, described in docs/formats.md."""

import dataclasses
import json
import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any

import tomli_w

from gobbitsch.base.checks import check_format
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.game.board import Board
from gobbitsch.game.editions.look import (
    CLASSIC_LOOK,
    LONGEST_TITLE,
    EditionError,
    Look,
    TeamLook,
    one_line,
)
from gobbitsch.game.grid import LONGEST_TEXT, read_grid
from gobbitsch.game.rules import RULES, Rules, changed_rules
from gobbitsch.game.special.fields import SPECIAL_KEYS
from gobbitsch.game.terms import TEAMS, Face

FORMAT = 1
_TOP_KEYS = ("format", "title", "fields", *SPECIAL_KEYS, "rules", "look")
_LOOKS_LIKE_TOML = re.compile(r"^[^\S\n]*((format|fields|title)\s*=|\[(rules|look))", re.M | re.I)
_MOST_DOTS = 100  # This is for one line. tomllib's work grows with the square of a key's parts.
_DOT_IN_A_KEY = re.compile(r"""[\w"'-][ \t]*\.""")
_DEEPEST = 8

Parts = tuple[Board, Rules, str, Look]
Settings = dict[str, Any]


def is_toml(text: str, *, named_so: bool) -> bool:
    """Whether the text is an edition file and not a bare grid. `named_so` means a .toml name."""
    return bool(_LOOKS_LIKE_TOML.search(text)) or (named_so and "=" in text)


def read_parts(text: str) -> Parts:
    """Read the board, the rules, the title and the look from an edition file's text."""
    if len(text) > LONGEST_TEXT:
        raise EditionError(
            N_("The text is too long. The limit is {limit} characters."), limit=LONGEST_TEXT
        )
    # Text that is pasted from a web page brings no-break spaces.
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\xa0", " ")
    _check_keys_are_short(text)
    top = _parse(text)
    with _naming_the_line(text):
        _check_size(top, 0)
        check_format(top.get("format", FORMAT), FORMAT)
        _check_section(top, _TOP_KEYS)
        with _inside("rules"):
            rules = _rules(top.get("rules", {}))
        with _inside("look"):
            look = _look(top.get("look", {}))
        title = one_line(top.get("title", ""), LONGEST_TITLE, "title")
    rows = _rows(top.get("fields"), look, text)
    with _naming_the_line(text):
        board = Board(rows, **{key: top[key] for key in SPECIAL_KEYS if key in top})
    return board, rules, title, look


def write_parts(board: Board, rules: Rules, title: str, look: Look) -> str:
    """Write an edition file's text.

    Default values are left out, so that an older release opens every edition that it can play.
    """
    head = tomli_w.dumps({"format": FORMAT, "title": title})
    sections = {
        "rules": changed_rules(rules),
        "look": _differences(asdict(look), asdict(CLASSIC_LOOK)),
    }
    tail = tomli_w.dumps({name: section for name, section in sections.items() if section})
    # tomli_w would give each field a line of its own. JSON writes these lists as TOML does.
    special = "".join(f"{k} = {json.dumps(part)}\n" for k, part in board.special.by_key().items())
    return f'{head}fields = """\n{board.grid_text}\n"""\n{special}\n{tail}'.rstrip() + "\n"


def _differences(section: Settings, usual: Settings) -> Settings:
    return {
        key: _differences(value, usual[key]) if isinstance(value, dict) else value
        for key, value in section.items()
        if value != usual[key]
    }


def _check_keys_are_short(text: str) -> None:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.lstrip().startswith("#") and len(_DOT_IN_A_KEY.findall(line)) > _MOST_DOTS:
            raise EditionError(N_("This has too many parts inside each other.")).at(line=number)


def _check_size(value: object, depth: int) -> None:
    """Refuse a value that is so large or so deeply nested that an error couldn't quote it."""
    if isinstance(value, int) and value.bit_length() > 64:
        raise EditionError(N_("This number is far too large."))
    if depth > _DEEPEST:
        raise EditionError(N_("This has too many parts inside each other."))
    if isinstance(value, list):
        for item in value:
            _check_size(item, depth + 1)
    if isinstance(value, dict):
        for key, item in value.items():
            with _inside(key):
                _check_size(item, depth + 1)


def _parse(text: str) -> Settings:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        reason, _, where = str(error).partition(" (at ")
        line = int(found[1]) if (found := re.match(r"line (\d+)", where)) else None
        if line and re.search("[“”„‘’]", text.split("\n")[line - 1]):  # noqa: RUF001
            cause = N_('Write straight quotation marks (") instead of curly ones.')
        else:
            cause = N_("This is not valid TOML ({reason}).")
        raise EditionError(cause, reason=reason).at(line=line) from error


def _check_section(section: object, keys: Collection[str]) -> Settings:
    if not isinstance(section, dict):
        raise EditionError(N_("This must be a table with the keys {keys}."), keys=", ".join(keys))
    for key in section:
        if key in keys:
            continue
        if key in RULES:
            raise EditionError(N_("This is a house rule. Put it under [rules].")).at(key=key)
        if key in _TOP_KEYS:
            raise EditionError(N_("This belongs at the top, before the first [section].")).at(
                key=key
            )
        error = EditionError(N_("There is no setting “{key}” here."), key=key)
        raise error.at(key=key if key.isprintable() else None).suggesting(key, keys)
    return section


def _rules(section: object) -> Rules:
    rules = dict(_check_section(section, RULES))
    if isinstance(die := rules.get("die"), str):
        rules["die"] = die.strip().lower()
    return Rules(**rules)


def _look(section: object) -> Look:
    changes = dict(_check_section(section, ("colours", "squig", *TEAMS)))
    for team in TEAMS:
        with _inside(team):
            own = _check_section(
                changes.get(team, {}), [each.name for each in dataclasses.fields(TeamLook)]
            )
            changes[team] = replace(CLASSIC_LOOK.team(team), **own)
    return replace(CLASSIC_LOOK, **changes)


def _rows(fields: object, look: Look, text: str) -> tuple[tuple[Face, ...], ...]:
    start = _line_of("fields", text)
    if not isinstance(fields, str):
        cause = N_('The board goes here as text, such as fields = "1234/5612/3456/1234".')
        raise EditionError(cause).at(key="fields", line=start)
    try:
        grid = read_grid(fields, look.colours)
        if grid.title:
            raise EditionError(N_("“{text}” is not a row of faces."), text=grid.title).at(line=1)
    except GobbitschError as error:
        row = error.place.line
        if start and row and re.search(r"""fields\s*=\s*("{3}|'{3})\n""", text):
            error.at(line=start + row)
        raise error.at(key="fields") from None
    return grid.rows


@contextmanager
def _naming_the_line(text: str) -> Iterator[None]:
    """Add to any refusal the line of the text in which its key is written."""
    try:
        yield
    except GobbitschError as error:
        error.at(line=_line_of(error.place.key, text))
        raise


@contextmanager
def _inside(section: str) -> Iterator[None]:
    """Put the table's name before the key of any refusal."""
    try:
        yield
    except GobbitschError as error:
        error.at(key=".".join(filter(None, (section, error.place.key))))
        raise


def _line_of(dotted_key: str | None, text: str) -> int | None:
    """Where a key is written. tomllib keeps no places, so each part is searched after the last."""
    offset = None
    for key in dotted_key.split(".") if dotted_key else ():
        pattern = re.compile(rf"(?:^|[\[{{,.])[ \t]*({re.escape(key)})[ \t]*[=\].]", re.M)
        if not (found := pattern.search(text, offset or 0)):
            return None
        offset = found.end(1)
    return None if offset is None else text.count("\n", 0, offset) + 1
