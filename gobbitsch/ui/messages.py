"""What goes between a page and its browser. All that comes in is untrusted."""

import base64
from collections.abc import Mapping
from dataclasses import asdict, fields, replace
from typing import Any, TypeAlias

from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import decode
from gobbitsch.ui.actions import Action, RetriedAction, TextAction, Upload, UploadBytes
from gobbitsch.ui.effects import Download, Effect, PlaySound
from gobbitsch.ui.media import sound_medium
from gobbitsch.ui.screen import Device

Message: TypeAlias = dict[str, Any]


def offered_action(message: Message, offers: Mapping[str, Action]) -> Action | None:
    """The action that a message names, or None if the view doesn't offer it any more."""
    action = offers.get(str(message.get("do")))
    if action is None or action.when != message.get("when", 0):
        return None
    match action, message:
        case TextAction(), {"text": str(text)}:
            if len(text) > action.limit:
                cause = N_("The text is too long. The limit is {limit} characters.")
                raise GobbitschError(cause, limit=action.limit)
            return replace(action, text=whole_characters(text))
        case RetriedAction(), {"tap": str(tap)}:
            return replace(action, tap=whole_characters(tap[:20]))
        case UploadBytes(), {"name": str(name), "data": str(data)}:
            name = whole_characters(name[:200])
            return replace(action, file_name=name, data=base64.b64decode(data))
        case Upload(), {"name": str(name), "data": str(data)}:
            name = whole_characters(name[:200])
            try:
                text = decode(base64.b64decode(data), action.limit)
            except GobbitschError as error:
                raise error.at(file=name) from None
            return replace(action, file_name=name, text=text)
    return None if isinstance(action, RetriedAction | TextAction | Upload) else action


def whole_characters(text: str) -> str:
    """Replace half characters. A browser can send half an emoji, which no file could hold."""
    return text.encode(errors="replace").decode()


def note_device(device: Device, said: object) -> None:
    if isinstance(said, dict):
        for fact in fields(Device):
            setattr(device, fact.name, said.get(fact.name) is True)


def effect_message(effect: Effect, media: dict[str, str]) -> Message:
    """An effect as a message. A sound that it needs is added to `media`."""
    message = {"kind": type(effect).__name__, **asdict(effect)}
    if isinstance(effect, Download):
        message["data"] = base64.b64encode(effect.data).decode()
    if isinstance(effect, PlaySound):
        medium = sound_medium(effect.sound)
        media[medium.name] = medium.content
        message["sound"] = medium.name
    return message
