"""Commands and replies, by their templates."""

from grammars.requests.commands import Asked, Grammar
from grammars.requests.intents import ANYTIME, CHANGES_GAME, Cost, Intent
from grammars.requests.names import find_names, list_names, match_name, split_words

__all__ = [
    "ANYTIME",
    "CHANGES_GAME",
    "Asked",
    "Cost",
    "Grammar",
    "Intent",
    "find_names",
    "list_names",
    "match_name",
    "split_words",
]
