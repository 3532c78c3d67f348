"""An event's deals, folded from its journal. It needs no vault key, so an export folds offline too."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field, replace

from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_proto.v1.deals_pb2 import (
    DealSet,
    DealsPlan,
    DealsStage,
    PublicValue,
    SessionCommitments,
    SetReplacement,
)
from evenhand_rules.deals.seals import Copy
from evenhand_rules.deals.trays import default_spares, tray_number
from evenhand_runtime.errors import Conflict, NotFound

JOURNAL = "deals"
# The one form of issue that holds no cards.
SEAL_LABELS = "seal_labels"


@dataclass(slots=True)
class StoredSet:
    commitment: str
    committed_at_ms: int
    sealed_secret: bytes
    published_secret: str = ""


def replacement_of(swap: DealingRecord.Replaced, at_ms: int = 0) -> SetReplacement:
    return SetReplacement(
        deal_set=swap.deal_set,
        from_deal=swap.from_deal,
        reason=swap.reason,
        at_ms=at_ms,
        one_deal=swap.one_deal,
        afresh=swap.afresh,
    )


def _set_after(replacements: Iterable[SetReplacement], deal: int) -> int:
    """A deal that was replaced alone lay among the decks of a set that leaks later, so it moves on too."""
    deal_set = 1
    for swap in replacements:
        if swap.from_deal == deal or (swap.from_deal < deal and not swap.one_deal):
            deal_set = max(swap.deal_set, deal_set + 1)
    return deal_set


@dataclass(slots=True)
class SessionDeals:
    plan: DealsPlan
    # Set 1 first.
    sets: list[StoredSet] = field(default_factory=list)
    public_value: PublicValue | None = None
    replacements: list[SetReplacement] = field(default_factory=list)
    chosen_spares: int | None = None
    cards_issued: bool = False
    opened: bool = False
    deal_reached: int = 0
    closed: bool = False
    # How many sets, from the first, were published by a close that this journal lacks.
    public_sets: int = 0
    # Every plan that it has had, with the time it was made.
    plans: list[tuple[int, DealsPlan]] = field(default_factory=list)
    # The table sizes that anything was issued for; and that of the latest cards, and of the latest labels.
    issued_sizes: set[int] = field(default_factory=set)
    latest_issues: dict[bool, int] = field(default_factory=dict)

    @property
    def number(self) -> int:
        return self.plan.session

    @property
    def spares(self) -> int:
        if self.plan.on_phones:
            return 0
        return default_spares(self.plan.tables) if self.chosen_spares is None else self.chosen_spares

    @property
    def awaits_value(self) -> bool:
        return self.public_value is not None and not self.public_value.value

    @property
    def current_set(self) -> int:
        return next((swap.deal_set for swap in reversed(self.replacements) if not swap.one_deal), 1)

    @property
    def lacks_secrets(self) -> bool:
        return bool(self.sets_without_secret())

    def has_fixed(self, deal: int) -> bool:
        """Whether a table has had some of the deal. No later record can then change its cards."""
        return self.opened and 1 <= deal <= self.deal_reached

    def snapshot(self) -> "SessionDeals":
        """For a thread to read while the journal moves on."""
        return replace(
            self,
            sets=[replace(stored) for stored in self.sets],
            public_value=deepcopy(self.public_value),
            replacements=list(self.replacements),
            plans=list(self.plans),
            issued_sizes=set(self.issued_sizes),
            latest_issues=dict(self.latest_issues),
        )

    def sets_without_secret(self) -> dict[int, str]:
        """The commitments of the sets that it may still need, and that came from an export."""
        return {
            number: stored.commitment
            for number, stored in enumerate(self.sets, 1)
            if not (stored.sealed_secret or self.closed or self.has_given_up(number))
        }

    def public_deals(self) -> list[int]:
        """The deals that are yet to be finished here, from a secret that anyone can know."""
        if self.closed or not self.public_sets:
            return []
        return [deal for deal, deal_set in self.sets_by_deal().items() if deal_set <= self.public_sets]

    def check_is_secret(self, deal: int, deal_set: int) -> None:
        if deal_set <= self.public_sets and not self.closed:
            message = (
                f"The cards of deal {deal} have been published. The director must swap in a reserve set."
            )
            raise Conflict("deal_is_public", message, deal=deal)

    def has_given_up(self, deal_set: int) -> bool:
        return any(swap.afresh and deal_set < swap.deal_set for swap in self.replacements)

    def holders(self) -> list[tuple[int, int]]:
        """The table and spare number of every copy of the decks. One of the two is 0."""
        if self.plan.on_phones:
            return []
        tables = [(table, 0) for table in range(1, self.plan.tables + 1)]
        return tables + [(0, spare) for spare in range(1, self.spares + 1)]

    def holds(self, copy: Copy, tray: int) -> bool:
        """Whether the plan has this tray."""
        return (
            copy.session == self.number
            and copy.deal_set <= len(self.sets)
            and copy.table <= self.plan.tables
            and copy.spare <= self.spares
            and tray <= tray_number(self.plan.deals)
        )

    def plan_at(self, at_ms: int) -> DealsPlan:
        return next((plan for made_ms, plan in reversed(self.plans) if made_ms <= at_ms), self.plan)

    def set_of(self, deal: int) -> int:
        return _set_after(self.replacements, deal)

    def set_to_follow(self, deal_set: int) -> int:
        """The next set that is still secret. Every set before the current one has leaked."""
        return max(deal_set + 1, self.public_sets + 1, self.current_set)

    def highest_set_after(self, swap: SetReplacement) -> int:
        """A deal's set differs from the one before only where a replacement begins, or has just ended."""
        swaps = [*self.replacements, swap]
        return max(_set_after(swaps, one.from_deal + step) for one in swaps for step in (0, 1))

    def sets_by_deal(self, deal_set: int = 0) -> dict[int, int]:
        """Every deal with the set that it comes from: `deal_set`, or for 0 the one that is to be played."""
        if not 0 <= deal_set <= len(self.sets):
            message = f"Session {self.number} has sets 1 to {len(self.sets)}, not {deal_set}."
            raise NotFound("no_such_set", message, session=self.number, deal_set=deal_set)
        return {deal: deal_set or self.set_of(deal) for deal in range(1, self.plan.deals + 1)}

    def check_deal(self, deal: int) -> None:
        if not 1 <= deal <= self.plan.deals:
            message = f"Session {self.number} has deals 1 to {self.plan.deals}, not {deal}."
            raise NotFound("no_such_deal", message, session=self.number, deal=deal)

    def check_has_decks(self) -> None:
        if self.plan.on_phones:
            message = f"Session {self.number} is dealt on phones, so it has no decks."
            raise Conflict("dealt_on_phones", message, session=self.number)

    def check_has_cards(self) -> None:
        if self.public_value is not None and self.awaits_value:
            raise Conflict(
                "public_value_awaited",
                f"Session {self.number} has no cards until the director enters its public value: "
                + self.public_value.description,
                session=self.number,
                description=self.public_value.description,
            )

    def commitments(self) -> SessionCommitments:
        sources = self.sets_by_deal()
        return SessionCommitments(
            plan=self.plan,
            stage=self._stage(),
            sets=[self._describe(number, stored, sources) for number, stored in enumerate(self.sets, 1)],
            public_value=self.public_value,
            replacements=self.replacements,
            current_set=self.current_set,
            cards_issued=self.cards_issued,
            public_sets=self.public_sets,
        )

    def _stage(self) -> DealsStage:
        if self.closed:
            return DealsStage.DEALS_STAGE_CLOSED
        if self.opened:
            return DealsStage.DEALS_STAGE_OPEN
        return DealsStage.DEALS_STAGE_AWAITING_VALUE if self.awaits_value else DealsStage.DEALS_STAGE_READY

    def _describe(self, number: int, stored: StoredSet, sources: dict[int, int]) -> DealSet:
        deals = [deal for deal, source in sources.items() if source == number]
        return DealSet(
            number=number,
            commitment=stored.commitment,
            committed_at_ms=stored.committed_at_ms,
            secret=stored.published_secret,
            first_deal=min(deals, default=0),
            last_deal=max(deals, default=0),
            deals=deals,
        )

    def _keep_secret(self, committed: DealingRecord.Committed, at_ms: int) -> None:
        if committed.recovered:
            self.sets[committed.deal_set - 1].sealed_secret = committed.sealed_secret
            # Whoever opened the kit could read the cards.
            self.cards_issued = True
        else:
            self.sets.append(StoredSet(committed.commitment, at_ms, committed.sealed_secret))

    def apply(self, record: DealingRecord) -> None:
        at_ms = record.stamp.at_ms
        match record.WhichOneof("change"):
            case "committed":
                self._keep_secret(record.committed, at_ms)
            case "value_named":
                self.public_value = PublicValue(description=record.value_named, named_at_ms=at_ms)
            case "value_entered" if self.public_value is not None:
                self.public_value.value, self.public_value.entered_at_ms = record.value_entered, at_ms
            case "replaced":
                self.replacements.append(replacement_of(record.replaced, at_ms))
            case "issued":
                self.cards_issued |= record.issued.form != SEAL_LABELS
                self.issued_sizes.add(self.plan.seats)
                if not record.issued.deal:  # Checking one deck replaces no sheet.
                    self.latest_issues[record.issued.form == SEAL_LABELS] = self.plan.seats
            case "opened":
                self.opened = True
            case "deal_reached":
                self.deal_reached = record.deal_reached
            case "spares_set":
                self.chosen_spares = record.spares_set
            case "sets_found_public":
                self.public_sets = record.sets_found_public
            case "closed":
                self._close(record.closed)

    def _close(self, closed: DealingRecord.Closed) -> None:
        self.closed = True
        for stored, secret in zip(self.sets, closed.secrets, strict=True):
            stored.published_secret = secret


@dataclass(slots=True)
class EventDeals:
    rehearsal: bool = False
    planned: list[SessionDeals] = field(default_factory=list)
    # A session dropped from the plan keeps its secrets here, or re-planning would be a way to draw new cards.
    ever_planned: dict[int, SessionDeals] = field(default_factory=dict)

    @property
    def sessions_without_deals(self) -> list[int]:
        return [session.number for session in self.planned if session.lacks_secrets]

    def session(self, number: int) -> SessionDeals:
        if not 1 <= number <= len(self.planned):
            raise NotFound("no_such_session", f"No deals are planned for session {number}.", session=number)
        return self.planned[number - 1]

    def apply(self, record: DealingRecord) -> None:
        if not record.HasField("planned"):
            self.ever_planned[record.session].apply(record)
            return
        self.rehearsal = record.planned.rehearsal
        for plan in record.planned.sessions:
            self.ever_planned.setdefault(plan.session, SessionDeals(plan)).plan = plan
            self.ever_planned[plan.session].plans.append((record.stamp.at_ms, plan))
        self.planned = [self.ever_planned[plan.session] for plan in record.planned.sessions]
