"""A country's holidays, as they are offered for a qualifier."""

import subprocess
import sys

from tests.directing.cups import call, refused

AUTUMN = {"first_date": "2013-08-20", "last_date": "2013-10-31"}


async def test_china_has_its_make_up_days_and_follows_from_the_time_zone(owner):
    listed = await call(owner, "ListHolidays", time_zone="Asia/Shanghai", **AUTUMN)
    assert listed.country == "CN" and "GB" in listed.countries
    assert listed.make_up_days == ["2013-09-22", "2013-09-29", "2013-10-12"]
    weekdays = {"2013-09-19", "2013-09-20", *(f"2013-10-0{day}" for day in (1, 2, 3, 4, 7))}
    assert set(listed.holidays) - {"2013-09-21", "2013-10-05", "2013-10-06"} == weekdays


async def test_a_weekend_of_friday_and_saturday_is_spelt_out(owner):
    listed = await call(owner, "ListHolidays", country="sa", first_date="2024-11-07", last_date="2024-11-11")
    assert (listed.holidays, listed.make_up_days) == (["2024-11-08"], ["2024-11-10"])


async def test_no_country_and_bad_requests(owner):
    listed = await call(owner, "ListHolidays", time_zone="UTC", **AUTUMN)
    assert listed.countries and not (listed.country or listed.holidays)
    with refused("unknown_country"):
        await call(owner, "ListHolidays", country="Atlantis", **AUTUMN)
    with refused("bad_setting"):
        await call(owner, "ListHolidays", country="CN", first_date="2013-01-01", last_date="2113-01-01")


def test_starting_does_not_load_the_library():
    script = "import sys, evenhand_directing.service; sys.exit('holidays' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
