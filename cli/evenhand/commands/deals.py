"""`evenhand deals`: a session's deals again, from its published secret."""

import unicodedata
from typing import Annotated

import typer

from evenhand.terminal import BadInput, JsonFlag, print_json, print_table, warn
from evenhand_rules.deals.commitment import commitment_of, is_secret
from evenhand_rules.deals.deck_order import stack_deck
from evenhand_rules.deals.shuffle import make_deal
from evenhand_rules.duplicate import positions_of_deal
from evenhand_rules.settings import MAX_DEALS, MAX_SEATS


def command(
    secret: Annotated[str, typer.Argument(help="The set's published secret.")],
    commitment: Annotated[str | None, typer.Option(help="Exit 1 unless the secret has this hash.")] = None,
    public_value: Annotated[str, typer.Option(help="As published, if one was named.")] = "",
    seats: Annotated[int, typer.Option(min=2, max=MAX_SEATS)] = 9,
    deals: Annotated[int, typer.Option(min=1, max=MAX_DEALS)] = 27,
    as_json: JsonFlag = False,
    deal: Annotated[
        int | None, typer.Option(min=1, max=MAX_DEALS, help="Only this deal, as for one replaced alone.")
    ] = None,
) -> None:
    """Work out a closed session's deals from its published secret, with no server."""
    secret = _hexadecimal(secret, "SECRET")
    found = commitment_of(secret)
    if commitment is not None and _hexadecimal(commitment, "--commitment") != found:
        warn(f"The secret does not match the commitment: its hash is {found}.")
        raise typer.Exit(1)
    if not public_value.isprintable():
        raise BadInput("--public-value holds an invisible or undecodable character.")
    value = " ".join(unicodedata.normalize("NFKC", public_value).split())
    made = [
        (number, positions_of_deal(number, seats).button, make_deal(secret, value, number, seats))
        for number in ([deal] if deal else range(1, deals + 1))
    ]
    if as_json:
        listed = [
            {
                "deal": number,
                "button": button,
                "board": cards.board,
                "hole_cards": cards.hole_cards,
                "deck": [stacked.card for stacked in stack_deck(cards, button)],
            }
            for number, button, cards in made
        ]
        print_json({"commitment": found, "deals": listed})
        return
    print(f"Commitment: {found}" + (" (it matches)" if commitment else "") + "\n")
    headers = ["Deal", "Button", "Board", *(f"Seat {seat}" for seat in range(1, seats + 1))]
    rows = [
        (number, button, *map(" ".join, (cards.board, *cards.hole_cards))) for number, button, cards in made
    ]
    print_table(headers, rows)


def _hexadecimal(typed: str, name: str) -> str:
    # Text copied from a page or a PDF may be broken over lines.
    digits = "".join(typed.split()).lower()
    if not is_secret(digits):
        raise BadInput(f"{name} must be 64 hexadecimal digits (0-9, a-f). It has {len(digits)} characters.")
    return digits
