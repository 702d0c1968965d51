"""Which words are one sound away from this one?"""

from phonoludic.asking.listing import WordListing
from phonoludic.messages import Message
from phonoludic.search.neighbours import neighbours


class Neighbours(WordListing):
    """`neighbours`."""

    function = neighbours
    summary = Message("list the words that have one sound added, removed or changed")
    examples = ("poisson",)
    key = "neighbours"
    nothing = Message("no neighbour")


QUERY = Neighbours
