"""Words made from known ones: a plural, or a prefix and a word."""

from functools import cache

from phonoludic._resources import resource_rows
from phonoludic.g2p.lookup import exact
from phonoludic.lexicon.entry import Code, Entry, Origin, Tier
from phonoludic.lexicon.store import Store
from phonoludic.phonology.phonemes import from_ipa

_SHORTEST_BASE = 5  # shorter ones are found by chance: Mégane, superbe


@cache
def _prefixes() -> dict[str, str]:
    return {prefix: from_ipa(ipa) for prefix, ipa in resource_rows("g2p/prefixes.tsv")}


def derived(text: str, lexicon: Store) -> list[Entry]:
    """Return the reading that a word gets from its base, if it has one."""

    def bases(spelling: str, tier: str) -> list[Entry]:
        found = exact(spelling, lexicon._spelled(spelling, tier))
        return [entry for entry in found if entry.spelling.islower()]

    forms = []
    word = text.lower()
    if text.islower() and word.endswith("s") and len(word) > _SHORTEST_BASE:
        singulars = bases(word[:-1], Tier.ALL)
        forms = [entry.form + "S" for entry in singulars if entry.kind != Code.VERB_FORM]
    for prefix, form in _prefixes().items():
        if word.startswith(prefix) and len(word) - len(prefix) >= _SHORTEST_BASE:
            forms += [form + entry.form for entry in bases(word[len(prefix) :], Tier.DICTIONARY)]
    return [Entry(text, form, Tier.NO_WORD, Code.COMMON, Origin.DERIVED) for form in forms[:1]]
