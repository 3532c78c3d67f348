"""Made-up entrants, with names in more than one script."""

from itertools import count, product
from random import Random
from string import ascii_uppercase

from evenhand_proto.v1.entries_pb2 import Entry

GIVEN_NAMES = (
    "Ada Bo Chidi Dev Élodie Farah Gus Hana Ines Jonas Kaveh Lucía Mateo Nia Oskar Priya Rui Søren Tariq Zoë"
)
CHINESE_SURNAMES = "王李张刘陈杨赵黄周吴徐孙"
CHINESE_GIVEN_NAMES = "伟芳敏静磊洋艳勇杰涛明超"
COLOURS = "Amber Azure Coral Crimson Emerald Indigo Ivory Jade Olive Saffron Silver Violet"


def _distinct(pool: list[str], wanted: int) -> list[str]:
    """Goes round the pool again, with a number, when it is too small."""
    names: list[str] = []
    for lap in count(1):
        names += [name if lap == 1 else f"{name} {lap}" for name in pool]
        if len(names) >= wanted:
            break
    return names[:wanted]


def individuals(players: int, rng: Random) -> list[Entry]:
    pool = [f"{given} {initial}." for given, initial in product(GIVEN_NAMES.split(), ascii_uppercase)]
    pool += map("".join, product(CHINESE_SURNAMES, CHINESE_GIVEN_NAMES))
    rng.shuffle(pool)
    return [Entry(name=name, id=f"{number:04}") for number, name in enumerate(_distinct(pool, players), 1)]


def team_members(teams: int, team_size: int, rng: Random) -> list[Entry]:
    entries = individuals(teams * team_size, rng)
    names = _distinct(COLOURS.split(), teams)
    for index, entry in enumerate(entries):
        entry.team = names[index // team_size]
    return entries
