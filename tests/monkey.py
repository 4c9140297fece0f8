"""Random use of a screen, with reloads and stale taps."""

from gobbitsch import Edition
from gobbitsch.game.editions.board_code import write_code

SCREENS = [
    "",
    "play",
    "play?game=new",
    "play?game=guide",
    "play?view=games",
    "print",
    "backup",
    "cup",
    "puzzles?seed=1",
    "puzzles?seed=1&level=3&number=1",
    f"shared?code={write_code(Edition(title='Mias Höhle'))}",
    *(f"design?page={page}" for page in ("boards", "paint", "look", "play", "print", "files")),
    *(
        f"lesson-2?page={page}"
        for page in ("guess", "dice", "class", "computer", "sort", "classes")
    ),
    *(f"lesson-4?page={page}" for page in ("computer", "why", "game", "check", "paper")),
]
_TEXTS = ("", "7", "12", "Zoë", "<b>", "123/456/123", "5 4 6 7 3 5", "\0", "😀" * 31, "\ud83d")


def monkey_around(visitor, clicks, rng, after_each=lambda visitor: None):
    stale = []
    for _ in range(clicks):
        controls = visitor.html.select("[data-when]:not(.gob-home)")
        onwards = visitor.html.select(".gob-next[data-when]")
        options = visitor.html.select("option")
        luck = rng.random()
        if luck < 0.02:
            visitor = visitor.reload()
        elif luck < 0.03 and visitor.history:
            visitor.back()
        elif luck < 0.08 and options:
            visitor.send(do=rng.choice(options)["value"])
        elif controls:
            pool = stale if luck < 0.15 else onwards if luck < 0.7 else controls
            control = rng.choice(pool or controls)
            stale = [*stale[-5:], control]
            visitor.act(control, text=rng.choice(_TEXTS), name="board.txt", data="MTIz")
        visitor.wait(rng.choice([0, 0.01, 0.02, 3 if visitor.html.select(".gob-playing") else 0]))
        after_each(visitor)
    return visitor
