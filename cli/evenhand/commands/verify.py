"""`evenhand verify`: checks an exported event with no server."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from evenhand.export import open_export
from evenhand.terminal import BadInput, JsonFlag, print_json, print_table
from evenhand.verification import NotAnExport, Report, verify

DIFFERENCES_PRINTED = 50
REHEARSAL = "This is a rehearsal: whoever set it up could choose its deals and draws."


def command(
    export: Annotated[
        Path, typer.Argument(metavar="DIR", help="The export's folder or zip; - is a zip on standard input.")
    ],
    as_json: JsonFlag = False,
) -> None:
    """Check an export: deals against commitments, hands against the rules, standings against hands."""
    try:
        report = verify(open_export(export))
    except NotAnExport as cause:
        raise BadInput(f"{export} is not an export that can be checked: {cause}.{_hint(export)}") from None
    differences = report.all_differences()
    if as_json:
        print_json(_document(report))
    else:
        for event in (report, *report.events):
            _print(event)
        _print_verdict(differences)
    raise typer.Exit(1 if differences else 0)


def _hint(folder: Path) -> str:
    inner = sorted(folder.glob("*/manifest.json"))
    return f" Did you mean {inner[0].parent}?" if inner else ""


def _document(report: Report) -> dict[str, Any]:
    differences = report.all_differences()
    return {
        "verified": not differences,
        "name": report.name,
        "rehearsal": report.rehearsal,
        "fingerprint": report.fingerprint,
        "differences": differences,
        "notes": report.notes,
        "bare_results": [asdict(bare) for bare in report.bare_results],
        "checked": report.checked,
        "events": [_document(event) for event in report.events],
    }


def _say(text: str) -> None:
    """An export is a stranger's text, and must not steer the terminal or forge a line."""
    print("".join(letter if letter.isprintable() else " " for letter in text))


def _print(report: Report) -> None:
    if not report.fingerprint:
        return
    _say(f"{report.name} ({report.folder})" if report.folder else report.name)
    _say(f"Fingerprint: {report.fingerprint}")
    if counts := [
        f"{count:,} {what if count > 1 else what[:-1]}" for what, count in report.checked.items() if count
    ]:
        _say(f"Checked: {', '.join(counts)}.")
    for note in [REHEARSAL] * report.rehearsal + report.notes:
        _say(note)
    if report.bare_results:
        rows = sorted((bare.session, bare.deal, bare.table, bare.how) for bare in report.bare_results)
        print("\nBare results, accepted as they were entered:")
        print_table(["Session", "Deal", "Table", "How"], rows)
    print()


def _print_verdict(differences: list[str]) -> None:
    for difference in differences[:DIFFERENCES_PRINTED]:
        _say(difference)
    if (count := len(differences)) > DIFFERENCES_PRINTED:
        print(f"... and {count - DIFFERENCES_PRINTED:,} more, which --json lists.")
    failed = f"\nNOT VERIFIED: {count:,} difference{'s' * (count > 1)}."
    print(failed if count else "Verified: every file follows from the journals, and they from the rules.")
