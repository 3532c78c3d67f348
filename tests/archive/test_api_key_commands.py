"""Commands that are given an API key, and where a key is and is not copied to."""

import asyncio
import os

import pytest

from evenhand.sign_in import chosen_api_key
from evenhand.terminal import BadInput
from tests.directing.cups import Cup, call, players
from tests.support.api_keys import new_key
from tests.support.command import evenhand

KEY = "evh_0123456789abcdef_" + "aB-_" * 10 + "xyz"


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [KEY, f"{KEY}\r\n", f'# The website\nEVENHAND_API_KEY="{KEY}"\n'])
def test_a_key_s_file_is_read_however_it_was_saved(tmp_path, text, encoding):
    (tmp_path / "key").write_bytes(text.encode(encoding))
    assert chosen_api_key("ann", tmp_path / "key") == KEY


def test_a_named_person_comes_before_the_variable(monkeypatch):
    monkeypatch.setenv("EVENHAND_API_KEY", KEY)
    assert (chosen_api_key(""), chosen_api_key("ann")) == (KEY, "")


def test_no_error_repeats_a_secret(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "two").write_text(f"{KEY}\n{KEY}2")
    (tmp_path / "password").write_text("aB-_ is my password")
    for name, cause in [
        ("two", "holds 2"),
        ("password", "holds 0"),
        ("none", "Cannot read"),
        (KEY, "not the key"),
    ]:
        with pytest.raises(BadInput) as caught:
            chosen_api_key("", (tmp_path / name).relative_to(tmp_path))
        assert cause in str(caught.value) and "aB-_" not in str(caught.value)


@pytest.mark.slow
async def test_a_script_exports_deletes_and_imports(platform, owner, federation_id, tmp_path):
    await (await Cup.create(owner, players(6))).play(1, 2)
    exporter, mover = await new_key(owner, "export"), await new_key(owner, "events", "delete")
    (tmp_path / "mover.key").write_text(mover.secret + "\n")
    as_mover, folder = ("--api-key-file", tmp_path / "mover.key"), tmp_path / "cup"
    environment = os.environ | {
        "EVENHAND_URL": platform.addresses.staff_url,
        "EVENHAND_API_KEY": exporter.secret,
    }

    async def typed(*words, status=0):
        return await asyncio.to_thread(evenhand, *words, status=status, env=environment)

    await typed("export", folder)
    exported = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    assert b"evh_" not in exported and mover.key.name.encode() not in exported
    deletion = ("delete", "Test Cup", "--reason", "Moved")
    assert "with the scope delete" in (await typed(*deletion, status=2)).stderr
    await typed(*deletion, *as_mover)
    assert (await typed("import", folder, *as_mover)).stdout.startswith("Imported: Test Cup")
    await call(owner, "RevokeApiKey", federation_id=federation_id, key_id=exporter.key.key_id)
    assert "has been revoked" in (await typed("export", tmp_path / "again", status=2)).stderr
