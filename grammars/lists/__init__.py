"""Things picked from a list, or put in order."""

from grammars.lists.listing import Listed, plain_list, tagged_list, write_items
from grammars.lists.ranking import RankingSaid, as_picks, as_ranking

__all__ = ["Listed", "RankingSaid", "as_picks", "as_ranking", "plain_list", "tagged_list", "write_items"]
