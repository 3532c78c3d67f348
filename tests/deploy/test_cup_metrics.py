from prometheus_client import REGISTRY

from evenhand_recording import metrics
from evenhand_runtime.cup_metrics import MAX_CUPS
from tests.recording.hall import Hall


def quiet_tables_by_cup():
    (family,) = REGISTRY.restricted_registry(["evenhand_cup_quiet_tables"]).collect()
    return {sample.labels["event_id"]: sample.value for sample in family.samples}


def test_only_so_many_cups_are_named_and_a_quiet_one_is_among_them():
    busy, quiet = Hall(), Hall()
    later = busy.play.running_since_ms = quiet.now_ms + 2 * metrics.QUIET_AFTER_MS
    plays = [(f"cup-{number}", busy.play) for number in range(2 * MAX_CUPS)]
    metrics.measure([*plays, ("last-of-all", quiet.play)], later)
    named = quiet_tables_by_cup()
    assert len(named) == MAX_CUPS
    assert {cup: tables for cup, tables in named.items() if tables} == {"last-of-all": len(quiet.play.tables)}
    assert REGISTRY.get_sample_value("evenhand_open_sessions") == 2 * MAX_CUPS + 1
