"""A country's days off, as a qualifier's settings have them (M1)."""

from functools import cache
from importlib.resources import files

from evenhand_directing.running.plan import refusing_misfits
from evenhand_proto.v1.meets_pb2 import ListHolidaysRequest, ListHolidaysResponse
from evenhand_rules.meet.windows import SATURDAY, QualifierSettings
from evenhand_runtime.errors import Invalid


def holidays_for(request: ListHolidaysRequest) -> ListHolidaysResponse:
    # Here, as few ever ask and it would slow every start.
    import holidays
    from holidays.registry import EntityLoader

    with refusing_misfits():
        days = QualifierSettings(request.first_date, request.last_date).days()
    listed = ListHolidaysResponse(countries=sorted(EntityLoader.get_country_codes(include_aliases=False)))
    country = request.country.upper() or _countries_of_zones().get(request.time_zone, "")
    if country not in listed.countries:
        if request.country:
            raise Invalid("unknown_country", 'The country must be a code such as "CN".')
        return listed
    listed.country = country
    calendar = holidays.country_holidays(country, years={day.year for day in days})
    for day in days:
        if calendar.is_working_day(day):
            if day.weekday() >= SATURDAY:
                listed.make_up_days.append(day.isoformat())
        elif day in calendar or day.weekday() < SATURDAY:
            listed.holidays.append(day.isoformat())
    return listed


@cache
def _countries_of_zones() -> dict[str, str]:
    lines = files("tzdata").joinpath("zoneinfo/zone.tab").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {zone: country for country, _, zone, *_ in rows}
