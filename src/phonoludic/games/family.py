"""What a family game bars."""

import re

from phonoludic.g2p.lookup import words_typed_as
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import SHIPPED
from phonoludic.lexicon.word import is_coarse, is_coarse_word


def coarse_word_in(text: str) -> str | None:
    """Return a text's first coarse word. A spelling counts by its commonest sense."""
    for word in re.findall(r"[^\W\d_]+", text.lower()):
        senses = words_typed_as(word, SHIPPED, Tier.DICTIONARY)
        if is_coarse(word) or any(map(is_coarse_word, senses[:1])):
            return str(word)
    return None
