"""Reads the lessons' sheets back. Drawing one is slow, so the tests share them."""

from functools import cache

from gobbitsch import Edition
from gobbitsch.art.scene import Text, leaves
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.curriculum import all_lessons
from gobbitsch.lessons.paper.teachers_key import teachers_key as _teachers_key
from gobbitsch.lessons.paper.worksheet import worksheet as _worksheet

worksheet = cache(_worksheet)
teachers_key = cache(_teachers_key)


@cache
def unit(lang="en", edition=None, pairs=13):
    return all_lessons(edition or Edition(), Translator(lang), pairs)


def texts(sheets):
    return [each for sheet in sheets for each in _texts_in(sheet)]


@cache
def _texts_in(sheet):
    return [(text, at) for text, at in leaves(sheet) if isinstance(text, Text)]


def words(sheets):
    return " ".join(each.text for each, _at in texts(sheets))
