"""Running platforms for tests, without the rate limits that a simulated event would hit."""

from evenhand.launch.addresses import Addresses
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.distributed import distributed
from evenhand.launch.embedded import embedded
from evenhand_proto.v1.accounts_pb2 import SetUpRequest

SETUP_TOKEN = "the-tests-set-up-token"
OWNER, PASSWORD = "owner", "correct horse battery"
SETTINGS = {"setup_token": SETUP_TOKEN, "event_requests_per_second": 0, "federation_requests_per_second": 0}


def start_embedded(path, addresses=None, **options):
    return embedded(DataFolder(path), addresses or Addresses.spare(), **(SETTINGS | options))


def start_distributed(path, addresses=None, **options):
    return distributed(DataFolder(path), addresses or Addresses.spare(), quiet=True, **(SETTINGS | options))


async def set_up_owner(visitor):
    """The operator, who also administers the first federation. Safe to repeat."""
    request = SetUpRequest(
        token=SETUP_TOKEN, username=OWNER, password=PASSWORD, federation_name="Test Federation"
    )
    return visitor.holding((await visitor.access.set_up(request)).credential)
