import os
from collections.abc import Mapping
from typing import Any

from evenhand.launch.addresses import LOOPBACK, Addresses
from evenhand.launch.data_folder import DataFolder


def _is_given_vault_key(chosen: Mapping[str, Any]) -> bool:
    return "vault_key" in chosen or bool(os.environ.get("EVENHAND_VAULT_KEY"))


def has_vault_key(folder: DataFolder, chosen: Mapping[str, Any]) -> bool:
    return _is_given_vault_key(chosen) or folder.secret_file("vault").exists()


def local_settings(
    service: str, folder: DataFolder, at: Addresses, chosen: Mapping[str, Any]
) -> dict[str, Any]:
    """A service's settings on one machine. The operator's EVENHAND_* variables win over the defaults."""
    defaults: dict[str, Any] = {"staff_url": at.staff_url, "public_url": at.public_url, "log_json": False}
    if service == "dealing" and not _is_given_vault_key(chosen):
        defaults["vault_key"] = folder.secret("vault")
    unset = {
        name: value for name, value in defaults.items() if not os.environ.get(f"EVENHAND_{name.upper()}")
    }
    listening: dict[str, Any] = {"host": at.host, "staff_port": at.staff_port, "public_port": at.public_port}
    if at.certificate:
        listening |= {"https_cert": at.certificate.file, "https_key": at.certificate.key_file}
    return {**unset, **listening, "internal_host": LOOPBACK, "keys_dir": folder.keys, **chosen}
