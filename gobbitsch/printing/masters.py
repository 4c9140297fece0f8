"""A class set as master copies: each part once, behind a sheet that says how often to copy it."""

from collections.abc import Mapping, Sequence

from gobbitsch.base.translator import Translator
from gobbitsch.printing.binding import Section, page_ranges
from gobbitsch.printing.flow import Say, flow, table, title


def with_copy_list(
    sections: Sequence[Section], copies: Mapping[str, int], pairs: int, duplex: bool, _: Translator
) -> list[Section]:
    """Puts the list of what to copy first. `copies` has a number for each section's title."""
    name = _("What to copy")
    stand_in = Section(name, flow([]))  # The list itself will take one sheet, as this does.
    ranges = page_ranges([stand_in, *sections], duplex)[1:]
    rows = (
        (
            section.title,
            str(pages[0]) if len(pages) == 1 else f"{pages[0]}–{pages[-1]}",
            Say(f"{copies[section.title]} ×", bold=True),
            _("on both sides") if section.both_sides else _("on one side"),
        )
        for section, pages in zip(sections, ranges, strict=True)
    )
    who = _.ngettext("{count} pair", "{count} pairs", pairs).format(count=pairs)
    dice = _(
        "Each pair also needs one real die, or three for the quick game and lesson 5. Paper dice "
        "roll unevenly."
    )
    blocks = (
        title(f"{name} · {who}"),
        table((_("Part"), _("Pages"), _("Copies"), _("How")), rows),
        Say(_("Copy at 100 %, and use card for the boards and tokens if you have it.")),
        Say(dice),
    )
    return [Section(name, flow(blocks)), *sections]
