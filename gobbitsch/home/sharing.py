"""What the terminal and the home screen say about the link for other devices."""

from gobbitsch.base.translator import Translator


def how_to_join(_: Translator) -> str:
    return _("Scan this code with a tablet that is in the same network.")


def what_it_shares(_: Translator) -> str:
    return _(
        "Whoever has this link can use Gobbitsch on this computer, and can see and change its "
        "saved games, class tallies and boards. The connection is not encrypted, so use a network "
        "that you trust. The link lasts until you start Gobbitsch with --new-link."
    )
