import re

import pytest

from evenhand.client import connect
from evenhand_directing.access.attempts import Attempts, network_of
from evenhand_runtime.errors import RateLimited, Unauthenticated
from tests.directing.cups import accept, call, own_account, refused
from tests.support.platforms import OWNER, PASSWORD, SETUP_TOKEN, set_up_owner, start_embedded

ALONE = ["directing", "gateway"]
NEW_PASSWORD = "a different pass phrase"


async def invited(owner, federation_id, **fields):
    return await call(owner, "InviteAccount", federation_id=federation_id, name="李娜", **fields)


async def test_any_printed_link_sets_up_once_and_none_is_printed_afterwards(tmp_path, capsys):
    tokens = []
    for _ in range(2):
        async with start_embedded(tmp_path, services=ALONE, setup_token=""):
            tokens += re.findall(r"/#/setup/(\S+)", capsys.readouterr().err)
    first, second = tokens
    async with start_embedded(tmp_path, services=ALONE, setup_token="") as platform:
        async with connect(platform.addresses.staff_url) as visitor:
            assert (await call(visitor, "GetSetupState")).needs_setup
            for guess in ("", "guess"):
                with refused("link_refused"):
                    await call(visitor, "SetUp", token=guess, username="eve", password=PASSWORD)
            account = (await call(visitor, "SetUp", token=first, username="Ann", password=PASSWORD)).account
            assert (account.operator, account.admin, account.federation_id) == (True, False, "")
            assert not (await call(visitor, "GetSetupState")).needs_setup
            for token, username in ((first, "eve"), (first, "ann"), (second, "eve"), (second, "ann")):
                with refused("link_refused"):
                    await call(visitor, "SetUp", token=token, username=username, password=NEW_PASSWORD)
        capsys.readouterr()
    async with start_embedded(tmp_path, services=ALONE, setup_token=""):
        assert "/#/setup/" not in capsys.readouterr().err


async def test_a_configured_token_is_never_printed(tmp_path, capsys):
    async with start_embedded(tmp_path, services=ALONE):
        assert SETUP_TOKEN not in "".join(capsys.readouterr())


async def test_a_newly_configured_token_resets_the_operators_password_and_nothing_else(tmp_path):
    async with (
        start_embedded(tmp_path, services=ALONE) as platform,
        connect(platform.addresses.staff_url) as visitor,
    ):
        before = await own_account(await set_up_owner(visitor))
        with refused("link_refused"):
            await call(visitor, "SetUp", token=SETUP_TOKEN, username=OWNER, password=NEW_PASSWORD)
    restarted = start_embedded(tmp_path, services=ALONE, setup_token="another")
    async with restarted as platform, connect(platform.addresses.staff_url) as visitor:
        with refused("link_refused"):
            await call(visitor, "SetUp", token="another", username="eve", password=NEW_PASSWORD)
        await call(visitor, "SetUp", token="another", username=OWNER, password=NEW_PASSWORD)
        assert await own_account(await visitor.sign_in(OWNER, NEW_PASSWORD)) == before


async def test_the_pages_can_learn_where_the_public_site_is(platform, visitor):
    assert (await call(visitor, "GetSetupState")).public_url == platform.hosts["display"].settings.public_url


async def test_a_user_name_is_the_same_in_any_case_or_width(visitor, owner):
    assert (await own_account(await visitor.sign_in(" ＯWNER ", PASSWORD))).username == OWNER
    for username, password in ((OWNER, "wrong"), ("nobody", PASSWORD), ("", "")):
        with refused("wrong_password"):
            await visitor.sign_in(username, password)


async def test_signing_out_ends_only_that_sign_in(visitor, owner):
    leaving = await visitor.sign_in(OWNER, PASSWORD)
    for _ in range(2):
        await call(visitor, "SignOut", credential=leaving.credential)
    with refused("credential_refused"):
        await call(visitor, "IssueToken", credential=leaving.credential)
    assert (await call(visitor, "IssueToken", credential=owner.credential)).roles == [
        "admin",
        "operator",
        "staff",
    ]


@pytest.mark.parametrize(
    "credential", ["", "x", "account.a.b", "device.a.b", "device._access.b", "account..", "é" * 999]
)
async def test_a_made_up_credential_is_refused(visitor, credential):
    with refused("credential_refused"):
        await call(visitor, "IssueToken", credential=credential)


async def test_an_invitation_works_once_and_a_retry_replaces_its_link(visitor, owner, federation_id):
    lost, sent = [await invited(owner, federation_id, request_id="one") for _ in range(2)]
    token = sent.invitation.token
    assert lost.account == sent.account == (await call(visitor, "InspectInvitation", token=token)).account
    assert sent.invitation.url.endswith(f"/#/invitation/{token}")
    with refused("link_refused"):
        await accept(visitor, lost.invitation)
    with refused("username_taken"):
        await call(visitor, "AcceptInvitation", token=token, username=OWNER.upper(), password=PASSWORD)
    with refused("password_length"):
        await call(visitor, "AcceptInvitation", token=token, username="na", password="short")
    for _ in range(2):
        accepted = await call(visitor, "AcceptInvitation", token=token, username="na", password=PASSWORD)
    assert (accepted.account.name, accepted.account.username) == ("李娜", "na")
    with refused("link_refused"):
        await call(visitor, "AcceptInvitation", token=token, username="na", password=NEW_PASSWORD)
    assert not (await invited(owner, federation_id, request_id="one")).HasField("invitation")


async def test_a_new_password_ends_every_earlier_sign_in(visitor, owner, federation_id):
    person, account = await accept(visitor, (await invited(owner, federation_id)).invitation)
    with refused("wrong_old_password"):
        await call(person, "ChangePassword", old_password="wrong", new_password=NEW_PASSWORD)
    changed = await call(person, "ChangePassword", old_password=PASSWORD, new_password=NEW_PASSWORD)
    await call(visitor, "IssueToken", credential=changed.credential)
    reset = await call(owner, "ResetPassword", federation_id=federation_id, account_id=account.account_id)
    assert (await accept(visitor, reset.invitation))[1] == account
    for credential in (person.credential, changed.credential):
        with refused("credential_refused"):
            await call(visitor, "IssueToken", credential=credential)


async def test_a_disabled_administrator_is_out_at_once_and_must_sign_in_again(visitor, owner, federation_id):
    person, account = await accept(visitor, (await invited(owner, federation_id, admin=True)).invitation)
    await person.token()
    this = {"federation_id": federation_id, "account_id": account.account_id}
    await call(owner, "UpdateAccount", disabled=True, **this)
    with refused("credential_refused"):
        await invited(person, federation_id, admin=True)
    with refused("account_disabled"):
        await visitor.sign_in(account.username, PASSWORD)
    await call(owner, "UpdateAccount", disabled=False, **this)
    with refused("credential_refused"):
        await call(visitor, "IssueToken", credential=person.credential)
    await visitor.sign_in(account.username, PASSWORD)
    history = (await call(owner, "ListAccountHistory", federation_id=federation_id)).entries
    assert [entry.details["disabled"] for entry in history[-2:]] == ["true", "false"]


async def test_an_administrator_cannot_take_over_the_operator_or_lock_themselves_out(
    visitor, owner, federation_id
):
    admin, account = await accept(visitor, (await invited(owner, federation_id, admin=True)).invitation)
    operator = {"federation_id": federation_id, "account_id": (await own_account(owner)).account_id}
    for rpc, fields in (("ResetPassword", {}), ("UpdateAccount", {"disabled": True})):
        with refused("operator_account"):
            await call(admin, rpc, **operator, **fields)
    with refused("own_account"):
        await call(
            admin, "UpdateAccount", federation_id=federation_id, account_id=account.account_id, admin=False
        )


async def test_wrong_passwords_for_one_name_leave_the_others_able_to_sign_in(visitor, owner):
    for _ in range(10):
        with refused("wrong_password"):
            await visitor.sign_in("mistyped", "wrong")
    with refused("rate_limited"):
        await visitor.sign_in("mistyped", "wrong")
    await visitor.sign_in(OWNER, PASSWORD)


async def test_only_failures_count_and_only_against_their_own_address():
    attempts = Attempts("password", "tries")

    async def attempt(address, right):
        async with attempts.guarding(address):
            if not right:
                raise Unauthenticated("wrong", "Wrong.")

    for _ in range(100):
        await attempt("192.0.2.1", right=True)
        with pytest.raises(Unauthenticated):
            await attempt("192.0.2.1", right=False)
    with pytest.raises(RateLimited):
        await attempt("::ffff:192.0.2.1", right=True)
    await attempt("192.0.2.2", right=True)
    assert network_of("2001:db8::1") == network_of("2001:db8::ffff") != network_of("2001:db8:0:1::1")
