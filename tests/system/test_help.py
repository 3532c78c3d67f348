import re

from typer.testing import CliRunner

from evenhand.main import build_app


def test_help_shows_what_to_type_and_no_python_types():
    app = build_app()
    pages = {
        name: CliRunner().invoke(app, [*name.split(), "--help"], env={"COLUMNS": "200"}).output
        for name in ["", *(command.name for command in app.registered_commands)]
    }
    assert {name: found for name, page in pages.items() if (found := re.findall(r"<[a-z][^>]*>", page))} == {}
    assert re.search(r"--seed +TEXT ", pages["score"]) and re.search(r"--final +Score", pages["score"])
    assert re.search(r"--session +N ", pages["score"])
