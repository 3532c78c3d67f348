"""The director's list of everyone, and the same as a workbook."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from evenhand_directing.members.names import number_key
from evenhand_directing.members.register import Register
from evenhand_directing.passes.door import as_read
from evenhand_directing.sign_ups.entering import claim_of
from evenhand_directing.sign_ups.places import Places
from evenhand_directing.sign_ups.state import ACTIVE
from evenhand_proto.v1 import sign_ups_pb2 as pb
from evenhand_proto.v1.members_pb2 import Contact
from evenhand_sheets.writing import Value, Worksheet, write_xlsx

HEADERS = (
    *("Name", "Team", "ID", "Categories", "Status", "Waiting list", "Paid", "Checked in"),
    *("Signed up", "Conditions edition", "Email", "Phone"),
)


def people_of(places: Places, register: Register) -> list[pb.ListedSignUp]:
    people = [_listed(places, register, player_id) for player_id in places.statuses]
    active = [(one, _likenesses(one)) for one in people if one.standing.status in ACTIVE]
    counts = Counter(key for _, keys in active for key in keys)
    for one, keys in active:
        one.likely_double = bool(one.standing.signed_up_at_ms) and any(counts[key] > 1 for key in keys)
    return people


def _listed(places: Places, register: Register, player_id: str) -> pb.ListedSignUp:
    listed = pb.ListedSignUp(standing=places.standing(player_id))
    if sign_up := places.sign_ups.kept.get(player_id):
        form = sign_up.form
        listed.member_number, listed.claim = form.member_number, claim_of(register, form)
        listed.conditions_edition, listed.address_group = form.conditions_edition, form.address_group
        listed.categories[:] = form.categories
    if entry := places.state.roster.entries.get(player_id):
        listed.member_number = places.state.number_of(player_id) or listed.member_number
        listed.categories[:] = entry.categories
    return listed


def _likenesses(one: pb.ListedSignUp) -> list[tuple[str, str]]:
    keys = [("name", as_read(one.standing.name)), ("number", number_key(one.member_number))]
    return [key for key in keys if key[1]]


def workbook(people: Sequence[pb.ListedSignUp], contacts: Mapping[str, Contact], time_zone: str) -> bytes:
    def when(at_ms: int) -> str:
        return f"{datetime.fromtimestamp(at_ms / 1000, ZoneInfo(time_zone)):%Y-%m-%d %H:%M}" if at_ms else ""

    def row(one: pb.ListedSignUp) -> list[Value]:
        standing, contact = one.standing, contacts.get(one.standing.player_id, Contact())
        status = (
            pb.SignUpStatus.Name(standing.status).removeprefix("SIGN_UP_STATUS_").lower().replace("_", " ")
        )
        return [
            *(standing.name, standing.team, one.member_number, ", ".join(one.categories), status),
            *(standing.position or None, "yes" if standing.paid else "", when(standing.checked_in_at_ms)),
            *(when(standing.signed_up_at_ms), one.conditions_edition or None, contact.email, contact.phone),
        ]

    return write_xlsx([Worksheet("Sign-ups", HEADERS, list(map(row, people)))])
