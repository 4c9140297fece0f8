"""The app's own HTML: the home page, and the frame around each notebook."""

import json
from html import escape

from gobbitsch.art.board.previews import state_picture
from gobbitsch.art.figures import icons
from gobbitsch.art.figures.goblin import goblin, goblin_head
from gobbitsch.art.figures.logo import logo
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.scene import Picture
from gobbitsch.art.svg import data_url, inline_svg
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.game.edition import Edition
from gobbitsch.game.look import CLASSIC_LOOK
from gobbitsch.hosts.invitation import invitation
from gobbitsch.lessons.curriculum import LESSONS
from gobbitsch.lessons.lesson import MINUTES
from gobbitsch.widgets.parts import image
from gobbitsch.widgets.scripts import script
from gobbitsch.widgets.style import style_sheet

_UNSAVED_GAME = ".gob-playing .gob-unsaved p"


def frame(_: Translator) -> dict[str, str]:
    """What the Voila template puts around a notebook."""
    wait, home_label = _("The goblins are on their way …"), _("Home")
    waiting = f"{image(squig())}<p>{wait}</p>"
    # Leaving the page ends its kernel, and with it a game that the disk hasn't taken.
    question = json.dumps(_("Leave this game? It will be lost."))
    ask = f"return !document.querySelector('{_UNSAVED_GAME}') || confirm({question})"
    home = f'href="/?lang={_.lang}" onclick="{escape(ask)}"'
    stopped = '{} <a href="">{}</a>'.format(
        _("The connection is lost. Is Gobbitsch still running?"), _("Load the page again")
    )
    return {
        "lang": _.lang,
        "head": f"{_head()}<script>{script('connection')}</script>",
        "stopped": f'<p id="gob-stopped" class="gob" role="alert" hidden>{stopped}</p>',
        "loading": f'<div id="loading" class="gob"><div class="gob-loading">{waiting}</div></div>',
        "home": f'<a class="gob gob-home" {home}>{image(icons.house())}{home_label}</a>',
    }


def home_page(edition: Edition, _: Translator, shared: list[str]) -> str:
    """`shared` are the links for other devices."""
    look = edition.look
    languages = "".join(
        f'<a href="/?lang={code}" lang="{code}" '
        f'aria-current="{str(code == _.lang).lower()}">{name}</a>'
        for code, name in LANGUAGES.items()
    )
    if shared:
        languages = '<a href="#tablet">{}</a>'.format(_("On a tablet")) + languages
    doors = [
        _door(_, "play", icons.go(), _("Play"), _("With a friend, or against the computer.")),
        _door(
            _,
            "print",
            icons.printer(),
            _("Print"),
            _("Board, tokens and rules for the kitchen table."),
        ),
        _door(
            _,
            "lessons",
            icons.pie(),
            _("Learn"),
            _("Six lessons about chance, for school."),
            "#lessons",
        ),
        _door(_, "workshop", icons.blank_board(), _("Design"), _("Invent a board of your own.")),
    ]
    story = (
        (icons.advance(look, "south"), _("Roll, and hop onto a field that shows your roll.")),
        (icons.attack(look, "north"), _("Bop the other team’s goblins onto the bench.")),
        (squig(), _("Watch out! The Squig is always hungry.")),
        (icons.jump(look, "south"), _("Grab the Göffel and jump onto the other wall to win.")),
    )
    steps = "".join(f"<li>{image(picture)}<p>{text}</p></li>" for picture, text in story)
    title = escape(edition.title or _("The hunt for the golden Göffel"))
    carrier = image(goblin("south", look.team_paint("south"), 1, "carrying"))
    rival = image(goblin("north", look.team_paint("north")))
    body = f"""<nav class="gob-languages">{languages}</nav><main>
<a class="gob-poster" tabindex="-1" aria-hidden="true" href="{_notebook(_, "play")}">
{image(state_picture(edition))}</a>
<div class="gob-menu"><header class="gob-heading">
<h1>{rival}{image(logo(), "Gobbitsch")}{carrier}</h1><p>{title}</p></header>
<nav class="gob-doors">{"".join(doors)}</nav><ol class="gob-story">{steps}</ol></div></main>
{invitation(shared, _) if shared else ""}{_lessons(edition, _)}"""
    return _page(_, body)


def locked_page(_: Translator) -> str:
    """For a link without the token, such as a bookmark from an earlier day."""
    heading = _("This link doesn’t work any more.")
    advice = _("Gobbitsch shows a new link every time it starts. Open that one, or scan its code.")
    words = f"<h1>{heading}</h1><p>{advice}</p>"
    return _page(_, f'<main><div class="gob-locked">{image(squig())}{words}</div></main>')


def _page(_: Translator, body: str) -> str:
    return f"""<!DOCTYPE html>
<html lang="{_.lang}"><head><meta charset="utf-8"><title>Gobbitsch</title>
<meta name="viewport" content="width=device-width, initial-scale=1">{_head()}</head>
<body class="gob gob-app gob-front">{body}</body></html>"""


def _lessons(edition: Edition, _: Translator) -> str:
    cards = []
    for number, kind in LESSONS.items():
        lesson, (low, high) = kind(edition, _), kind.ages
        facts = _("Ages {low}–{high} · {minutes} minutes").format(
            low=low, high=high, minutes=MINUTES
        )
        cards.append(
            _door(_, f"lesson-{number}", lesson.cover(), f"{number} · {lesson.question()}", facts)
        )
    heading = _("Probability lessons")
    return f'<section id="lessons"><h2>{heading}</h2><div>{"".join(cards)}</div></section>'


def _notebook(_: Translator, name: str) -> str:
    return f"/voila/render/{_.lang}/{name}.ipynb"


def _door(
    _: Translator, name: str, picture: Picture, title: str, text: str, address: str = ""
) -> str:
    link = address or _notebook(_, name)
    words = f"<span><b>{escape(title)}</b> {text}</span>"
    return f'<a class="gob-door gob-door-{name}" href="{link}">{inline_svg(picture)}{words}</a>'


def _head() -> str:
    icon = data_url(goblin_head("south", CLASSIC_LOOK.team_paint("south")))
    return f'<link rel="icon" href="{icon}">{style_sheet("app")}'
