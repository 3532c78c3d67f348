"""What an event's publication settings come to."""

from evenhand_proto.v1.events_pb2 import Publication


def shows_results(publication: Publication) -> bool:
    """To the public, once any delay has passed."""
    return not (publication.private or publication.hide_scoreboard)
