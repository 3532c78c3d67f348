"""One-time links, with which a person chooses a password."""

from evenhand_directing.access import decisions
from evenhand_directing.access.directory import Directory
from evenhand_directing.access.journals import AccessJournals
from evenhand_directing.access.setup import staff_link
from evenhand_directing.identifiers import digest, new_secret
from evenhand_proto.v1 import accounts_pb2 as pb
from evenhand_proto.v1.access_records_pb2 import DirectoryRecord as Record
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_runtime.settings import Settings


class Invitations:
    def __init__(self, journals: AccessJournals, settings: Settings) -> None:
        self._journals = journals
        self._settings = settings

    async def invite(self, made: Record.AccountMade, stamp: Stamp) -> tuple[pb.Account, pb.Invitation | None]:
        token = new_secret()
        directory = await self._journals.change_directory(
            stamp, lambda directory: decisions.invite(directory, made, digest(token), stamp.at_ms)
        )
        return directory.describe(directory.accounts[made.account_id]), self._invitation(directory, token)

    async def reset(self, federation_id: str, account_id: str, stamp: Stamp) -> pb.Invitation | None:
        token = new_secret()

        def decide(directory: Directory) -> list[Record]:
            actor = decisions.acting_admin(directory, stamp.actor_id, federation_id)
            account = directory.member(federation_id, account_id)
            return decisions.reset_password(actor, account, digest(token), stamp.at_ms)

        return self._invitation(await self._journals.change_directory(stamp, decide), token)

    def _invitation(self, directory: Directory, token: str) -> pb.Invitation | None:
        account = directory.by_link.get(digest(token))
        if not account:
            return None
        url = staff_link(self._settings, f"/#/invitation/{token}")
        return pb.Invitation(token=token, url=url, expires_at_ms=account.link_expires_at_ms)
