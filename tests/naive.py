"""The rules of docs/matching.md, written as plainly as can be: no key, trie or cache."""

from collections import defaultdict
from functools import cache
from itertools import pairwise, product

from phonoludic.g2p.card_readings import in_place
from phonoludic.g2p.cards import card_readings, sounded_and_linked
from phonoludic.lexicon.entry import NAMES, Kind, Tier
from phonoludic.lexicon.grammar import Tag
from phonoludic.lexicon.store import SHIPPED, widest_tier
from phonoludic.matching.spelled import spelled_by
from phonoludic.phonology.accent import named_accent
from phonoludic.phonology.phonemes import GLIDES, SILENT, VOWELS
from phonoludic.text.typed import fold

# Three short cards make nothing longer, and leaving the rest out keeps the tests quick.
LONGEST = 3  # syllables


@cache
def short_words():
    return [entry for entry in SHIPPED.vocabularies[Tier.ALL] if entry.syllables <= LONGEST]


@cache
def by_letters():
    found = defaultdict(list)
    for entry in short_words():
        found[fold(entry.spelling)].append(entry)
    return found


@cache
def by_consonants():
    """No shipped accent adds or removes a consonant, but for saying a doubled one once."""
    found = defaultdict(list)
    for entry in short_words():
        found[consonants(entry.form)].append(entry)
    return found


NO_CONSONANT = str.maketrans("", "", VOWELS + GLIDES + SILENT + "EHᵊ")


def consonants(form):
    return "".join(dict.fromkeys(form.translate(NO_CONSONANT)))


@cache
def by_variant(accent, skeleton):
    found = defaultdict(list)
    for entry in by_consonants()[skeleton]:
        for variant in named_accent(accent).listener.word_variants(entry):
            found[variant].append(entry)
    return found


def sounding_like(form, accent):
    """Cards follow the word lists of the word that they are tried for."""
    listener = named_accent(accent).card_listener
    return [
        entry
        for one in listener.variants(form)
        for entry in by_variant(accent, consonants(form))[one]
        if one in listener.for_word(entry).variants(form)
    ]


def ways_of_saying(cards):
    """Yield each form, whether a silent letter is sounded, and whether a schwa is a mute e."""
    places = [Tag.FIRST_SYLLABLE, *[Tag.MIDDLE_SYLLABLE] * (len(cards) - 2), Tag.LAST_SYLLABLE]
    every_reading = [card_readings(card, SHIPPED) for card in cards]
    for readings in product(*map(in_place, every_reading, places)):
        choices = []
        for entry, following in pairwise(readings):
            sounded, linked = sounded_and_linked(entry)
            before_vowel = following.form.lstrip("H")[0] in VOWELS + GLIDES
            choices.append([entry.form, *sounded, *(linked if before_vowel else [])])
        for forms in product(*choices):
            sounded = any(form != entry.form for form, entry in zip(forms, readings, strict=False))
            yield "".join(forms) + readings[-1].form, sounded, False
            said, before = readings[-1].form.rstrip(SILENT), forms[-1].rstrip(SILENT + "E")
            if said.endswith("ə") and said not in ("ə", before[-1] + "ə"):
                yield "".join(forms) + said[:-1] + "E", sounded, True


def naive_words(cards, rules, accent, vocabulary):
    letters = fold("".join(cards))
    found = []
    if rules.as_spelled:
        found += [entry for entry in by_letters()[letters] if spelled_by(cards, entry)]
    for form, sounded, needs_mute_e in ways_of_saying(cards):
        if rules.silent_letters or not sounded:
            found += [e for e in sounding_like(form, accent) if "E" in e.form or not needs_mute_e]
    return {
        entry.spelling
        for entry in found
        if entry.tier <= widest_tier(vocabulary)
        and (rules.conjugated or entry.kind != Kind.VERB_FORM)
        and (rules.names or entry.kind not in NAMES)
        and (not rules.strict_spelling or fold(entry.spelling) == letters)
    }
