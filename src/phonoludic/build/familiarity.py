"""How familiar each reading is, from Lexique and wordfreq together, and so which are `common`.

Lexique tells the words of one spelling apart, but is old and bookish. wordfreq is recent and large,
but has no case and counts foreign words and typing errors, so it can rank a word and can't attest
one. All figures are uses in a million. The thresholds were set by reading samples on both sides.
"""

import math
from collections import defaultdict

from phonoludic.build.source_tables import SourceTables
from phonoludic.lexicon.children import is_childrens
from phonoludic.lexicon.entry import NAMES, Draft, Kind, Tier
from phonoludic.lexicon.grammar import Tag
from phonoludic.phonology.comparison import loosely

_UNSEEN = 0.005  # half of the least that wordfreq lists
_UNCOUNTED_SHARE = 0.02  # of a spelling's uses, for a word that Lexique counts under another
_UNATTESTED_SHARE = 0.2  # of a spelling's uses, for a word that Lexique lacks
_SHORTEST_UNMISTAKABLE = 6  # letters; a shorter spelling is often English, or a name
_MISTAKABLE = 0.05  # the most that such a spelling is credited with
_SHARE_OF_ONE_INFLECTION = 0.003  # of its verb's uses, the most for one that Lexique lacks
_FAMILIAR_LEMMA = 0.2
_FAMILIAR_SHORT_WORD = 0.8  # both sources count stray bits of text as words this short
_LONGEST_SHORT_WORD = 4
_FAMILIAR_VERB = 0.8  # a verb's uses are spread over dozens of inflections
_FAMILIAR_INFLECTION = 0.06  # parlons is above it, and pommeliez below
_FAMILIAR_NAME = 0.7  # of a first name or a commune that no list of ours has
_LEAST_CHOSEN = 0.5  # for what our own lists say that everyone knows
_MOST_CHOSEN = 10.0  # for one of today's words, whose spelling is often an English word's too
_NAME_SHARE = 0.5  # the news and the web have more names and new words than talk does
_CONJUGATED_SHARE = 0.25  # within this factor, the noun comes first: souris, sourit
_ByLemma = defaultdict[tuple[str, bool], float]


def with_familiarity(drafts: list[Draft], tables: SourceTables) -> list[Draft]:
    """Return the dictionary's drafts with their familiarity, and their final tier."""
    uses = _uses(drafts, tables)
    by_lemma: _ByLemma = defaultdict(float)
    for draft, own in zip(drafts, uses, strict=True):
        if own:
            by_lemma[_lemma(draft)] += own
    chosen = (
        tables.famous_names.keys() | tables.todays_words.keys() | tables.familiar_expressions.keys()
    )
    rated = [_rated(d, own, by_lemma, chosen) for d, own in zip(drafts, uses, strict=True)]
    return _lemmas_first(_with_childrens(rated))


def _lemma(draft: Draft) -> tuple[str, bool]:
    return draft.lemma or draft.spelling, draft.grammar.startswith(Tag.VERB)


def _uses(drafts: list[Draft], tables: SourceTables) -> list[float]:
    """Return how often each reading is met."""
    seen = {form: 10 ** (int(zipf) / 100 - 3) for form, zipf in tables.table("wordfreq")}
    counted: defaultdict[str, float] = defaultdict(float)
    for draft in drafts:
        if draft.frequency and draft.kind not in NAMES:
            counted[draft.spelling] += draft.frequency
    names = {draft.spelling.lower() for draft in drafts if draft.kind in NAMES}

    def uses_of(draft: Draft) -> float:
        spelling = draft.spelling.lower()
        if not spelling.isalpha():  # wordfreq cuts at hyphens and spaces
            return draft.frequency
        recent, words = seen.get(spelling, 0.0), counted.get(spelling, 0.0)
        if draft.kind in NAMES:
            # What a word of the same letters doesn't account for is the name's.
            return _NAME_SHARE * (recent if recent > 10 * words else min(recent, draft.frequency))
        if draft.frequency:
            return math.sqrt(draft.frequency * (recent or _UNSEEN) * draft.frequency / words)
        if (draft.lemma or spelling) in tables.todays_words and not words:
            return recent * _NAME_SHARE
        if words:
            return min(recent * _UNCOUNTED_SHARE, _MISTAKABLE)
        is_mistakable = len(spelling) < _SHORTEST_UNMISTAKABLE or spelling in names
        return min(recent * _UNATTESTED_SHARE, _MISTAKABLE if is_mistakable else math.inf)

    return list(map(uses_of, drafts))


def _rated(draft: Draft, uses: float, by_lemma: _ByLemma, chosen: set[str]) -> Draft:
    lemma = name, is_verb = _lemma(draft)
    is_listed = draft.tier == Tier.COMMON
    is_chosen = is_listed and name in chosen
    is_short = len(name) <= _LONGEST_SHORT_WORD
    if draft.kind is Kind.VERB_FORM:
        if not uses:
            return draft._replace(tier=Tier.DICTIONARY) if is_listed else draft
        if not draft.frequency and not is_chosen:
            uses = min(uses, by_lemma[lemma] * _SHARE_OF_ONE_INFLECTION)
        is_known = is_chosen or (is_listed and by_lemma[lemma] >= _FAMILIAR_VERB)
        is_familiar = is_known and uses >= _FAMILIAR_INFLECTION
    elif draft.kind in NAMES:
        is_familiar = is_chosen or (is_listed and uses >= _FAMILIAR_NAME * _NAME_SHARE)
        uses = max(uses, _LEAST_CHOSEN) if is_chosen else uses
    elif is_chosen:
        is_familiar = not is_short or by_lemma[lemma] >= _FAMILIAR_LEMMA
        least = _LEAST_CHOSEN if is_familiar and name == draft.spelling else 0
        uses = min(max(uses, least), max(_MOST_CHOSEN, draft.frequency))
    else:
        enough = (
            _FAMILIAR_VERB if is_verb else _FAMILIAR_SHORT_WORD if is_short else _FAMILIAR_LEMMA
        )
        is_familiar = (is_listed or not draft.frequency) and by_lemma[lemma] >= enough
    uses = float(f"{uses:.3g}")
    return draft._replace(
        tier=Tier.COMMON if is_familiar else Tier.DICTIONARY,
        frequency=draft.frequency or (uses if is_familiar else 0.0),
        familiarity=uses * _CONJUGATED_SHARE if draft.grammar.startswith(Tag.CONJUGATED) else uses,
    )


def _with_childrens(drafts: list[Draft]) -> list[Draft]:
    """What a child knows is familiar, however seldom adults write it: kiwi, faon, gazouillent."""
    familiar = {draft.spelling for draft in drafts if draft.tier == Tier.COMMON}

    def raised(draft: Draft) -> Draft:
        is_spoken = draft.familiarity and not draft.grammar.startswith(f"{Tag.CONJUGATED}.past.")
        is_met = is_spoken or draft.kind is not Kind.VERB_FORM
        # A familiar spelling's other readings stay rare: cacher as kosher.
        if draft.spelling in familiar or not is_met or not is_childrens(draft):
            return draft
        return draft._replace(tier=Tier.COMMON, frequency=draft.frequency or draft.familiarity)

    return list(map(raised, drafts))


def _lemmas_first(drafts: list[Draft]) -> list[Draft]:
    """A lemma is as familiar as its commonest inflection that sounds the same: sapin, sapins."""
    best: dict[tuple[str, str], float] = {}
    for draft in drafts:
        if draft.familiarity and draft.lemma not in ("", draft.spelling):
            family = draft.lemma, loosely(draft.form)
            best[family] = max(draft.familiarity, best.get(family, 0))
    lemmas = {lemma for lemma, _ in best}

    def raised(draft: Draft) -> Draft:
        inflections = best.get((draft.spelling, loosely(draft.form)), 0)
        return draft._replace(familiarity=max(inflections, draft.familiarity))

    return [raised(draft) if draft.spelling in lemmas else draft for draft in drafts]
