"""What `helm test` runs in a pod. It is given the start of the Services' names, and the services."""

import socket
import sys
import time
from urllib.request import urlopen

PATIENCE_SECONDS = 120


def get(url: str) -> str:
    try:
        with urlopen(url, timeout=10) as response:
            return str(response.read().decode())
    except OSError as error:
        raise OSError(f"{url}: {error}") from None


def check_replica(service: str, address: str) -> str:
    get(f"http://{address}:9090/readyz")
    metrics = get(f"http://{address}:9090/metrics")
    if service != "gateway" and "evenhand_bus_connected 1" not in metrics:
        raise OSError(f"{service} at {address} is not connected to NATS")
    is_unsafe = f'evenhand_store_durable{{service="{service}"}} 0' in metrics
    return f"{service} at {address} is ready" + (", but its store is not durable" if is_unsafe else "")


def check(name: str, services: list[str]) -> list[str]:
    found = [
        check_replica(service, address)
        for service in services
        for address in socket.gethostbyname_ex(f"{name}-{service}")[2]
    ]
    # Each API call here crosses gRPC to directing, and from there reaches Redis.
    for site, path in (("staff", "setup"), ("public", "federations")):
        get(f"http://{name}-{site}/")
        get(f"http://{name}-{site}/api/v1/{path}")
        found.append(f"the {site} pages and their API answer")
    get(f"http://{name}-staff/play/")
    return found


def main() -> None:
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            print(*check(sys.argv[1], sys.argv[2:]), sep="\n")
            return
        except OSError as error:
            if time.monotonic() > give_up_at:
                sys.exit(str(error))
        time.sleep(2)


if __name__ == "__main__":
    main()
