import asyncio
import tempfile
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from evenhand.launch.addresses import LOOPBACK, Addresses
from evenhand.launch.backups import Backups
from evenhand.launch.data_folder import DEFAULT_FOLDER, DamagedData, DataFolder
from evenhand.launch.distributed import distributed
from evenhand.launch.embedded import embedded
from evenhand.launch.environment import read_settings
from evenhand.launch.lifetime import calm_the_collector, run
from evenhand.launch.local_settings import local_settings
from evenhand.launch.placement import report_placement
from evenhand.launch.tls import with_made_certificate, with_own_certificate
from evenhand.simulation.together import together
from evenhand.terminal import BadInput, warn
from evenhand_runtime.connections import spare_descriptors
from evenhand_runtime.http_server import CannotStart, listening_socket
from evenhand_runtime.logs import configure_logs
from evenhand_runtime.settings import is_loopback
from evenhand_runtime.store import UnreadableStore

MOST_REPLICAS = 16
PHONES_IN_A_HALL = 500


def command(
    data: Annotated[
        Path, typer.Option(metavar="DIR", help="Where events and keys are kept.")
    ] = DEFAULT_FOLDER,
    port: Annotated[
        int, typer.Option(min=1, max=65534, metavar="N", help="The staff pages' port; the public's is N+1.")
    ] = 8080,
    host: Annotated[
        str, typer.Option(help="0.0.0.0 lets the venue's devices connect, and is the default with --tls.")
    ] = "",
    in_processes: Annotated[
        bool, typer.Option("--distributed", help="Each service in its own process, on NATS and Redis.")
    ] = False,
    nats: Annotated[str, typer.Option(metavar="URL", help="A running NATS, instead of starting one.")] = "",
    redis: Annotated[str, typer.Option(metavar="URL", help="A running Redis, instead of starting one.")] = "",
    metrics_port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Offer /metrics on loopback.")
    ] = None,
    accept_loss: Annotated[
        bool,
        typer.Option(
            "--accept-loss", help="Start although the data has gone back, or its vault key is missing."
        ),
    ] = False,
    replicas: Annotated[
        int | None,
        typer.Option(
            min=1, max=MOST_REPLICAS, metavar="N", help="With --distributed: N processes of each service."
        ),
    ] = None,
    tls: Annotated[
        bool, typer.Option("--tls", help="Serve HTTPS to the venue's phones, with a certificate made here.")
    ] = False,
    tls_cert: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Serve HTTPS with your own certificate (PEM).")
    ] = None,
    tls_key: Annotated[Path | None, typer.Option(metavar="FILE", help="That certificate's key.")] = None,
    tls_name: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A name that leads to this machine. Links use the first given."),
    ] = None,
    backup_folder: Annotated[
        Path | None,
        typer.Option(
            "--backups", metavar="DIR", help="Where backups go, if not to backups/ in the data folder."
        ),
    ] = None,
    backup_every: Annotated[
        int, typer.Option(min=1, max=86_400, metavar="SECONDS", help="The time between backups.")
    ] = 300,
    no_backups: Annotated[bool, typer.Option("--no-backups", help="Take no backups.")] = False,
) -> None:
    """Run the whole platform on this machine."""
    if (nats or redis) and not in_processes:
        raise BadInput("--nats and --redis go with --distributed.")
    if replicas and not in_processes:
        raise BadInput("--replicas goes with --distributed: without it the platform is one process.")
    if metrics_port and in_processes:
        raise BadInput("With --distributed each service has a metrics port of its own, printed at the start.")
    if tls_key and not tls_cert:
        raise BadInput("--tls-key goes with --tls-cert.")
    if backup_folder and (no_backups or redis):
        raise BadInput(
            "--backups goes with neither --no-backups nor --redis, whose data is not in the folder."
        )
    tls = tls or bool(tls_cert or tls_name)
    folder, addresses = DataFolder(data), Addresses(host or ("0.0.0.0" if tls else LOOPBACK), port, port + 1)
    settings = read_settings(keys_dir=folder.keys)
    configure_logs(settings.log_level, settings.log_json and "log_json" in settings.model_fields_set)
    if folder.database.exists() if in_processes else folder.redis.exists():
        other = "without" if in_processes else "with"
        warn(f"{folder.path} also holds events that were run {other} --distributed. They are not shown now.")
    try:
        _check_ports(addresses)
        if tls_cert:
            addresses = with_own_certificate(addresses, tls_cert, tls_key or tls_cert, tls_name or ())
        elif tls:
            addresses = with_made_certificate(addresses, folder, tls_name or ())
    except CannotStart as error:
        raise BadInput(str(error)) from error
    backups = Backups(folder, in_processes, _backup_folder(backup_folder, folder), backup_every)
    taken = None if no_backups or redis else backups
    try:
        run(
            _in_processes(folder, addresses, redis, nats, accept_loss, replicas or 1, taken)
            if in_processes
            else _in_one(folder, addresses, metrics_port, accept_loss, taken)
        )
    except BadInput as error:
        if isinstance(error.__cause__, DamagedData | UnreadableStore) and not redis:
            raise BadInput(f"{error}\n{backups.way_back()}".strip()) from None
        raise


def _backup_folder(chosen: Path | None, folder: DataFolder) -> Path:
    """Its parent is not made: that is where a disk that is not plugged in would be."""
    if chosen is None or chosen.resolve() == folder.backups:
        return folder.backups
    try:
        chosen.mkdir(0o700, exist_ok=True)
        tempfile.TemporaryFile(dir=chosen).close()
    except OSError as error:
        raise BadInput(f"Cannot keep backups in {chosen}: {error.strerror}.") from None
    return chosen.resolve()


async def _in_one(
    folder: DataFolder,
    addresses: Addresses,
    metrics_port: int | None,
    accept_loss: bool,
    backups: Backups | None,
) -> None:
    async with (
        embedded(folder, addresses, accept_loss=accept_loss, metrics_port=metrics_port),
        backups.kept() if backups else nullcontext(),
    ):
        calm_the_collector()
        _announce(folder, addresses, backups)
        await asyncio.Future()


async def _in_processes(
    folder: DataFolder,
    addresses: Addresses,
    redis_url: str,
    nats_url: str,
    accept_loss: bool,
    replicas: int,
    backups: Backups | None,
) -> None:
    async with (
        distributed(
            folder,
            addresses,
            redis_url,
            nats_url,
            replicas,
            accept_loss=accept_loss,
            share_ports=replicas > 1,
        ) as platform,
        backups.kept() if backups else nullcontext(),
    ):
        ports = [
            " ".join([service, *(str(replica.metrics_port) for replica in group)])
            for service, group in platform.replicas.items()
        ]
        print(f"Metrics ports: {', '.join(ports)}")
        _announce(folder, addresses, backups)
        reporting = [report_placement(platform)] if replicas > 1 else []
        await together([platform.restart_what_dies(), *reporting])


def _check_ports(addresses: Addresses) -> None:
    """Before anything starts, or prints a set-up link that would lead nowhere."""
    for port in (addresses.staff_port, addresses.public_port):
        listening_socket(addresses.host, port).close()


def _announce(folder: DataFolder, addresses: Addresses, backups: Backups | None) -> None:
    settings = read_settings(**local_settings("gateway", folder, addresses, {}))
    print(f"Staff pages:   {settings.staff_url}")
    print(f"Public pages:  {settings.public_url}")
    print(f"Data:          {folder.path}")
    if backups:
        print(f"Backups:       {backups.folder}, every {backups.every_seconds:g} s and on stopping")
        if not backups.folder.is_relative_to(folder.path) and folder.secret_file("vault").exists():
            print(f"Their unplayed deals need {folder.secret_file('vault')}. Keep a copy of it apart.")
    if certificate := addresses.certificate:
        print(f"Certificate:   {certificate.file}, until {certificate.expires:%Y-%m-%d}")
        print(f"Its SHA-256:   {certificate.fingerprint}")
        if certificate.file.is_relative_to(folder.tls):
            print("It was made here, so each browser warns once. Choose Advanced or Show Details, and go on.")
    elif settings.plain_http:
        print("This is plain HTTP: dealing on phones needs --tls, or the director's consent.")
    if is_loopback(addresses.host) and is_loopback(urlsplit(settings.staff_url).hostname or ""):
        way = "Leave out --host" if certificate else "Add --tls (or --host 0.0.0.0, for plain HTTP)"
        print(f"Only this machine can connect. {way} for phones and the venue's devices.")
    if not certificate and folder.tls.exists():
        print("This folder has been served with --tls. Its https:// links and QR codes need that again.")
    # Both ports have their share, and a phone holds a stream and a connection for its actions.
    if (phones := spare_descriptors() // 4) < PHONES_IN_A_HALL:
        print(f"The limit on open files leaves room for about {phones} phones. Raise it: see `ulimit -Hn`.")
    print("Evenhand is up. Ctrl-C stops it.", flush=True)
