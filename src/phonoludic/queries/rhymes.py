"""Which words rhyme with this one?"""

from phonoludic.queries import Key
from phonoludic.queries.listed import WORD_OPTIONS, listing_command
from phonoludic.search.rhymes import rhymes

_KEYS = {"word": Key(str, required=True)} | dict.fromkeys(
    ["shared", "syllables", "limit"], Key(int)
)
COMMAND = listing_command("word", "rhymes", _KEYS | WORD_OPTIONS, rhymes)
