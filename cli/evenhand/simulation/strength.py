"""Where earlier releases had these. They are now in `evenhand_rules.house.strength`."""

from evenhand_rules.house.strength import has_draw as has_draw
from evenhand_rules.house.strength import made_strength as made_strength
from evenhand_rules.house.strength import starting_strength as starting_strength
