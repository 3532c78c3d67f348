"""The chart on a real cluster. `make test-cluster CONTEXT=... IMAGE=...` names it."""

import os
import time
from collections import Counter

import pytest

from evenhand_runtime.settings import SERVICES
from tests.cluster.placement import see_cups_settle, see_one_replica_of_dealing_serve_a_cup
from tests.cluster.play_cups import PLAYERS
from tests.cluster.release import NAME, TIMEOUT, Release, until
from tests.cluster.venues import Venues

pytestmark = [pytest.mark.cluster, pytest.mark.timeout(1500)]

SMALL = ("defaults.replicas=1",)
TWO_OF_SOME = (*SMALL, "services.gateway.replicas=2", "services.scoring.replicas=2")
WORK = {
    "recording": ("evenhand_commands_total", {"outcome": "accepted"}),
    "gateway": ("evenhand_http_requests_total", {"status": "200"}),
    "display": ("evenhand_messages_consumed_total", {}),
    "scoring": ("evenhand_rpc_calls_total", {"status": "OK"}),
    "dealing": ("evenhand_rpc_calls_total", {"status": "OK"}),
    "directing": ("evenhand_rpc_calls_total", {"status": "OK"}),
}


def new_release():
    context, image = (os.environ.get(f"EVENHAND_TEST_{name}") for name in ("CONTEXT", "IMAGE"))
    assert context and image, "Name the cluster and the image: make test-cluster CONTEXT=... IMAGE=...:TAG"
    return Release(context, image, os.environ.get("EVENHAND_TEST_VALUES")).in_restricted_namespace()


def wait_for_work(release, *services):
    for service in services:
        name, labels = WORK[service]
        for pod in release.pods(service):
            until(lambda: release.metric(pod, name, **labels), f"{pod} gets work")  # noqa: B023


def verified_cups(release):
    verifying = Venues(release, "0", "0")
    verifying.wait()
    return {cup["verified"]: (cup["status"], cup["places"]) for cup in verifying.reports("verified")}


def check_cups(release, venues, at_least):
    counted = venues.reports("counted")
    assert len(counted) >= at_least
    assert all(cup["acknowledged"] > 100 and not cup["lost"] and not cup["extra"] for cup in counted), counted
    verified = verified_cups(release)
    assert verified == {cup["counted"]: (0, PLAYERS) for cup in counted}
    release.say(
        f"{len(counted)} cups verified, all {sum(cup['acknowledged'] for cup in counted)} commands kept"
    )
    return verified


def check_screens(venues):
    screens = venues.reports("caught_up")
    assert [screen for screen in screens if not screen["caught_up"] or "went_back" in screen["heard"]] == []
    return sum((Counter(screen["heard"]) for screen in screens), Counter())


def test_the_api_server_accepts_every_field():
    options = [
        "defaults.autoscaling.enabled=true",
        "nats.replicas=3",
        "tls.enabled=true",
        "web.type=NodePort",
    ]
    options += ["ingress.enabled=true", "ingress.staffTlsSecret=staff", "staffUrl=https://staff.example.org"]
    options += [
        "publicUrl=https://live.example.org",
        "backup.schedule=@daily,backup.claimName=b,backup.restoring=true",
    ]
    external = ["redis.external.urlSecret=r,redis.external.caSecret=r", "nats.external.urlSecret=n"]
    with new_release() as release:
        for values in (options, [*options, *external]):
            rendered = release.helm("template", *release.with_values(values)).encode()
            strictly = ("--dry-run=server", "--validate=strict", "--warnings-as-errors")
            assert b"cronjob" in release.kubectl("apply", *strictly, "--filename=-", given=rendered)


def upgrade_in_mid_play(release, venues, *values):
    def pods():
        return {pod for service in SERVICES for pod in release.pods(service)}

    before, secrets = pods(), release.get("secret", f"{NAME}-secrets")["data"]
    release.deploy(*values)
    assert before.isdisjoint(pods())
    assert release.get("secret", f"{NAME}-secrets")["data"].items() >= secrets.items()
    venues.see_play_at(3)


def test_three_cups_play_through_an_upgrade_from_the_last_release_scaling_and_deleted_pods():
    with new_release() as release:
        this_release = release.image, release.chart
        if last_image := os.environ.get("EVENHAND_TEST_LAST_IMAGE"):
            release.image, release.chart = last_image, os.environ["EVENHAND_TEST_LAST_CHART"]
        release.say(f"Installing {release.image}")
        release.deploy(*TWO_OF_SOME)
        venues = Venues(release, "3", "0.3")
        venues.see_play_at(3)

        if last_image:
            release.image, release.chart = this_release
            release.say(f"Upgrading to {release.image}")
            upgrade_in_mid_play(release, venues, *TWO_OF_SOME)
        venues.reload_pages()
        release.helm("test", NAME, TIMEOUT)
        see_cups_settle(release, venues)

        release.say("Scaling recording from 1 to 3, and directing and dealing to 2")
        doubled = (*TWO_OF_SOME, *(f"services.{name}.replicas=2" for name in ("directing", "dealing")))
        release.deploy(*doubled, "services.recording.replicas=3")
        assert len(release.pods("recording")) == 3
        see_cups_settle(release, venues)
        see_one_replica_of_dealing_serve_a_cup(release)

        release.say("Scaling recording from 3 to 2")
        doubled += ("services.recording.replicas=2",)
        release.deploy(*doubled)
        see_cups_settle(release, venues, changed_at=time.time())

        for kinds in (
            ("redis", "nats"),
            ("gateway", "dealing", "directing"),
            ("recording", "scoring", "display", "playing"),
        ):
            release.say(f"Deleting a pod of {', '.join(kinds)}, with no time to drain")
            release.delete_pods(*(release.pods(kind)[0] for kind in kinds), grace_seconds=1)
            release.settle()
            venues.see_play_at(3)
        see_cups_settle(release, venues)

        release.say("Rolling every pod, with streams open")
        upgrade_in_mid_play(release, venues, *doubled, "defaults.podAnnotations.build=next")
        wait_for_work(release, *WORK)

        release.say("Finishing the cups")
        venues.finish()
        heard = check_screens(venues)
        assert heard["poll"] > 100 and heard["patch"] > 100, heard
        release.say(f"The screens heard {dict(heard)}")
        check_cups(release, venues, at_least=3)
        containers = [
            one for pod in release.get("pods")["items"] for one in pod["status"]["containerStatuses"]
        ]
        assert [one["name"] for one in containers if one["restartCount"]] == []


def test_a_cup_played_with_tls_and_three_nats_nodes_is_restored_after_the_store_is_lost():
    values = (*SMALL, "tls.enabled=true", "nats.replicas=3", "defaults.drainSeconds=0", "backup.toolbox=true")
    toolbox = ("exec", "--stdin", f"deployment/{NAME}-backup", "--", "evenhand")
    with new_release() as release:
        release.say("Installing with TLS and three NATS nodes")
        release.deploy(*values)
        release.helm("test", NAME, TIMEOUT)
        venues = Venues(release, "1", "0")
        venues.wait()
        assert check_screens(venues)["poll"] > 0
        played = check_cups(release, venues, at_least=1)
        wait_for_work(release, "display")
        certificates = release.get("secret", f"{NAME}-tls")["data"]
        backup = release.kubectl(*toolbox, "backup", "-")

        release.say("Losing Redis's volume, and restoring")
        stopped = [f"services.{service}.replicas=0" for service in SERVICES]
        release.deploy(*values, *stopped, "backup.restoring=true")
        release.kubectl("delete", "persistentvolumeclaim", f"data-{NAME}-redis-0", "--wait=false")
        release.delete_pods(f"{NAME}-redis-0")
        release.settle()
        release.kubectl(*toolbox, "restore", "-", given=backup)
        release.deploy(*values)
        assert release.get("secret", f"{NAME}-tls")["data"] == certificates
        assert verified_cups(release) == played
        release.say("Restored")
