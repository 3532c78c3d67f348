"""Settings to and from protobuf. Reading raises SettingsError."""

from evenhand_proto.v1 import settings_pb2
from evenhand_rules.settings import EventSettings, SessionRules, Stage, TieBreak
from evenhand_wire.by_name import Settings as Settings
from evenhand_wire.by_name import enum_words as enum_words
from evenhand_wire.by_name import read_message as read_message
from evenhand_wire.by_name import to_wire


def event_settings_to_wire(settings: EventSettings) -> settings_pb2.EventSettings:
    message = to_wire(settings_pb2.EventSettings, settings)
    # Settings with decks alone stay equal to those that an earlier release stored.
    if not (settings.phones or settings.allow_plain_http):
        message.ClearField("allow_plain_http")
    return message


def event_settings_from_wire(message: settings_pb2.EventSettings) -> EventSettings:
    return read_message(EventSettings, message)


def session_rules_to_wire(rules: SessionRules) -> settings_pb2.SessionRules:
    return to_wire(settings_pb2.SessionRules, rules)


def session_rules_from_wire(message: settings_pb2.SessionRules) -> SessionRules:
    return read_message(SessionRules, message)


def stage_to_wire(stage: Stage) -> str:
    return f"STAGE_{stage.name}"


def tie_break_to_wire(tie_break: TieBreak) -> str:
    return f"TIE_BREAK_{tie_break.name}"
