"""The manual's links lead somewhere, and so do the code's references to it."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), ROOT / "tests/system/calls.md"]
CODE = ("bench", "cli", "deploy", "libs", "proto", "scripts", "services", "tests", "web/src")
SUFFIXES = {".py", ".proto", ".ts", ".tsx", ".yaml", ".tpl", ".txt", ".json", ".sh"}


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_resolves(page):
    links = re.findall(r'(?:\]\(|src=")(?!\w+://)([^)"\s]+)', prose(page))
    assert [link for link in links if not resolves(link, page)] == []


def test_every_page_that_the_code_names_exists():
    files = [path for folder in CODE for path in (ROOT / folder).rglob("*") if path.suffix in SUFFIXES]
    named = {
        (str(path.relative_to(ROOT)), link)
        for path in files
        if not path.is_relative_to(ROOT / "tests/released")
        for link in re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", path.read_text("utf-8", "replace"))
    }
    assert named
    assert {(path, link) for path, link in named if not resolves(link, ROOT / "README.md")} == set()
