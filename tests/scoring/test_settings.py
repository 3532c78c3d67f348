from contextlib import suppress
from dataclasses import fields

import pytest

from evenhand_proto.v1 import settings_pb2
from evenhand_rules import settings
from evenhand_rules.competition import FieldError, plan_sessions
from evenhand_rules.competition.club_night import plan_round
from evenhand_rules.settings import CHAMPIONSHIP, PRESETS, EventKind, SettingsError
from evenhand_wire.settings import (
    event_settings_from_wire,
    event_settings_to_wire,
    session_rules_from_wire,
    session_rules_to_wire,
)


@pytest.mark.parametrize(
    "message", settings_pb2.DESCRIPTOR.message_types_by_name.values(), ids=lambda m: m.name
)
def test_each_message_has_its_dataclasss_fields(message):
    assert {field.name for field in fields(getattr(settings, message.name))} == set(message.fields_by_name)


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_presets_and_their_sessions_survive_the_wire(preset):
    assert event_settings_from_wire(event_settings_to_wire(preset)) == preset
    is_night = preset.kind is EventKind.CLUB_NIGHT
    for session in [plan_round(preset, 1, 14)] if is_night else plan_sessions(preset, 100):
        assert session_rules_from_wire(session_rules_to_wire(session.rules)) == session.rules


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (
            lambda m: setattr(m.play, "stack", 20_050),
            "play.stack must be a multiple of the smallest chip, 100",
        ),
        (lambda m: setattr(m.play, "stack", 800), "play.blind_levels has 400/800, but a blind must be less"),
        (
            lambda m: setattr(m.ladder.semi_final, "seats", 11),
            "ladder.semi_final.seats must be from 2 to 10, not 11",
        ),
        (lambda m: setattr(m.ladder.semi_final, "tables", 9), "ladder.semi_final must be smaller than"),
        (lambda m: setattr(m.play, "betting", 0), "play.betting must be one of no_limit, pot_limit"),
        (lambda m: setattr(m, "kind", 77), "kind must be one of championship"),
        (lambda m: m.ladder.match_deals.append(4), "ladder.match_deals must list 3, 5, 7 or 9"),
        (lambda m: m.prizes.extend([1, 2]), "prizes must go from the largest"),
        (lambda m: m.ClearField("teams"), "teams is missing"),
    ],
)
def test_a_bad_setting_is_named_by_its_path(spoil, error):
    message = event_settings_to_wire(CHAMPIONSHIP)
    spoil(message)
    with pytest.raises(SettingsError, match=f"^{error}"):
        event_settings_from_wire(message)


def numbers(message):
    for field in message.DESCRIPTOR.fields:
        if field.message_type and not field.is_repeated:
            yield from numbers(getattr(message, field.name))
        elif field.type in (field.TYPE_INT32, field.TYPE_INT64) and not field.is_repeated:
            yield message, field.name


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_settings_that_are_accepted_can_be_planned(preset):
    message, planned = event_settings_to_wire(preset), 0
    for owner, name in numbers(message):
        original = getattr(owner, name)
        for value in (-1, 0, 1, 2, 10, 20, 200, 10**9):
            setattr(owner, name, value)
            try:
                changed = event_settings_from_wire(message)
            except SettingsError:
                continue
            for entrants in (7, 199):
                with suppress(FieldError):
                    if changed.kind is EventKind.CLUB_NIGHT:
                        planned += plan_round(changed, 1, min(entrants, 59)).rules.deals > 0
                    else:
                        planned += plan_sessions(changed, entrants)[-1].rules.last
        setattr(owner, name, original)
    assert planned > 100
