"""One account's live sign-ins."""

from evenhand_directing import limits
from evenhand_directing.access.allowance import Allowance
from evenhand_directing.access.directory import Account
from evenhand_proto.v1.access_records_pb2 import SignInRecord


class SignIns:
    def __init__(self) -> None:
        self.live: dict[bytes, SignInRecord] = {}
        self.allowance = Allowance()

    def apply(self, record: SignInRecord) -> None:
        if not record.expires_at_ms:
            self.live.pop(record.credential_hash, None)
            return
        self.allowance.use(record.expires_at_ms - limits.SIGN_IN_MS)
        self.live[record.credential_hash] = record
        if len(self.live) > limits.SIGN_INS_AN_ACCOUNT:
            del self.live[next(iter(self.live))]

    def admits(self, account: Account, credential_hash: bytes, now_ms: int) -> bool:
        sign_in = self.live.get(credential_hash)
        if not sign_in or account.disabled:
            return False
        return sign_in.generation == account.generation and now_ms < sign_in.expires_at_ms
