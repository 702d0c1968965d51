"""Whether some words in a row read as French, by `word_order.tsv` and by their agreement."""

from functools import cache
from typing import NamedTuple

from phonoludic.g2p.phrase.categories import categories_of
from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.grammar import Tag
from phonoludic.resources import resource_rows
from phonoludic.wordplay.costs import picturable_nouns

_ROWS = resource_rows("wordplay/word_order.tsv")
_MUST_AGREE = {
    (slot, follower.removesuffix("=")): follower.endswith("=")
    for slot, _, followers, _ in _ROWS
    for follower in followers.split()
}
_SLOT_WORDS = {slot: words.split() for slot, words, _, _ in _ROWS}
_USUAL_GENDERS = {
    lemma: gender
    for gender, lemmas in resource_rows("wordplay/usual_genders.tsv")
    for lemma in lemmas.split()
}
_BY_LEMMA = ("early", "être", "avoir")
_GENDERS = frozenset(["masculine", "feminine"])
_PERSONS = frozenset(["1s", "2s", "3s", "1p", "2p", "3p"])
_OWN_GENDERS = {"l'": _GENDERS, "saint": ["masculine"], "sainte": ["feminine"]}
_THIRD_PERSONS = frozenset(["3s", "3p"])
_SUBJECTS = {"je": "1s", "j'": "1s", "tu": "2s", "nous": "1p", "vous": "2p"}
BEFORE_A_NOUN = ("le", "determiner", "du", "numeral", "early")
_QUALIFIERS = (*BEFORE_A_NOUN, "adjective", "participle", "other determiner", "other numeral")
FINITE = ("verb", "être", "avoir")


class Use(NamedTuple):
    """A slot that a word can fill, with the genders and the persons that it can have there.

    A person has its number, and a singular noun is in the third: 3s.
    """

    slot: str
    genders: frozenset[str] = _GENDERS
    persons: frozenset[str] = _PERSONS


Uses = frozenset[Use]
Habits = frozenset[tuple[tuple[str, str], bool]]  # more slots in a row, and whether they agree
PAUSE: Uses = frozenset([Use(".")])


def uses_of(entry: Entry, likeliest: int | None = None) -> tuple[Uses, Uses]:
    """Return a word's usual uses, and all of them. `likeliest` is the tagger's category for it."""
    word, lemma = entry.spelling.lower(), entry.lemma
    grammar = entry.grammar or ("conjunction" if word.endswith("'") else "")
    is_new = likeliest is None  # a word of the original is what the tagger says
    singular = word.removesuffix("s")
    is_thing = is_new and not picturable_nouns().isdisjoint([word, singular])
    if is_new and singular in _USUAL_GENDERS:
        grammar = grammar.replace("noun.masculine.feminine", f"noun.{_USUAL_GENDERS[singular]}")
    word = word if any(word in words for words in _SLOT_WORDS.values()) else ""
    lemma = lemma if any(lemma in _SLOT_WORDS[slot] for slot in _BY_LEMMA) else ""
    return _uses(word, lemma, grammar, likeliest, is_thing)


@cache
def _uses(
    word: str, lemma: str, grammar: str, likeliest: int | None, is_thing: bool
) -> tuple[Uses, Uses]:
    analyses = grammar.split() or [Tag.NOUN]
    main = analyses[0].partition(".")[0]
    usual = [one for one in analyses if likeliest in categories_of(one)] or [
        one for one in analyses if one.startswith(main)
    ]
    # A noun that is listed again has another gender or number, which few people know: un souris.
    noun = [one for one in analyses if one.startswith(Tag.NOUN)][:1]
    listed = [slot for slot, words in _SLOT_WORDS.items() if word in words]
    listed = [slot for slot in listed if slot not in _BY_LEMMA]
    is_noun = grammar and usual[0].startswith(Tag.NOUN) and word not in _OWN_GENDERS
    if listed and not is_noun:
        uses = frozenset(_use(slot, usual[0], word) for slot in listed)
        return uses, uses.union(_use(Tag.NOUN, one) for one in noun if is_thing)  # des sous
    if likeliest is None and main == Tag.NOUN:
        usual = noun
    elif is_thing:  # la chouette
        usual += noun
    may_qualify = likeliest is not None or Tag.ADJECTIVE in grammar  # botté, but not boité
    first, every = (
        frozenset(_use(slot, one) for one in some for slot in _slots(one, lemma, may_qualify))
        for some in (usual, analyses)
    )
    return first, every


def _slots(analysis: str, lemma: str, may_qualify: bool) -> list[str]:
    part, *features = analysis.split(".")
    own = [slot for slot in _BY_LEMMA if lemma in _SLOT_WORDS[slot]]
    if "past-participle" in features:
        return ["participle", "adjective"] if may_qualify else ["participle"]
    if "infinitive" in features:
        return ["infinitive"]
    if part == Tag.VERB and not _PERSONS.isdisjoint(features):
        return own or ["verb"]
    if part == Tag.ADJECTIVE and features:
        return ["adjective", *own]
    return [part if part in (Tag.NOUN, Tag.NAME) else f"other {part}"]


def _use(slot: str, analysis: str, word: str = "") -> Use:
    features = analysis.split(".")
    if slot in FINITE:
        return Use(slot, persons=_PERSONS.intersection(features))
    if slot in ("ne", "object"):
        return Use(slot, persons=_THIRD_PERSONS if word in ("se", "s'") else _PERSONS)
    is_plural = slot == "numeral" or "plural" in features
    numbers = {"3s": "singular" in features or not is_plural, "3p": is_plural}
    persons = [_SUBJECTS[word]] if word in _SUBJECTS else [n for n in numbers if numbers[n]]
    genders = _GENDERS.intersection(_OWN_GENDERS.get(word, features)) or _GENDERS
    return Use(slot, genders, frozenset(persons))


@cache
def following(before: Uses, uses: Uses, habits: Habits = frozenset()) -> Uses:
    """Return the uses that may follow some others, narrowed to what they agree with."""
    found, must_agree = set(), _MUST_AGREE | dict(habits)
    for one in before:
        for other in uses:
            slots = one.slot, other.slot
            if must_agree.get(slots) is False:
                found.add(other)
            elif slots in must_agree and (agreed := _agreed(one, other)):
                found.add(agreed)
    return frozenset(found)


def _agreed(one: Use, other: Use) -> Use | None:
    genders, persons = one.genders & other.genders, one.persons & other.persons
    return Use(other.slot, genders, persons) if genders and persons else None


@cache
def is_listed(before: Uses, uses: Uses) -> bool:
    """Tell whether two words could stand in a row, if they agreed."""
    return any((one.slot, other.slot) in _MUST_AGREE for one in before for other in uses)


@cache
def habits_of(before: Uses, uses: Uses) -> Habits:
    """Return what two words of an original allow, if the table doesn't: la nuit porte conseil."""
    if following(before, uses):
        return frozenset()
    return frozenset(
        ((one.slot, other.slot), one.slot in _QUALIFIERS and _agreed(one, other) is not None)
        for one in before
        for other in uses
    )


@cache
def in_place_of(old: Uses, usual: Uses, every: Uses) -> Uses:
    """Return a word's uses where it replaces another, which brings out one of its own kind."""
    slots = {use.slot for use in old}
    words = [use for use in usual if use.slot in (Tag.NOUN, Tag.ADJECTIVE)]
    if Tag.NAME in slots and words:
        return usual.union(use._replace(slot=Tag.NAME) for use in words)  # Victor Hublot
    brought_out = slots - {use.slot for use in usual}
    uses = usual | {use for use in every if use.slot in brought_out}
    if slots.isdisjoint(FINITE):
        return uses
    persons = frozenset[str]().union(*(use.persons for use in old))  # its subject may be far
    return frozenset(use for use in uses if use.slot not in FINITE or use.persons & persons)


@cache
def masculine(uses: Uses) -> Uses:
    """Return some uses without the feminine."""
    return frozenset(use._replace(genders=use.genders - {"feminine"}) for use in uses)
