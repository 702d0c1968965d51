"""The title, name or saying that a wordplay plainly distorts, when no original is given."""

from functools import cache, lru_cache

from rapidfuzz.distance import Indel
from rapidfuzz.process import extractOne

from phonoludic.judging.leniency import amount
from phonoludic.judging.phrases import Script, read_script
from phonoludic.judging.score import likeness
from phonoludic.judging.slips import homophones
from phonoludic.judging.words import Phrase, form_of, letters_of, meaningful
from phonoludic.lexicon.entry import NAMES, Kind, Tier, rank
from phonoludic.lexicon.store import Store
from phonoludic.resources import resource_rows
from phonoludic.text.typed import fold, tidy

_RIDDLES_KEPT = 256


@lru_cache(maxsize=_RIDDLES_KEPT)
def likely_original(wordplay: Phrase, store: Store) -> Script | None:
    """Return a known phrase with the wordplay's sound, or with all its words but a like one."""
    first = next((at for at, word in enumerate(wordplay) if not word.is_small), 0)
    starts = sorted({0, first})
    for start in starts:
        own = letters_of(wordplay[start:]).rstrip("sx")
        for entry in sorted(homophones(form_of(wordplay[start:]), store), key=rank):
            if entry.kind != Kind.VERB_FORM and fold(entry.spelling).rstrip("sx") != own:
                articles = [word.text for word in wordplay[:start]]
                return read_script(" ".join([*articles, entry.spelling]), store)
    openings = [letters_of(wordplay[start : first + 1]) for start in starts]
    for words in (store.vocabularies[Tier.DICTIONARY], store.beyond_dictionary):
        keys = [k for shelf in words.shelves for one in openings for k in shelf.spellings.keys(one)]
        key, *_ = extractOne(letters_of(wordplay), [*_titles(), *keys], scorer=Indel.distance)
        # The wider vocabulary has too many obscure names.
        listed = [e for e in words.by_letters(key) if e.tier < Tier.ALL or e.kind not in NAMES]
        for text in _titles().get(key) or [entry.spelling for entry in listed]:
            if _is_distorted(wordplay, (known := read_script(tidy(text), store)).words):
                return known
    return None


def _is_distorted(wordplay: Phrase, known: Phrase) -> bool:
    ours, theirs = meaningful(wordplay), meaningful(known)
    if not 1 < len(ours) == len(theirs):
        return False
    changed = [(a, b) for a, b in zip(ours, theirs, strict=True) if a.letters != b.letters]
    if not changed:  # the pun is in a small word: Notre-Dame des paris
        return letters_of(wordplay[1:]) not in letters_of(known)
    return len(changed) == 1 and likeness(changed[0][:1], changed[0][1:]) >= amount("like-a-pun")


@cache
def _titles() -> dict[str, list[str]]:
    rows = resource_rows("wordplay/titles.txt")
    return {"".join(filter(str.isalnum, fold(row[0]))): row for row in rows}
