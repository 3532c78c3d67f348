"""The lock installs with no compiler on each machine that a club or a cluster is likely to have."""

import subprocess
import sys
from pathlib import Path

import pytest

LOCK = Path(__file__).resolve().parents[2] / "requirements.lock"
# 2.36 is the glibc of the image's base.
PLATFORMS = ["x86_64-manylinux_2_36", "aarch64-manylinux_2_36", "x86_64-apple-darwin", "aarch64-apple-darwin"]


@pytest.mark.slow
@pytest.mark.parametrize("platform", PLATFORMS)
def test_every_locked_package_has_a_wheel(platform):
    target = ["--python-version", "3.11", "--python-platform", platform, "--only-binary", ":all:"]
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", *target, LOCK]
    resolved = subprocess.run(command, capture_output=True, text=True)
    assert resolved.returncode == 0, resolved.stderr
    assert "phevaluator==" in resolved.stdout
