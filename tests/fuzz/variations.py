"""Requests as JSON: plausible ones made from a route's contract, and ways of bending them."""

from evenhand_proto.json_codec import enum_numbers, is_map

SMALL_NUMBERS = (0, 1, 1, 2, 2, 3, 100, -1)
EXTREME_NUMBERS = (-(2**31), -1, 0, 1, 2**31 - 1)
ODD_VALUES = {
    str: ("", "p1", "p2", "p7", "director", "李娜 <b>", "a\0b", " ", "x" * 600),
    int: (0, 1, 1, 1, 2, 3, -1, 2**31 - 1),
    bool: (False, True),
}
MADE_UP_IDS = ("id", "request_id", "entry_id", "game_id")
# What the token is for, and a long poll, which would only cost time.
KEPT_REAL = ("event_id", "federation_id", "wait_seconds")


def plausible(descriptor, values, rng, depth=0):
    """With `values` by the name of a field or its message, it stands a good chance of being carried out."""
    alternatives = {rng.choice(oneof.fields) for oneof in descriptor.oneofs}
    document = {}
    for field in descriptor.fields:
        kind = field.message_type
        value = values.get(field.name, values.get(kind and kind.name))
        if field.containing_oneof and field not in alternatives:
            continue
        if field.name in MADE_UP_IDS:
            value = f"{rng.getrandbits(40):x}"
        elif field.enum_type:
            value = rng.choice(list(enum_numbers(field.enum_type))[1:])
        elif kind and value is None and depth < 2 - field.is_repeated and not is_map(field):
            value = plausible(kind, values, rng, depth + 1) or None
        if value is not None:
            document[field.name] = [value] if field.is_repeated and not isinstance(value, list) else value
    return document


def odd(descriptor, rng, depth=0):
    """Of the right types, and with no regard for sense."""
    alternatives = {rng.choice(oneof.fields) for oneof in descriptor.oneofs}
    document = {}
    for field in descriptor.fields:
        if is_map(field) or (field.containing_oneof and field not in alternatives):
            continue
        if field.message_type:
            if depth == 2 or rng.random() < 0.5:
                continue
            value = odd(field.message_type, rng, depth + 1)
        elif field.enum_type:
            value = rng.choice(list(enum_numbers(field.enum_type)))
        elif field.type == field.TYPE_BYTES:
            value = rng.choice(["", "/wA="])
        else:
            kind = {field.TYPE_STRING: str, field.TYPE_BOOL: bool}.get(field.type, int)
            value = rng.choice(ODD_VALUES[kind])
        document[field.name] = [value] if field.is_repeated else value
    return document


def crossed(real, other, share, rng):
    """The real request, with about that share of its fields taken from the other."""
    document = dict(real)
    for name, value in other.items():
        if isinstance(value, dict) and isinstance(real.get(name), dict):
            document[name] = crossed(real[name], value, share, rng)
        elif name not in KEPT_REAL and rng.random() < share:
            document[name] = rng.choice(SMALL_NUMBERS) if type(value) is int and rng.random() < 0.5 else value
    return document


def with_extreme_numbers(descriptor, real):
    """The real request, with each of its own numbers in turn at each extreme."""
    for field in descriptor.fields:
        if field.type == field.TYPE_INT32 and field.name not in KEPT_REAL:
            for number in EXTREME_NUMBERS:
                yield real | {field.name: [number] if field.is_repeated else number}
