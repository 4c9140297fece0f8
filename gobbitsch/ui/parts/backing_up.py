"""Hands the user a backup. The backup screen and the notice about unsaved work both offer it."""

from collections.abc import Sequence
from dataclasses import dataclass

from gobbitsch.art.figures import tool_icons
from gobbitsch.base.files import FileError
from gobbitsch.base.translator import Translator
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button
from gobbitsch.ui.effects import Download, file_name
from gobbitsch.ui.screen import Services

_MOST_NAMED = 3


@dataclass(frozen=True)
class BackUp(Action):
    pass


def back_up_button(_: Translator) -> Button:
    return Button(_("Back up"), BackUp(), tool_icons.chest())


def download_backup(services: Services) -> None:
    """Leaves a notice if the backup lacks something, or could not be restored."""
    from gobbitsch.saves.backup import LARGEST_BACKUP, SUFFIX, write_backup

    _ = services.translator
    backup = write_backup(services.store)
    name = file_name(f"{services.clock.now():%Y%m%d %H%M}", SUFFIX)
    services.effects.append(Download(name, "application/octet-stream", backup.data))
    warnings = []
    if backup.missed:
        warnings += [_("This backup is not complete."), what_was_missed(backup.missed, _)]
    if len(backup.data) > LARGEST_BACKUP:
        text = _("This backup is too large for Restore. The limit is {limit} kB.")
        warnings.append(text.format(limit=LARGEST_BACKUP // 1000))
    services.notice = " ".join(warnings)


def what_was_missed(missed: Sequence[FileError], _: Translator) -> str:
    reasons = list(dict.fromkeys(error.describe(_) for error in missed))
    named = reasons[:_MOST_NAMED]
    if more := len(reasons) - len(named):
        named.append(_("And {count} more.").format(count=more))
    return " ".join([*named, _("Try it again later.")])
