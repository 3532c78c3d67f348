"""SignInService."""

from evenhand_directing import fields, limits
from evenhand_directing.access import decisions
from evenhand_directing.access.attempts import Attempts
from evenhand_directing.access.credentials import Credentials, event_of_device
from evenhand_directing.access.directory import Account, Directory, username_key
from evenhand_directing.access.journals import AccessJournals
from evenhand_directing.access.passwords import Passwords
from evenhand_directing.access.setup import is_configured_token
from evenhand_directing.identifiers import digest, new_id
from evenhand_directing.ring import at_serving_replica
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import accounts_pb2 as pb
from evenhand_proto.v1.access_records_pb2 import DirectoryRecord as Record
from evenhand_proto.v1.accounts_client import SignInClient
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Forbidden, Unauthenticated
from evenhand_runtime.served import ServedEvents
from evenhand_runtime.settings import Settings
from evenhand_runtime.tokens import Signer


def _username(typed: str) -> str:
    return fields.line(typed, "username", most=limits.USERNAME_LETTERS)


class SignInHandlers:
    def __init__(
        self,
        journals: AccessJournals,
        signer: Signer,
        settings: Settings,
        credentials: Credentials,
        transport: Transport,
        served: ServedEvents,
    ) -> None:
        self._journals = journals
        self._signer = signer
        self._settings = settings
        self._credentials = credentials
        self._replicas = SignInClient(transport)
        self._served = served
        self._passwords = Passwords()
        self._sign_ins = Attempts("password", "wrong passwords")
        self._links = Attempts("link", "wrong links")

    async def get_setup_state(
        self, request: pb.GetSetupStateRequest, caller: Caller
    ) -> pb.GetSetupStateResponse:
        needs_setup = not (await self._journals.directory()).has_operator
        return pb.GetSetupStateResponse(
            needs_setup=needs_setup,
            public_url=self._settings.public_url,
            staff_url=self._settings.staff_url,
            plain_http=self._settings.plain_http,
        )

    async def set_up(self, request: pb.SetUpRequest, caller: Caller) -> pb.SetUpResponse:
        token_hash = digest(request.token)
        async with self._links.guarding(caller.address, token_hash.hex()):
            directory = await self._journals.directory()
            if token_hash not in directory.by_used_link:
                await self._use_setup_token(directory, request, token_hash)
            credential, account = await self._enter_by_used_link(
                token_hash, request.password, request.username
            )
        return pb.SetUpResponse(credential=credential, account=account)

    async def _use_setup_token(
        self, directory: Directory, request: pb.SetUpRequest, token_hash: bytes
    ) -> None:
        configured = is_configured_token(self._settings, token_hash)
        if not configured and (directory.has_operator or token_hash not in directory.setup_hashes):
            raise decisions.link_refused()
        username = _username(request.username)
        name = fields.line(request.name, "name", required=False) or username
        federation_name = fields.line(request.federation_name, "federation_name", required=False)
        made = Record.AccountMade(account_id=new_id(), name=name, operator=True)
        if federation_name:
            made.federation_id, made.admin = new_id(), True
        password = Record.PasswordSet(
            account_id=made.account_id,
            username=username,
            password_hash=await self._passwords.hash(request.password),
            token_hash=token_hash,
        )
        await self._journals.change_directory(
            Caller(made.account_id, name).stamp("operator"),
            lambda directory: decisions.set_up(directory, made, federation_name, password, configured),
        )

    async def sign_in(self, request: pb.SignInRequest, caller: Caller) -> pb.SignInResponse:
        key = username_key(request.username)
        async with self._sign_ins.guarding(caller.address, key):
            directory = await self._journals.directory()
            account = directory.by_username.get(key)
            credential = await self._enter(account, request.password)
            if not account or not credential:
                raise Unauthenticated("wrong_password", "The user name or the password is wrong.")
        return pb.SignInResponse(credential=credential, account=directory.describe(account))

    async def _enter(self, account: Account | None, password: str) -> str:
        """A credential, or nothing if the password is wrong."""
        # Read before the wait, so that a password changed meanwhile voids this sign-in too.
        password_hash, generation = (account.password_hash, account.generation) if account else ("", 0)
        if not await self._passwords.matches(password_hash, password) or not account:
            return ""
        if account.disabled:
            raise Forbidden(
                "account_disabled", "This account is disabled. Ask the federation's administrator."
            )
        return await self._credentials.sign_in(account.account_id, generation)

    async def _enter_by_used_link(
        self, token_hash: bytes, password: str, username: str | None = None
    ) -> tuple[str, pb.Account]:
        """So that the retry of a call whose answer was lost succeeds, and nobody else's call does."""
        directory = await self._journals.directory()
        account = directory.by_used_link[token_hash]
        is_same = username is None or username_key(username) == username_key(account.username)
        credential = await self._enter(account if is_same else None, password)
        if not credential:
            raise decisions.link_refused()
        return credential, directory.describe(account)

    async def sign_out(self, request: pb.SignOutRequest, caller: Caller) -> pb.SignOutResponse:
        await self._credentials.sign_out(request.credential)
        return pb.SignOutResponse()

    async def issue_token(self, request: pb.IssueTokenRequest, caller: Caller) -> pb.IssueTokenResponse:
        if not request.event_id and (event_id := event_of_device(request.credential)):
            request.event_id = event_id
            return await at_serving_replica(self._served, request, self._replicas.issue_token, self._issue)
        return await self._issue(request)

    async def _issue(self, request: pb.IssueTokenRequest) -> pb.IssueTokenResponse:
        holder = await self._credentials.holder(request.credential, request.event_id, request.federation_id)
        seconds = limits.DEVICE_TOKEN_SECONDS if holder.is_device else limits.STAFF_TOKEN_SECONDS
        token, expires_at_ms = self._signer.sign(holder, seconds)
        return pb.IssueTokenResponse(
            token=token, expires_at_ms=expires_at_ms, roles=sorted(holder.roles), player_id=holder.player_id
        )

    async def confirm_token(self, request: pb.ConfirmTokenRequest, caller: Caller) -> pb.ConfirmTokenResponse:
        holder = Caller(
            request.account_id,
            roles=frozenset(request.roles),
            federation_id=request.federation_id,
            event_id=request.event_id,
            sign_in=request.sign_in,
            player_id=request.player_id,
        )
        await self._credentials.confirm(holder)
        return pb.ConfirmTokenResponse()

    async def inspect_invitation(
        self, request: pb.InspectInvitationRequest, caller: Caller
    ) -> pb.InspectInvitationResponse:
        async with self._links.guarding(caller.address):
            directory = await self._journals.directory()
            account = decisions.invited_account(directory, digest(request.token), now_ms())
        return pb.InspectInvitationResponse(account=directory.describe(account))

    async def accept_invitation(
        self, request: pb.AcceptInvitationRequest, caller: Caller
    ) -> pb.AcceptInvitationResponse:
        token_hash = digest(request.token)
        async with self._links.guarding(caller.address, token_hash.hex()):
            directory = await self._journals.directory()
            if token_hash not in directory.by_used_link:
                await self._use_link(decisions.invited_account(directory, token_hash, now_ms()), request)
            credential, account = await self._enter_by_used_link(token_hash, request.password)
        return pb.AcceptInvitationResponse(credential=credential, account=account)

    async def _use_link(self, account: Account, request: pb.AcceptInvitationRequest) -> None:
        password = Record.PasswordSet(
            account_id=account.account_id,
            username=account.username or _username(request.username),
            password_hash=await self._passwords.hash(request.password),
            token_hash=digest(request.token),
        )
        stamp = Caller(account.account_id, account.name).stamp("staff")
        await self._journals.change_directory(
            stamp, lambda directory: decisions.accept_link(directory, password, stamp.at_ms)
        )

    async def get_own_account(
        self, request: pb.GetOwnAccountRequest, caller: Caller
    ) -> pb.GetOwnAccountResponse:
        directory = await self._journals.directory()
        if caller.is_key:
            account = decisions.key_as_account(caller, caller.federation_id, admin=False)
        else:
            account = decisions.acting_account(directory, caller.subject)
        return pb.GetOwnAccountResponse(account=directory.describe(account))

    async def change_password(
        self, request: pb.ChangePasswordRequest, caller: Caller
    ) -> pb.ChangePasswordResponse:
        account = decisions.acting_account(await self._journals.directory(), caller.subject)
        old_hash, generation = account.password_hash, account.generation
        async with self._sign_ins.guarding(caller.subject, caller.subject):
            if not await self._passwords.matches(old_hash, request.old_password):
                if await self._passwords.matches(old_hash, request.new_password):  # A repeat.
                    return pb.ChangePasswordResponse(
                        credential=await self._credentials.sign_in(account.account_id, generation)
                    )
                raise decisions.wrong_old_password()
        password = Record.PasswordSet(
            account_id=account.account_id,
            username=account.username,
            password_hash=await self._passwords.hash(request.new_password),
        )
        directory = await self._journals.change_directory(
            caller.stamp("staff"), lambda directory: decisions.change_password(directory, old_hash, password)
        )
        generation = directory.accounts[account.account_id].generation
        return pb.ChangePasswordResponse(
            credential=await self._credentials.sign_in(account.account_id, generation)
        )
