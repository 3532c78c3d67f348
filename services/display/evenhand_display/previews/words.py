"""Everything that a preview says, in English and Chinese, in the words of the pages."""

from dataclasses import dataclass

LANGUAGES = ("en", "zh")

WORDS = {
    "rehearsal": ("Rehearsal", "演练"),
    "session": ("Session {session}", "第 {session} 场"),
    "quarter_final": ("Quarter-final", "四分之一决赛"),
    "semi_final": ("Semi-final", "半决赛"),
    "final": ("Final", "决赛"),
    "club_round": ("Round {session}", "第 {session} 轮"),
    "team_final": ("Final, session {session}", "决赛（第 {session} 场）"),
    "after_deal": ("After deal {shown} of {deals}", "已计 {shown} / {deals} 副"),
    "official": ("Official", "正式成绩"),
    "coming": ("Coming up", "即将举行"),
    "live": ("In play", "比赛中"),
    "finished": ("Finished", "已结束"),
    "not_started": ("Not started", "未开始"),
    "held_back": ("Results will be shown later", "成绩稍后公布"),
    "places": ("Final places", "最终名次"),
    "tied": ("and {count} more, tied", "另有 {count} 名并列"),
    "seat": ("Seat {seat}", "{seat} 号位"),
    "best_margins": ("Best margins", "分差领先"),
    "group_leaders": ("Group leaders", "各组领先"),
    "medals": ("Medals: gold, silver, bronze", "奖牌榜：金、银、铜"),
    "rank": ("Rank", "名次"),
    "seat_rank": ("Rank in seat {seat}", "{seat} 号位名次"),
    "total": ("Total", "总分"),
    "margin": ("Margin", "分差"),
    "deals_played": ("Deals played", "已打副数"),
    "season_ranking": (
        "Ranking · {events_counted} of {events} counted",
        "赛季排名 · 已计入 {events_counted} / {events} 项",
    ),
    "career": ("Career", "生涯记录"),
    "events_played": ("Events", "参赛数"),
    "points": ("Points", "积分"),
    "form": ("Form", "状态"),
}


@dataclass(frozen=True)
class Words:
    language: str

    def __call__(self, key: str, **values: object) -> str:
        return WORDS[key][LANGUAGES.index(self.language)].format(**values)


def signed(figure: float) -> str:
    """To the nearest point, halves away from zero, as the rules round."""
    whole = int(abs(figure) + 0.5)
    return f"{'−' if figure < 0 else '+'}{whole:,}" if whole else "0"


def plain(figure: float) -> str:
    return f"{figure:,.2f}".rstrip("0").rstrip(".")
