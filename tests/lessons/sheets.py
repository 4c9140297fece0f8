"""Reads the lessons' sheets back."""

from functools import cache

from gobbitsch import Edition
from gobbitsch.art.scene import Text, leaves
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.curriculum import all_lessons


@cache
def unit(lang="en", edition=None, pairs=13):
    return all_lessons(edition or Edition(), Translator(lang), pairs)


def texts(sheets):
    return [(t, at) for sheet in sheets for t, at in leaves(sheet) if isinstance(t, Text)]


def words(sheets):
    return " ".join(each.text for each, _at in texts(sheets))
