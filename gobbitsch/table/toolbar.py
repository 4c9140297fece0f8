"""The small buttons below the game. "More" turns to a second row of them."""

from dataclasses import replace

from gobbitsch.art.figures import icons, marks, tool_icons
from gobbitsch.table.actions import AskForHint, DownloadGame, SwitchReading, SwitchSound, TakeBack
from gobbitsch.table.course import can_look_back
from gobbitsch.table.referee import Referee
from gobbitsch.table.rule_book import rules_button
from gobbitsch.table.speed import PACES, chosen_speed
from gobbitsch.ui.address import Choices
from gobbitsch.ui.controls import Button, Buttons, switch
from gobbitsch.ui.screen import Services


def toolbar(
    services: Services,
    choices: Choices,
    referee: Referee,
    *,
    when: int,
    at_rest: bool,
    usually_shows_chances: bool,
) -> Buttons:
    _ = services.translator
    device = services.device
    state = referee.now.state
    more = switch(choices, "more", _("More"), tool_icons.dots())
    look_back = Button(
        _("Look back"),
        choices.choose("view", "look-back", resets=("rules", "more", "stop", "of")),
        tool_icons.chart(),
        name="look-back",
        enabled=at_rest and can_look_back(referee.games()[0]) and not referee.is_guided,
    )
    if more.pressed:
        pace = PACES[chosen_speed(services)]
        faster = services.choices.choose("speed", pace.next, "normal")
        aloud = device.reads_aloud and device.has_voice
        return (
            look_back,
            switch(choices, "lead", _("Who is ahead?"), tool_icons.seesaw()),
            Button(_(pace.label), faster, pace.picture(), name="speed"),
            Button(_("Read aloud"), SwitchReading(), tool_icons.speech_bubble(), pressed=aloud),
            Button(_("Download"), DownloadGame(), icons.download(), enabled=not referee.is_guided),
            more,
        )
    is_choosing = at_rest and not (referee.computer or state.chances() or referee.is_guided)
    hint = Button(_("Hint"), AskForHint(when=when), marks.bulb(), enabled=is_choosing)
    chances = switch(choices, "chances", _("Show the chances"), icons.pie(), usually_shows_chances)
    sound = _("Sound: off") if device.muted else _("Sound: on")
    new_game = choices.choose("view", "start", resets=("rules",))
    return (
        Button(_("Undo"), TakeBack(when=when), icons.undo(), enabled=referee.can_undo),
        look_back if at_rest and state.winner else hint,
        replace(chances, marks=("wide",)),
        rules_button(choices, state, _),
        Button(sound, SwitchSound(), tool_icons.loudspeaker(on=not device.muted)),
        Button(_("New game"), new_game, tool_icons.flag(), name="new-game"),
        more,
    )
