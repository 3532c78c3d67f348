import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import fetch, up

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

ROOT = Path(__file__).parents[2]


def test_an_installed_copy_runs_outside_the_checkout_with_its_pages(tmp_path):
    """pip builds a wheel from the commit and installs that, so this tries both ways of installing."""
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    programs = tmp_path / "venv" / "bin"
    subprocess.run(
        [programs / "pip", "install", "--quiet", "--no-compile", f"git+{ROOT.as_uri()}"], check=True
    )
    subprocess.run([programs / "evenhand", "--help"], check=True)
    (fonts,) = (tmp_path / "venv").glob("lib/*/site-packages/evenhand_dealing/**/NotoSansSC.ttf")
    assert fonts.with_name("NotoSansSC-LICENSE.txt").exists()
    with up(tmp_path, program=[programs / "evenhand"]) as (port, _, _):
        for site, page in [(port, "/"), (port, "/table/"), (port, "/cardroom/"), (port + 1, "/")]:
            (script,) = re.findall(r'<script type="module"[^>]* src="\.?/([^"]+)"', fetch(site, page))
            assert len(fetch(site, page + script)) > 10_000
        assert "SubmitCommand" in fetch(port, "/api/v1/openapi.json")
        assert "StandingsDocument" in fetch(port + 1, "/api/v1/openapi.json")
        for site in (port, port + 1):
            assert "SwaggerUIBundle" in fetch(site, "/docs/swagger-ui-bundle.js")
