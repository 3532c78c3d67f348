"""What a run's logs and metrics say, less all that depends on timing."""

import re

from prometheus_client import REGISTRY

from evenhand_proto.routes import all_rpcs
from evenhand_runtime.logs import log

# Timers and polls add to these in a slower run, so only their labels are compared.
WORK_COUNTERS = re.compile(r"evenhand_(rpc|http|store|messages|records|display|scoring)_")
CARD = re.compile(r"\b([2-9TJQKA][cdhs]){1,7}\b")
RPC_NAMES = {rpc.name for rpc in all_rpcs().values()}


def samples():
    return {
        (sample.name, tuple(sample.labels.items())): (sample.value, family.type)
        for family in REGISTRY.collect()
        for sample in family.samples
        if sample.name.startswith("evenhand_") and not sample.name.endswith("_created")
    }


def _without_chance(words):
    """It is a matter of timing which calls the services have made so far, and what display has overheard."""
    if words.get("service") == "display":
        words = {key: value for key, value in words.items() if key != "subject"}
    return str({key: "RPC" if str(value) in RPC_NAMES else value for key, value in words.items()})


def counters(before):
    """What they have gained, as all tests in a process share the registry."""
    found = set()
    for (name, pairs), (value, kind) in samples().items():
        labels, gain = dict(pairs), value - before.get((name, pairs), (0,))[0]
        if gain and kind != "gauge" and "le" not in labels:
            found.add(f"{name} {_without_chance(labels)} {'' if WORK_COUNTERS.match(name) else gain}")
    return sorted(found)


def note_logs(patch):
    """A set that fills with what is logged, at any level."""
    logged = set()

    def note(event, **words):
        line = f"{event} {_without_chance(words)}"
        # Background work is put off when a call happens to overtake it, which only some runs see.
        if not event.endswith("_postponed") or CARD.search(line):
            logged.add(line)

    for level in ("debug", "info", "warning", "error", "exception"):
        patch.setitem(vars(log), level, note)
    return logged
