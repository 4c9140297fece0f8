"""Finds out which languages the computer's user prefers."""

import locale
import os
import plistlib
import re
import sys
from contextlib import suppress
from pathlib import Path


def system_languages() -> list[str]:
    """The two-letter codes of the user's languages, the preferred one first."""
    names = _from_environment() or _from_desktop()
    return [re.split(r"[-_.@]", name)[0].lower() for name in names]


def _from_environment() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):  # gettext has this order too.
        if value := os.environ.get(variable):
            return [name for name in value.split(":") if name.split(".")[0] not in ("C", "POSIX")]
    return []


def _from_desktop() -> list[str]:
    """Ask the desktop, since Windows sets no variables, nor does macOS outside a terminal."""
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")]
    if sys.platform == "darwin":
        with suppress(OSError, ValueError, KeyError):
            settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return list(plistlib.loads(settings.read_bytes())["AppleLanguages"])
    return []
