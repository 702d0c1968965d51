"""Which words are one sound away from this one?"""

from phonoludic.queries import Key
from phonoludic.queries.listed import WORD_OPTIONS, listing_command
from phonoludic.search.neighbours import neighbours

_KEYS = {"word": Key(str, required=True)}
COMMAND = listing_command("word", "neighbours", _KEYS | WORD_OPTIONS, neighbours)
