"""The gateway: the staff pages and the JSON API. It stores nothing."""

from evenhand_gateway.api import Api
from evenhand_gateway.application import OPENAPI_PATH as OPENAPI_PATH
from evenhand_gateway.application import application
from evenhand_runtime.host import Host


async def wire(host: Host) -> None:
    api = Api(host)
    app = application(api, lambda: host.is_ready, host.settings.public_url)
    host.serve_http(app, host.settings.staff_port)
    host.on_stop(api.long_polls.end_all)
    host.on_stop(api.stream_route.streams.end_all)
