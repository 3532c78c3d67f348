"""The peer: Debian's nginx with Nchan, one worker, no logs."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

MODULE = Path("/usr/lib/nginx/modules/ngx_nchan_module.so")
CONFIGURATION = """
load_module {module};
daemon off;
worker_processes 1;
worker_rlimit_nofile {connections};
pid {folder}/nginx.pid;
error_log {folder}/error.log;
events {{ worker_connections {connections}; }}
http {{
    access_log off;
    client_body_temp_path {folder}/body;
    proxy_temp_path {folder}/proxy;
    fastcgi_temp_path {folder}/fastcgi;
    uwsgi_temp_path {folder}/uwsgi;
    scgi_temp_path {folder}/scgi;
    server {{
        listen 127.0.0.1:{port} backlog=4096;
        location = {publish} {{ nchan_publisher; nchan_channel_id bench; nchan_message_buffer_length 1; }}
        location = {stream} {{
            nchan_subscriber eventsource;
            nchan_channel_id bench;
            nchan_subscriber_first_message newest;
        }}
    }}
}}
"""


@contextmanager
def nchan(port: int, viewers: int, publish: str, stream: str) -> Iterator[int]:
    """Yields the master's process id."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if nginx is None or not MODULE.exists():
        raise SystemExit("This benchmark needs Debian's nginx and libnginx-mod-nchan.")
    with tempfile.TemporaryDirectory() as folder:
        # nginx keeps a sixteenth of its connections free.
        values = {"connections": viewers * 9 // 8 + 200, "port": port, "publish": publish, "stream": stream}
        file = Path(folder, "nginx.conf")
        file.write_text(CONFIGURATION.format(module=MODULE, folder=folder, **values))
        process = subprocess.Popen([nginx, "-p", folder, "-c", str(file)])
        try:
            yield process.pid
        finally:
            process.terminate()
            process.wait()
