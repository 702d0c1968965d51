"""What a family game bars."""

import re
from collections.abc import Iterable, Iterator

from phonoludic.g2p.lookup import words_typed_as
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import SHIPPED
from phonoludic.lexicon.word import is_coarse, is_coarse_word, without_innocent_compounds
from phonoludic.matching.pairs import pairs
from phonoludic.phonology.accent import Accent


def coarse_word_in(text: str) -> str | None:
    """Return a text's first coarse word. A spelling counts by its commonest sense."""
    for word in re.findall(r"[^\W\d_]+", without_innocent_compounds(text.lower())):
        senses = words_typed_as(word, SHIPPED, Tier.DICTIONARY)
        if is_coarse(word) or any(map(is_coarse_word, senses[:1])):
            return str(word)
    return None


def coarse_pairs(
    cards: Iterable[str], accent: str | Accent = "standard", lexicon: Lexicon | None = None
) -> Iterator[tuple[tuple[str, ...], str]]:
    """Yield each two cards that make a familiar coarse word, and the word. A card may be both."""
    for found in pairs([*cards] * 2, vocabulary="common", accent=accent, lexicon=lexicon):
        if coarse := next((word for word in found.words if word.coarse), None):
            yield found.cards, coarse.spelling
