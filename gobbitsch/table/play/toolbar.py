"""The small buttons below the game, and the sheet that "More" opens."""

from gobbitsch.art.figures import icons, marks, tool_icons
from gobbitsch.table.actions import AskForHint, DownloadGame, SwitchReading, SwitchSound, TakeBack
from gobbitsch.table.animation.speed import PACES, chosen_speed
from gobbitsch.table.play.play_modes import brisk_switch, facing_switch
from gobbitsch.table.play.rule_book import rules_button
from gobbitsch.table.session.game_history import can_look_back
from gobbitsch.table.session.referee import Referee
from gobbitsch.ui.address import UrlState
from gobbitsch.ui.controls import Button, Buttons, switch
from gobbitsch.ui.screen import Services


def toolbar(
    services: Services,
    choices: UrlState,
    referee: Referee,
    *,
    when: int,
    at_rest: bool,
    usually_shows_chances: bool,
) -> Buttons:
    _ = services.translator
    state = referee.now.state
    is_choosing = at_rest and not (referee.computer or state.chances() or referee.is_guided)
    hint = Button(_("Hint"), AskForHint(when=when), marks.bulb(), enabled=is_choosing)
    new_game = choices.choose("view", "start", resets=("rules",))
    return (
        Button(_("Undo"), TakeBack(when=when), icons.undo(), enabled=referee.can_undo),
        _look_back(services, choices, referee) if at_rest and state.winner else hint,
        switch(choices, "chances", _("Chances"), icons.pie(), usually_shows_chances),
        rules_button(choices, state, _),
        Button(_("New game"), new_game, tool_icons.flag(), name="new-game"),
        Button(_("More"), choices.choose("more", True), tool_icons.dots(), name="more"),
    )


def more_tools(services: Services, choices: UrlState, referee: Referee) -> Buttons:
    """None while their sheet is shut. The last one shuts it."""
    if not choices.is_on("more"):
        return ()
    _ = services.translator
    device = services.device
    pace = PACES[chosen_speed(services)]
    faster = services.choices.choose("speed", pace.next, "normal")
    sound = _("Sound: off") if device.muted else _("Sound: on")
    aloud = device.reads_aloud and device.has_voice
    shut = choices.choose("more", False, False)
    return (
        Button(sound, SwitchSound(), tool_icons.loudspeaker(on=not device.muted)),
        Button(_("Read aloud"), SwitchReading(), tool_icons.speech_bubble(), pressed=aloud),
        Button(_(pace.label), faster, pace.picture(), name="speed"),
        brisk_switch(choices, _, enabled=not (referee.real_dice or referee.is_guided)),
        facing_switch(choices, _, enabled=not referee.players),
        switch(choices, "lead", _("Who is ahead?"), tool_icons.seesaw()),
        _look_back(services, choices, referee),
        Button(_("Download"), DownloadGame(), icons.download(), enabled=not referee.is_guided),
        Button(_("Close"), shut, marks.cross(), name="close-more", marks=("escape",)),
    )


def _look_back(services: Services, choices: UrlState, referee: Referee) -> Button:
    _ = services.translator
    return Button(
        _("Look back"),
        choices.choose("view", "look-back", resets=("rules", "more", "stop", "of")),
        tool_icons.chart(),
        name="look-back",
        enabled=can_look_back(referee.games()[0]) and not referee.is_guided,
    )
