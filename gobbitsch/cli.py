"""The `gobbitsch` command."""

import argparse
import io
import json
import sys
import warnings
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path

from gobbitsch.api.games import simulate
from gobbitsch.api.paper import print_kit, print_lessons
from gobbitsch.base.checks import file_path
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.computer.simulation.plan import FIRSTS, ROUND_LIMIT
from gobbitsch.game.editions.edition import as_edition
from gobbitsch.game.rules import DICE, read_rule
from gobbitsch.game.terms import TEAMS
from gobbitsch.lessons.paper.options import LEVELS, UNIT_PARTS
from gobbitsch.printing.options import INKS, KIT_PAPERS, PARTS, TOKENS

INTERRUPTED = 130
_JSON_KEYS = (
    "games",
    "south_by_goeffel",
    "south_by_last_goblin",
    "north_by_goeffel",
    "north_by_last_goblin",
    "unfinished",
    "mean_rounds",
    "steps",
    "seconds",
)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):  # An old console can't encode every name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = _parser(Translator()).parse_args(argv)
    _ = Translator(arguments.lang)
    try:
        arguments.run(arguments, _)
    except GobbitschError as error:
        print(error.describe(_), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _parser(_: Translator) -> argparse.ArgumentParser:
    language = argparse.ArgumentParser(add_help=False)
    language.add_argument("--lang", choices=LANGUAGES, help=_("default: the system’s language"))
    server = argparse.ArgumentParser(add_help=False)
    server.add_argument("--port", type=int, metavar="N", help=_("default: a free one"))
    server.add_argument("--no-browser", action="store_true", help=_("only show the address"))
    file = argparse.ArgumentParser(add_help=False)
    file.add_argument(
        "file",
        nargs="?",
        type=_path,
        metavar="FILE",
        help=_("an edition or a grid; default: the classic game"),
    )

    # No abbreviations: a flag that is added later must not break one that worked.
    parser = argparse.ArgumentParser(
        "gobbitsch", description=_("The hunt for the golden Göffel"), allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"gobbitsch {version('gobbitsch')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, purpose: str, *parents: argparse.ArgumentParser
    ) -> argparse.ArgumentParser:
        return commands.add_parser(
            name,
            help=purpose,
            description=purpose,
            parents=[*parents, language],
            allow_abbrev=False,
        )

    play = command("play", _("open the game in the browser"), file, server)
    play.add_argument(
        "--host",
        metavar="ADDRESS",
        help=_("let tablets in: this computer’s address in your network, or 0.0.0.0 for all"),
    )
    play.add_argument(
        "--new-link", action="store_true", help=_("end the links that were given out before")
    )
    play.set_defaults(run=_play)

    lab = command("lab", _("open the notebooks in JupyterLab"), server)
    lab.add_argument(
        "folder",
        nargs="?",
        type=_path,
        default=Path("~/gobbitsch-notebooks"),
        metavar="FOLDER",
        help=_("where your copies are kept; default: ~/gobbitsch-notebooks"),
    )
    lab.set_defaults(run=_lab)

    folder = argparse.ArgumentParser(add_help=False)
    folder.add_argument("folder", type=_path, metavar="FOLDER", help=_("a new or an empty one"))
    site = command("site", _("write a site that any web host can serve"), folder, file)
    site.add_argument(
        "--notebooks", action="store_true", help=_("add the notebooks, in JupyterLite")
    )
    site.set_defaults(run=_site)

    replay = command("replay", _("print a saved game, step by step"))
    replay.add_argument("file", type=_path, metavar="FILE", help=_("a saved game"))
    replay.set_defaults(run=_replay)

    printing = command("print", _("make a PDF to print"), file)
    printing.add_argument(
        "-o",
        "--output",
        type=_path,
        required=True,
        metavar="OUT.pdf",
        help=_("or OUT.svg or OUT.png, for the board alone"),
    )
    printing.add_argument("--die", choices=DICE, help=_("default: as in the edition"))
    printing.add_argument(
        "--only",
        metavar="PARTS",
        help=_("with commas, some of: {parts}; with --lessons: {others}").format(
            parts=", ".join(PARTS), others=", ".join(UNIT_PARTS)
        ),
    )
    printing.add_argument(
        "--paper",
        choices=KIT_PAPERS,
        default="a4",
        type=str.lower,
        help=_("poster: the large board on one page, for a copy shop"),
    )
    printing.add_argument("--ink", choices=INKS, help=_("outline saves ink"))
    printing.add_argument(
        "--large",
        action="store_true",
        default=None,
        help=_("a large board, over several sheets; with --lessons: large print"),
    )
    printing.add_argument("--pairs", type=int, metavar="N", help=_("a class set for N pairs"))
    printing.add_argument(
        "--tokens", choices=TOKENS, help=_("default: both, and discs for a class set")
    )
    printing.add_argument(
        "--lessons", metavar="1,2|all", help=_("paper for teaching instead of the kit")
    )
    printing.add_argument("--level", choices=LEVELS, help=_("of the worksheets; default: usual"))
    printing.add_argument(
        "--duplex", action="store_true", help=_("add empty pages, to print on both sides")
    )
    printing.set_defaults(run=_print)

    check = command("check", _("show how a board is read, with remarks on it"), file)
    check.add_argument("--balance", action="store_true", help=_("also find out whether it is fair"))
    check.add_argument("--json", action="store_true", help=_("for other programs"))
    check.set_defaults(run=_check)

    many = command("simulate", _("let the computer play many games"), file)
    many.add_argument("--games", type=int, default=10_000, metavar="N")
    for team in TEAMS:
        many.add_argument(f"--{team}", choices=PLAYERS, default="random")
    many.add_argument(
        "--seed", type=int, metavar="N", help=_("the same seed brings the same result")
    )
    many.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=_("a house rule, such as goblins=2"),
    )
    many.add_argument("--first", choices=FIRSTS, default="south", help=_("who starts"))
    many.add_argument(
        "--max-rounds",
        type=int,
        default=ROUND_LIMIT,
        metavar="N",
        help=_("longer games count as unfinished"),
    )
    many.add_argument("--cores", type=int, metavar="N", help=_("default: all"))
    many.add_argument("--json", action="store_true", help=_("the counts, for other programs"))
    many.set_defaults(run=_simulate)
    return parser


def _path(typed: str) -> Path:
    return Path(file_path("FILE", typed))


def _play(arguments: argparse.Namespace, _: Translator) -> None:
    import asyncio

    from gobbitsch.hosts.server.serve import serve_app

    app = serve_app(
        arguments.file,
        _,
        host=arguments.host,
        port=arguments.port,
        browser=not arguments.no_browser,
        new_link=arguments.new_link,
        follows_browser=arguments.lang is None,
    )
    asyncio.run(app)


def _lab(arguments: argparse.Namespace, _: Translator) -> None:
    from gobbitsch.hosts.jupyter.versions import check_versions

    check_versions()  # An old JupyterLab might fail as early as its import.
    # jsonschema can do without this checker of addresses, whose import is half of Lab's start.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    from gobbitsch.hosts.jupyter.lab import serve_lab

    serve_lab(arguments.folder, _, port=arguments.port, browser=not arguments.no_browser)


def _site(arguments: argparse.Namespace, _: Translator) -> None:
    from gobbitsch.hosts.site.building.build import build_site

    edition = as_edition(arguments.file)
    tell = partial(print, flush=True)
    build_site(arguments.folder.expanduser(), edition, _, tell, notebooks=arguments.notebooks)
    print(_("{folder} is ready. Upload all of it to a web host.").format(folder=arguments.folder))


def _replay(arguments: argparse.Namespace, _: Translator) -> None:
    from gobbitsch.table.saving.recording import load_game
    from gobbitsch.table.saving.transcript import transcript

    loaded = load_game(arguments.file)
    print(transcript(loaded.referee, _), flush=True)
    if loaded.fault:
        raise loaded.fault


def _print(arguments: argparse.Namespace, _: Translator) -> None:
    names = ("only", "die", "paper", "ink", "large", "pairs", "tokens", "level", "duplex")
    options = {name: value for name in names if (value := getattr(arguments, name)) is not None}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        if arguments.lessons is None:
            if "level" in options:
                raise GobbitschError(N_("This goes only with --lessons.")).at(key="--level")
            print_kit(arguments.file, arguments.output, lang=_.lang, **options)
        else:
            if for_the_kit := sorted(options.keys() & {"die", "ink", "tokens"}):
                cause = N_("This is for the kit, and doesn’t go with --lessons.")
                raise GobbitschError(cause).at(key=f"--{for_the_kit[0]}")
            options["lessons"] = arguments.lessons
            print_lessons(arguments.file, arguments.output, lang=_.lang, **options)
    for warning in caught:
        print(_("Warning: {text}").format(text=warning.message), file=sys.stderr)
    if arguments.output.is_file():  # In a pipe, these words would spoil the PDF.
        print(_("{file} is ready to print.").format(file=arguments.output))


def _check(arguments: argparse.Namespace, _: Translator) -> None:
    from gobbitsch.designer.check import check_as_data, check_as_text

    edition = as_edition(arguments.file)
    if arguments.json:
        print(json.dumps(check_as_data(edition, _, balance=arguments.balance)))
    else:
        print(check_as_text(edition, _, balance=arguments.balance))


def _simulate(arguments: argparse.Namespace, _: Translator) -> None:
    edition = as_edition(arguments.file)
    rules = replace(edition.rules, **dict(map(read_rule, arguments.rule)))
    edition = replace(edition, rules=rules)
    names = ("games", "south", "north", "seed", "first", "max_rounds", "cores")
    results = simulate(edition, lang=_.lang, **{name: getattr(arguments, name) for name in names})
    counts = {key: getattr(results, key) for key in _JSON_KEYS}
    print(json.dumps(counts) if arguments.json else results)
