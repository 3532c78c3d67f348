"""Whose link a code is."""

import re

from evenhand_directing import fields, limits
from evenhand_directing.identifiers import digest
from evenhand_directing.journals import Journals
from evenhand_directing.member_links import state as member_links
from evenhand_directing.member_links.state import OwnLink, member_link_refused
from evenhand_directing.passes import codes
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.members_pb2 import Member
from evenhand_runtime.caller import Caller

# Anyone can send one, and it becomes part of a shard's name.
_FEDERATION_ID = re.compile(r"[a-z0-9]{1,40}")


def stamp_of(member: Member) -> Stamp:
    return Caller(member.member_id, member.name).stamp("member")


async def link_with_code(journals: Journals, federation_id: str, code: str) -> tuple[OwnLink, Member]:
    """The link and its member, or a refusal."""
    if not _FEDERATION_ID.fullmatch(federation_id):
        raise member_link_refused()
    links = await journals.member_links(federation_id)
    if link := links.by_code.get(codes.as_stored(code[: limits.NAME_LETTERS])):
        register = await journals.register(federation_id)
        if link.member_id in register.members:
            return link, register.current(link.member_id)
    raise member_link_refused()


async def member_with_code(journals: Journals, federation_id: str, code: str) -> Member:
    return (await link_with_code(journals, federation_id, code))[1]


async def open_link(
    journals: Journals, federation_id: str, code: str, device_id: str
) -> tuple[OwnLink, Member]:
    """As `link_with_code`, and counts the device. Staff are not shown the link from then on."""
    device_id = fields.line(device_id, "device_id", most=limits.REQUEST_ID_LETTERS, required=False)
    link, member = await link_with_code(journals, federation_id, code)
    link_id, device_hash = link.link_id, digest(f"{link.link_id}\n{device_id}")[:16]
    if member_links.open_on(link, device_hash):
        links = await journals.change_member_links(
            federation_id,
            stamp_of(member),
            lambda links: member_links.open_on(links.by_id[link_id], device_hash),
        )
        link = links.by_id[link_id]
    return link, member
