"""The words of a score sheet, in English and Chinese."""

import re
from functools import partial

from evenhand_rules.scoring import Mark
from evenhand_rules.settings.checks import MAX_DEALS
from evenhand_sheets import spellings
from evenhand_sheets.headers import Vocabulary
from evenhand_sheets.limits import MAX_COLUMNS

_DEAL = re.compile(
    r"(?i)(?:deal|hand|board|[dh#]|牌局|第)?[ _#]*(\d{1,3})(?:[.,]0*)?(?:e\+?0+)? ?(?:副|局|手)?牌?"
)
_HEADERS = {
    "player": spellings.NAME,
    "table": ["table|table no|table number|tbl|桌|桌号|牌桌|台号|桌次|tisch"],
    "seat": ["seat|seat no|seat number|座位|座位号|座号|座次|sitz"],
    "team": spellings.TEAM,
    "id": spellings.ID,
    # It comes after the id, and so takes the spellings that they share.
    "member_number": [spellings.MEMBER_NUMBER, spellings.LICENCE],
    "group": ["group|组|小组|组别|分组"],
    "house_player": ["house player|bot|电脑选手|电脑玩家|机器人"],
    "carry_over": ["carry over|carry|carried over|结转点数|结转|结转分|带分"],
    "adjustment": ["adjustment|adjustments|adj|调整|调整分|调整点数"],
    "first_deal": ["first deal|起始牌局"],
    "out_after": ["out after|out after deal|出局|出局牌局|出局于|淘汰于"],
}

# The rest are as `fold` leaves them.
MARKS = dict.fromkeys(["avg", "average", "ave", "av", "平均", "平均分", "均"], Mark.AVERAGE)
MARKS |= dict.fromkeys(["out", "出局", "退出", "退赛", "淘汰"], Mark.OUT)
NEVER_WORDS = frozenset(["never", "从不", "永不", "不出局"])
YES_OR_NO = dict.fromkeys(["yes", "y", "true", "1", "x", "house", "是"], True)
YES_OR_NO |= dict.fromkeys(["no", "n", "false", "0", "", "否"], False)
# People add these for themselves, and lose nothing when they are ignored.
_ASIDES = "no|points|total|sum|rank|margin|note|notes|序号|牌点数|总分|合计|名次|排名|分差|备注"
ASIDES = frozenset(f"{_ASIDES}|round|轮|轮次".split("|"))
STRUCK_OUT = re.compile(r"[-–—−－/xX×]+")
PLACE_NUMBER = re.compile(
    r"(?:table|seat|group|[ts#第桌])? ?(\d{1,6}) ?号?(?:桌|座|座位|位|组)?", re.IGNORECASE
)
ROUND_HEADING = re.compile(r"round ?\d{1,3}:?|第 ?[\d一二三四五六七八九十]{1,3} ?[轮场]", re.IGNORECASE)


def _deal_meaning(header: str, most: int = MAX_DEALS) -> str | None:
    found = _DEAL.fullmatch(header)
    return str(int(found[1])) if found and 1 <= int(found[1]) <= most else None


SESSION = Vocabulary(_HEADERS, [["player", "table", "seat"]], _deal_meaning)
ONE_TABLE = Vocabulary(_HEADERS, [["player", "seat"]], _deal_meaning)
# A club night's deals run on through its rounds.
NIGHT = Vocabulary(_HEADERS, [["player", "table", "seat"]], partial(_deal_meaning, most=MAX_COLUMNS))
