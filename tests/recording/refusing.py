from contextlib import contextmanager

import pytest

from evenhand_runtime.errors import Refusal


@contextmanager
def refused(code, saying=""):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert saying in caught.value.message
