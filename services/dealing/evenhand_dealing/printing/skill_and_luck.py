"""What a printed scorecard says of skill and luck. It names no other player, as the public gets it too."""

from collections.abc import Callable, Iterator

from evenhand_dealing.printing.words import signed
from evenhand_proto.v1 import statistics_pb2 as pb

Say = Callable[..., str]
VERDICTS = {pb.SURENESS_COULD_BE_CHANCE: "chance", pb.SURENESS_LEANING: "maybe", pb.SURENESS_CLEAR: "likely"}
HABITS = ("entered", "raised", "showdowns")


def skill_and_luck(say: Say, player: pb.PlayerStatistics, is_night: bool) -> Iterator[str]:
    """A heading, then its lines; or nothing for a player who has had no deal."""
    if not player.margin.deals:
        return
    yield say("night_luck_title" if is_night else "luck_title")
    yield _margin(say, player.margin)
    if player.HasField("luck"):
        yield _luck(say, player.luck)
    if player.counts.hands:
        shares = {habit: _shares(say, habit, player.counts, player.others_counts) for habit in HABITS}
        yield say("style", **shares)
    for deal in player.key_deals:
        yield _key_deal(say, deal, is_night)


def _margin(say: Say, estimate: pb.MarginEstimate) -> str:
    figures = {"margin": signed(estimate.margin), "deals": estimate.deals}
    if (verdict := VERDICTS.get(estimate.sureness)) is None:
        return say("margin_too_early", **figures)
    if estimate.sureness != pb.SURENESS_COULD_BE_CHANCE:
        verdict += "_better" if estimate.margin > 0 else "_weaker"
    ends = {"low": signed(estimate.low), "high": signed(estimate.high)}
    return say("margin_range", verdict=say(verdict), **figures, **ends)


def _luck(say: Say, luck: pb.Luck) -> str:
    counted = say("luck", luck=signed(luck.chips), count=luck.all_ins) if luck.all_ins else say("no_luck")
    return f"{counted} {say('uncounted', count=luck.uncounted)}" if luck.uncounted else counted


def _shares(say: Say, habit: str, own: pb.PlayCounts, others: pb.PlayCounts) -> str:
    def percent(counts: pb.PlayCounts) -> str:
        return f"{int(100 * getattr(counts, habit) / counts.hands + 0.5)}%" if counts.hands else "–"

    return say("beside_others", own=percent(own), others=percent(others))


def _key_deal(say: Say, deal: pb.KeyDeal, is_night: bool) -> str:
    name = say("round_deal" if is_night else "deal", session=deal.session, deal=deal.deal)
    amount = signed(abs(deal.margin)).removeprefix("+")
    own = say(
        "made" if deal.margin > 0 else "cost", deal=name, amount=amount, did=_did(say, deal.play, deal.result)
    )
    if deal.others_count == 1:
        return own + say("one_other", did=_did(say, deal.others[0].play, deal.others[0].result.chips))
    counts = {habit: getattr(deal.others_counts, habit) for habit in HABITS}
    if not deal.others_counts.hands:
        return own + say("others_made", mean=signed(deal.seat_mean))
    return own + say("others_did", hands=deal.others_counts.hands, **counts)


def _did(say: Say, play: pb.SeatPlay, chips: int) -> str:
    if not play.known:
        return signed(chips)
    end = "showdown" if play.showdown else "uncontested"
    steps = (
        "raised" if play.raised else "called" * play.entered,
        "all_in" * play.all_in,
        f"fold_{play.folded_on}" if play.HasField("folded_on") else end,
    )
    return say("comma").join([*(say(step) for step in steps if step), signed(chips)])
