"""How much of everything directing takes. docs/limits.md states the main ones."""

from evenhand_runtime.errors import Conflict

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS

STAFF_TOKEN_SECONDS = 10 * 60
# Longer than a day's play, so that tables carry on while directing is down.
DEVICE_TOKEN_SECONDS = 16 * 60 * 60
SIGN_IN_MS = 30 * DAY_MS
INVITATION_MS = 7 * DAY_MS
RESET_MS = DAY_MS

FEDERATIONS = 1_000
API_KEYS, API_KEY_CHANGES, EVENTS_AN_API_KEY = 100, 10_000, 100
ACCOUNTS_A_FEDERATION = 5_000
EVENTS_A_FEDERATION = 2_000
MEMBERS_A_FEDERATION = 50_000
CHANGES_A_REGISTER = 500_000
SEASONS_A_FEDERATION = 200
SEASON_CHANGES = 20_000
SIGN_INS_AN_ACCOUNT = 50
STAFF_AN_EVENT = 200
ENTRIES_AN_EVENT = 6_000
TABLES_AN_EVENT = 2_500
PASSES_A_CODE = 50
PASSES_AN_EVENT = 20_000
REPLACED_CODES_AN_EVENT = 20_000
PASSES_A_LINK = 100
# How often one link's seat changes devices: at once, and then each second.
TAKEOVERS = (10, 0.1)
REPLACED_MEMBER_LINKS = 200_000
# How often a member hides, shows or erases by their own link: at once, and then each second.
MEMBER_CHOICES = (10, 0.001)
WAITING_AT_THE_DOOR = 100
REQUESTS_A_DOOR_CODE = 500
# Those that are not cleared.
SIGN_UPS_AN_EVENT = 60_000
# Those that no director has vouched for or cleared.
UNKNOWN_SIGN_UPS, UNKNOWN_SIGN_UPS_AN_ADDRESS = 6_000, 500
# Cleared ones stay in the journal, which must fit in a kit. Past so many, each clearing makes less room.
CLEARED_SIGN_UPS, UNKNOWN_SIGN_UPS_AFTER_FLOODS = 50_000, 500
# Each second, and at once. A whole hall may sign up from one address.
SIGN_UP_RATE_AN_ADDRESS, SIGN_UP_RATE_AN_EVENT = (0.5, 200), (5, 1_000)
SIGN_UPS_A_MEMBER = 10
# Sign-ups that a meet enters with nobody's word for them. Entries cannot be cleared after a flood.
UNKNOWN_ENTRIES_A_MEET = 2_000
SIGN_UP_LETTERS = 60
MARKS_AT_ONCE = 2_000
PROTESTS_A_SESSION = 500
# Of those, from players' own pages: by each, and by all, so that the director can always lodge one.
OWN_PROTESTS_A_PLAYER, OWN_PROTESTS_A_SESSION = 3, 400
DEPARTURES_A_PLAYER = 20
ANNOUNCEMENTS_SHOWN = 20
TIMETABLE_ITEMS = 100
CHANGES_AN_EVENT = 50_000
# What one account can add to each journal that all federations share: at once, and then each second.
ACCOUNT_CHANGES = (1_000, 0.2)

NAME_LETTERS = 200
REQUEST_ID_LETTERS = 100
REASON_LETTERS = 500
NOTES_LETTERS = 10_000
USERNAME_LETTERS = 100
PASSWORD_LETTERS = (10, 200)


def require_room(count: int, limit: int, what: str) -> None:
    """Refuses one more of something of which there are `count`."""
    if count >= limit:
        raise Conflict(
            "limit_reached", f"The limit of {limit:,} {what} has been reached.", limit=limit, what=what
        )
