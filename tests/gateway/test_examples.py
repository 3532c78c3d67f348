import json
import re

import aiohttp
import jsonschema_rs

from scripts import api_examples
from tests.support.platforms import OWNER, PASSWORD


def requests_of(steps):
    """Without what differs on every platform."""
    text = json.dumps([(step["rpc"], step["title"], step["request"]) for step in steps])
    return re.sub(r'"(credential|code)": "[^"]+"|\b[0-9a-f]{16}\b', r"\1", text)


async def test_the_recorded_requests_are_still_carried_out(platform, owner):
    assert (OWNER, PASSWORD) == (api_examples.USERNAME, api_examples.PASSWORD)
    carried_out = await api_examples.staff_examples(platform.addresses.staff_url)
    assert requests_of(carried_out) == requests_of(json.loads(api_examples.STAFF_EXAMPLES.read_bytes()))


async def test_every_example_fits_its_schema(platform):
    async with aiohttp.request("GET", platform.addresses.staff_url + "/api/v1/openapi.json") as response:
        description = await response.json()
    operations = [operation for path in description["paths"].values() for operation in path.values()]
    first = [operation for operation in operations if "Start here" in operation["tags"]]
    assert [operation["operationId"] for operation in first[:2]] == ["SignIn", "IssueToken"]
    for operation in first:
        for body in filter(None, [operation.get("requestBody"), operation["responses"]["200"]]):
            (content,) = body["content"].values()
            schema = content["schema"] | {"components": description["components"]}
            for example in content["examples"].values():
                jsonschema_rs.validate(schema, example["value"])
        assert all("example" in each for each in operation["parameters"] if each["required"])
