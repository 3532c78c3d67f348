def deal_out(deck, seats, button):
    """Deals a deck from the top as a dealer does, and gives the board and each seat's cards."""
    cards = iter(deck)
    assert next(cards) == "--"
    hands, seat = [[] for _ in range(seats)], button
    for _ in range(2 * seats):
        seat = 1 if seat == seats else seat + 1
        hands[seat - 1].append(next(cards))
    board = []
    for street in (3, 1, 1):
        assert next(cards) == "--"
        board += [next(cards) for _ in range(street)]
    assert list(cards) == []
    return board, hands
