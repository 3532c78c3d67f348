"""A member's own link, which lasts across events, and the page that it opens."""
