"""The name of a kit's download. It says how the kit differs from the usual one."""

import zlib

from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition, with_rules
from gobbitsch.game.editions.examples import retitled
from gobbitsch.printing.options import (
    PART_NAMES,
    TOKEN_NAMES,
    USUAL_PARTS,
    KitOptions,
    usual_tokens,
)
from gobbitsch.ui.effects import file_name


def kit_name(edition: Edition, options: KitOptions, _: Translator) -> str:
    """Any edition but the classic one gets a short code, since two can have the same title."""
    title = retitled(edition, _).title
    parts = [_(PART_NAMES[part]) for part in options.parts]
    words = [_("Kit")] if options.parts == USUAL_PARTS else parts
    words += _differences(edition, options, _)
    if with_rules(edition, die="numbers") != Edition():
        words.append(f"{zlib.crc32(repr(edition).encode()):08x}"[:5])
    return file_name(title, ".pdf", " ".join(words))


def _differences(edition: Edition, options: KitOptions, _: Translator) -> list[str]:
    pairs = _.ngettext("{count} pair", "{count} pairs", options.pairs).format(count=options.pairs)
    words = (
        (_("Colours"), edition.rules.the_die.is_coloured),
        (_("To colour in"), options.ink == "outline"),
        (options.paper, options.paper != "a4"),
        (_("large"), options.large),
        (pairs, options.pairs > 1),
        (_("masters"), options.masters),
        (_(TOKEN_NAMES[options.tokens]), options.tokens != usual_tokens(options.pairs)),
        ("duplex", options.duplex),
    )
    return [word for word, applies in words if applies]
