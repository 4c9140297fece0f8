"""The small buttons below the game, and the sheet that "More" opens."""

from gobbitsch.art.figures import icons, marks, tool_icons
from gobbitsch.base.translator import Translator
from gobbitsch.table.actions import AskForHint, DownloadGame, TakeBack
from gobbitsch.table.animation.speed import chosen_pace
from gobbitsch.table.choices import CoachChoices, Overlays, PlayModes, TableChoices
from gobbitsch.table.play.play_modes import brisk_switch, facing_switch
from gobbitsch.table.play.rule_book import rules_button
from gobbitsch.table.session.referee import Referee
from gobbitsch.table.voice import SwitchSound, reading_button
from gobbitsch.ui.controls import Button, Buttons, switch
from gobbitsch.ui.screen import Services
from gobbitsch.ui.url_state import UrlPart, UrlState


def toolbar(
    services: Services,
    url: UrlPart,
    referee: Referee,
    *,
    when: int,
    at_rest: bool,
    coach: UrlState[CoachChoices],
) -> Buttons:
    _ = services.translator
    state = referee.now.state
    is_choosing = at_rest and not (referee.computer or state.chances() or referee.is_guided)
    hint = Button(_("Hint"), AskForHint(when=when), marks.bulb(), enabled=is_choosing)
    new_game = url.state(TableChoices()).choose(view="start")
    overlays = url.state(Overlays())
    return (
        Button(_("Undo"), TakeBack(when=when), icons.undo(), enabled=referee.can_undo),
        _look_back(url, referee, _) if at_rest and state.winner else hint,
        switch(coach, "chances", _("Chances"), icons.pie()),
        rules_button(overlays, state, _),
        Button(_("New game"), new_game, tool_icons.flag(), name="new-game"),
        Button(_("More"), overlays.choose(more=True), tool_icons.dots(), name="more"),
    )


def more_tools(services: Services, url: UrlPart, referee: Referee) -> Buttons:
    """The buttons under "More", which are none while it is closed. The last one closes it."""
    overlays = url.state(Overlays())
    if not overlays.now.more:
        return ()
    _ = services.translator
    pace = chosen_pace(services)
    faster = services.lasting.choose(speed=pace.next)
    sound = not services.device.muted
    shut = overlays.choose(more=False)
    modes = url.state(PlayModes())
    return (
        Button(_("Sound"), SwitchSound(), tool_icons.loudspeaker(on=sound), pressed=sound),
        reading_button(services),
        Button(_(pace.label), faster, pace.picture(), name="speed"),
        brisk_switch(modes, _, enabled=not (referee.real_dice or referee.is_guided)),
        facing_switch(modes, _, enabled=not referee.players),
        switch(url.state(CoachChoices()), "lead", _("Who is ahead?"), tool_icons.seesaw()),
        _look_back(url, referee, _),
        Button(_("Download"), DownloadGame(), icons.download(), enabled=not referee.is_guided),
        Button(_("Close"), shut, marks.cross(), name="close-more", marks=("escape",)),
    )


def _look_back(url: UrlPart, referee: Referee, _: Translator) -> Button:
    return Button(
        _("Look back"),
        url.state(TableChoices()).choose(view="look-back"),
        tool_icons.chart(),
        name="look-back",
        enabled=referee.games[0].can_look_back and not referee.is_guided,
    )
