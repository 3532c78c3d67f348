"""What a director who plays cannot do until the release, as it would show another table's play (E2)."""

from evenhand_proto.v1 import rulings_pb2 as pb
from evenhand_recording.state import Play
from evenhand_runtime.errors import Forbidden


def _refused() -> Forbidden:
    message = "You play in this event, so you can do that only once every table has finished the deal."
    return Forbidden("director_plays", message)


def check_inspection(play: Play, deal: int) -> None:
    if (deal or play.rules.deals) > play.released:
        raise _refused()


def check_ruling(play: Play, ruling: pb.Ruling) -> None:
    """Whether these two are refused tells who has folded."""
    if ruling.kind in (pb.RULING_KIND_KILL_HAND, pb.RULING_KIND_EXPOSED_CARD) and ruling.deal > play.released:
        raise _refused()


def check_paper(play: Play, looks: bool = False) -> None:
    """An import says whether each hand agrees with the table's. With decks, paper may be the only record."""
    if play.released < play.rules.deals and (looks or play.rules.phones):
        raise _refused()
