"""Hatch hook: builds the pages in web/ and fetches the PDFs' fonts, so that every wheel carries them."""

import os
import runpy
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildPages(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # The Makefile sees to a checkout's pages and fonts.
            return
        runpy.run_path(str(Path(self.root, "scripts", "fonts.py")), run_name="__main__")
        if os.environ.get("EVENHAND_PAGES_ARE_BUILT"):
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building Evenhand's pages needs Node.js 20 or later, and npm was not found.")
        web = Path(self.root, "web")
        if not (web / "node_modules").exists():
            subprocess.run([npm, "ci"], cwd=web, check=True)
        subprocess.run([npm, "run", "build"], cwd=web, check=True)
