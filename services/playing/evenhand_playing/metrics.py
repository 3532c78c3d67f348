"""Each replica reports what it serves, so add these up across replicas."""

from prometheus_client import Counter, Gauge

GAMES = Gauge("evenhand_online_games", "Online games in play, whose clocks this replica keeps.")
WAITING = Gauge("evenhand_online_waiting", "Players who are waiting for a game.")
OWED = Gauge("evenhand_online_games_owed", "Finished games that have not reached their ladder.")
ACTIONS = Counter("evenhand_online_actions", "Players' actions that were journalled.")
ENDED = Counter("evenhand_online_games_ended", "Online games that have ended.", ["reason"])
ENDED.labels("server_down")  # So that its first one shows as an increase.
