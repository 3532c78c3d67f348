from typing import Any

from pydantic import ValidationError
from pydantic_settings import SettingsError

from evenhand.terminal import BadInput
from evenhand_runtime.settings import Settings


def read_settings(**chosen: Any) -> Settings:
    """The EVENHAND_* variables. A fault names its variable but not the value, which may be a secret."""
    try:
        return Settings(**chosen)
    except ValidationError as error:
        faults = [
            f"EVENHAND_{'__'.join(map(str, fault['loc'])).upper()}: {fault['msg']}"
            for fault in error.errors()
        ]
        raise BadInput("; ".join(faults)) from None
    except SettingsError as error:
        raise BadInput(str(error)) from None
