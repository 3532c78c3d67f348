"""A club night's door: who has asked to join. Who was admitted is for the event's entries to say."""

import unicodedata
from collections.abc import Collection, Container, Iterable
from itertools import chain, count

from evenhand_directing import fields, limits
from evenhand_directing.passes.codes import new_link_code
from evenhand_proto.v1.access_records_pb2 import PassRecord
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.players_pb2 import JoinRequest
from evenhand_runtime.errors import Conflict, Invalid, NotFound

DIRECTION_MARKS = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))
# Whoever guesses a request's id gets its link.
SHORTEST_REQUEST_ID = 16


class Door:
    def __init__(self, audit: list[AuditEntry]) -> None:
        self._audit = audit
        self.is_open = False
        self.code = ""
        self.changes = 0
        self.requests_with_code = 0
        self.requests: dict[str, JoinRequest] = {}
        self.by_request: dict[bytes, JoinRequest] = {}
        self.refused: set[str] = set()

    def apply(self, record: PassRecord) -> None:
        match record.WhichOneof("kind"):
            case "door_set":
                self._set(record)
            # An export has no names from the door, so nobody waits at an imported event's.
            case "join_asked" if record.join_asked.name:
                asked, at_ms = record.join_asked, record.stamp.at_ms
                request = JoinRequest(player_id=asked.link.player_id, name=asked.name, asked_at_ms=at_ms)
                self.requests[request.player_id] = self.by_request[asked.request_hash] = request
                self.requests_with_code += 1
            case "join_refused":
                self.refused.add(record.join_refused)

    def _set(self, record: PassRecord) -> None:
        opens = record.door_set.open
        if opens != self.is_open:
            self._audit.append(AuditEntry(stamp=record.stamp, kind="door_opened" if opens else "door_closed"))
        if record.door_set.code != self.code:
            self.requests_with_code = 0
        self.is_open, self.code = opens, record.door_set.code
        self.changes += 1

    def waiting(self, entered: Container[str]) -> list[JoinRequest]:
        return [one for key, one in self.requests.items() if key not in entered and key not in self.refused]

    def require_code(self, code: str) -> None:
        if not code or code != self.code:
            raise NotFound("door_code_refused", "This code does not work. Scan the one on the screen again.")

    def request_of(self, player_id: str) -> JoinRequest:
        if player_id not in self.requests:
            raise NotFound("player_not_found", "Nobody with this id has asked to join.")
        return self.requests[player_id]


def door_closed() -> Conflict:
    return Conflict("door_closed", "The door is closed. Ask the director to open it.")


def set_door(door: Door, is_open: bool, replace_code: bool) -> list[PassRecord]:
    code = new_link_code() if replace_code or not door.code else door.code
    if (is_open, code) == (door.is_open, door.code):
        return []
    return [PassRecord(door_set=PassRecord.DoorSet(open=is_open, code=code))]


def ask_to_join(
    door: Door, code: str, asked: PassRecord.JoinAsked, entered: dict[str, str]
) -> list[PassRecord]:
    """`entered` has the entries' names by their ids."""
    door.require_code(code)
    if asked.request_hash in door.by_request:
        return []
    if not door.is_open:
        raise door_closed()
    waiting = door.waiting(entered)
    require_free_name(asked.name, [*entered.values(), *(one.name for one in waiting)])
    if len(waiting) >= limits.WAITING_AT_THE_DOOR or door.requests_with_code >= limits.REQUESTS_A_DOOR_CODE:
        raise Conflict("door_full", "Too many people have asked to join. Speak to the director.")
    return [PassRecord(join_asked=asked)]


def refuse(door: Door, player_ids: Collection[str], entered: Container[str]) -> list[PassRecord]:
    return [
        PassRecord(join_refused=one.player_id) for one in door.waiting(entered) if one.player_id in player_ids
    ]


def checked_name(given: str, field: str = "name", most: int = limits.NAME_LETTERS) -> str:
    """As an entry's, but a stranger's must also show, and must not turn the text around it backwards."""
    name = fields.line("".join(letter for letter in given if letter not in DIRECTION_MARKS), field, most=most)
    if not as_read(name):
        raise Invalid("field_missing", f"{field} is missing.", field=field)
    return name


def checked_request_id(given: str) -> str:
    request_id = fields.line(given, "request_id", most=limits.REQUEST_ID_LETTERS)
    if len(request_id) < SHORTEST_REQUEST_ID:
        message = f"request_id must be {SHORTEST_REQUEST_ID} or more random characters."
        raise Invalid("field_too_short", message, field="request_id", least=SHORTEST_REQUEST_ID)
    return request_id


def numbered_name(name: str, taken: Iterable[str]) -> str:
    read, stem = set(map(as_read, taken)), name[: limits.NAME_LETTERS - 10]
    choices = chain([name], (f"{stem} ({number})" for number in count(2)))
    return next(choice for choice in choices if as_read(choice) not in read)


def require_free_name(name: str, taken: Iterable[str]) -> None:
    if as_read(name) in map(as_read, taken):
        message = (
            f"Someone here is called {name} already. Add an initial, "
            "or if that is you, ask the director for your link."
        )
        raise Conflict("name_taken", message, name=name)


def as_read(name: str) -> str:
    """Without what a reader would not tell two names apart by: case, width, spaces and invisible marks."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in folded if unicodedata.category(letter) not in ("Cf", "Zs"))
