"""Which puns can be made on this phrase, or with these words?"""

from phonoludic.queries import Key
from phonoludic.queries.listed import listing_command
from phonoludic.wordplay.puns import puns

_KEYS = {
    "phrase": Key(str),
    "mechanism": Key(str),
    "theme": Key(list | str),
    "coarse": Key(bool),
    "limit": Key(int),
    "accent": Key(str),
}
COMMAND = listing_command("phrase", "puns", _KEYS, puns)
