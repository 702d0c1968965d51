"""The words that are used up once one has been played."""

from phonoludic.g2p.lookup import words_named_by, words_typed_as
from phonoludic.lexicon.store import Vocabulary
from phonoludic.phonology.accent import Accent
from phonoludic.search.walk import search_for
from phonoludic.text.typed import lower


def used_up_by(vocabulary: Vocabulary, accent: Accent, word: str) -> frozenset[str]:
    """Return a word's spellings in any case, and the forms of its lemma that sound the same.

    After canne, cannes is used up too, but the town of Cannes is another word.
    """
    store, tier = vocabulary.store, vocabulary.tier
    spellings = {word, lower(word), *(e.spelling for e in words_typed_as(word, store, tier))}
    for played in words_named_by(word, store, tier):
        family = {played.spelling, played.lemma}
        alike = search_for(vocabulary, accent).homophones_of(played)
        spellings.update(e.spelling for e in alike if not family.isdisjoint((e.spelling, e.lemma)))
    return frozenset(spellings)
