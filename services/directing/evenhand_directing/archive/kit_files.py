"""A recovery kit as bytes: a line that names its format, and then a KitFile."""

import hashlib

from google.protobuf.message import DecodeError

from evenhand_proto.v1.archive_files_pb2 import KitContents, KitFile, KitLock
from evenhand_runtime.archive import sealing
from evenhand_runtime.errors import Invalid

FAMILY = b"evenhand-kit "
FIRST_LINE = FAMILY + b"2\n"
# A later format has more kinds of record, which an earlier reader would pass over. The layout is the same.
READABLE = tuple(b"%s%d\n" % (FAMILY, version) for version in range(1, 6))
PURPOSE = "contents"


def write_kit(lock: KitLock, contents: KitContents, sealed_deals: bytes, version: int = 2) -> bytes:
    contents.deals_sha256 = hashlib.sha256(sealed_deals).digest()
    sealed = sealing.seal(contents.SerializeToString(), lock, PURPOSE)
    kit = KitFile(lock=lock, deals=sealed_deals, contents=sealed)
    return b"%s%d\n%s" % (FAMILY, version, kit.SerializeToString())


def open_kit(content: bytes, passphrase: str) -> tuple[KitContents, bytes, bytes]:
    """What directing sealed; and, for dealing, its sealed part and the key."""
    if not content.startswith(FAMILY):
        raise Invalid("not_a_kit", "This file is not a recovery kit.")
    if not content.startswith(READABLE):
        raise Invalid("kit_too_new", "This kit is damaged, or comes from a later release. Upgrade Evenhand.")
    try:
        kit = KitFile.FromString(content.partition(b"\n")[2])
        key = sealing.key_for(kit.lock, passphrase)
        contents = KitContents.FromString(sealing.unseal(kit.contents, key, PURPOSE))
    except DecodeError:
        raise sealing.damaged_kit() from None
    if contents.deals_sha256 != hashlib.sha256(kit.deals).digest():
        raise sealing.damaged_kit()
    return contents, kit.deals, key
