"""Where earlier releases had these. They are now in `evenhand_rules.house.strategy`."""

from evenhand_rules.house.strategy import EXPERT as EXPERT
from evenhand_rules.house.strategy import LOOSE as LOOSE
from evenhand_rules.house.strategy import NOVICE as NOVICE
from evenhand_rules.house.strategy import SOLID as SOLID
from evenhand_rules.house.strategy import STYLES as STYLES
from evenhand_rules.house.strategy import WILD as WILD
from evenhand_rules.house.strategy import Style as Style
from evenhand_rules.house.strategy import choose_action as choose_action
from evenhand_rules.house.strategy import random_style as random_style
