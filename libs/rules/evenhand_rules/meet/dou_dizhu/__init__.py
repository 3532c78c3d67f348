"""The Dou Dizhu final (M3)."""

from evenhand_rules.meet.dou_dizhu.final import DouDizhu, DouDizhuDraw
from evenhand_rules.meet.dou_dizhu.rounds import DouDizhuGame, DouDizhuSettings

__all__ = ["DouDizhu", "DouDizhuDraw", "DouDizhuGame", "DouDizhuSettings"]
