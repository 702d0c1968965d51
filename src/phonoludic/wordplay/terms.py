"""A term: a word as the pun finder sees it, whether of the original or of the stock."""

from functools import cache
from math import log10

from phonoludic.lexicon.children import is_childrens
from phonoludic.lexicon.entry import Entry, Kind, Source
from phonoludic.lexicon.grammar import Tag, main_part
from phonoludic.phonology.comparison import loosely
from phonoludic.resources import resource_rows
from phonoludic.wordplay.costs import cost_of, picturable_nouns, vivid_words
from phonoludic.wordplay.meaning import meanings
from phonoludic.wordplay.syntax import roles_of
from phonoludic.wordplay.word_order import uses_of

_WELL_KNOWN = 30  # uses in a million, past which a word is no better known
_LEAST_USES = 0.03
_SCRAP = 4  # letters: the counts of shorter words are swollen by abbreviations and typing errors
_MEANINGFUL = (Tag.NOUN, Tag.ADJECTIVE, Tag.VERB, Tag.NAME, "")
_EMPTY_USES = 1_500  # a verb or an adjective this frequent says little: est, a, tout
BEFORE_VOWEL, BEFORE_CONSONANT = "vowel", "consonant"


@cache
def small_words(kind: str) -> list[str]:
    """Return the cells of `small_words.tsv` that are of one kind."""
    return [words for own, words, _ in resource_rows("wordplay/small_words.tsv") if own == kind]


def is_small(entry: Entry) -> bool:
    """Tell whether a word has too little meaning to make a pun."""
    is_short_tool = main_part(entry.grammar) not in _MEANINGFUL and entry.syllables < 2
    return is_short_tool or entry.frequency > _EMPTY_USES


class Term:
    """A word with its sounds, its roles in a phrase, and what it costs to bring into a pun.

    `needs` says what must come next, for a word that is elided or that would be.
    """

    def __init__(
        self, entry: Entry, sounds: str, *, likeliest: int | None = None, is_linked: bool = False
    ) -> None:
        self.entry = entry
        self.sounds = sounds
        self.key = loosely(sounds)
        self.text = entry.spelling
        word = self.text.lower()
        self.roles = roles_of(word, entry.grammar, likeliest)
        self.uses, self.every_use = uses_of(entry, likeliest)
        self.part = main_part(entry.grammar)
        self.is_elided = word.endswith("'")
        self.is_small = self.is_elided or is_small(entry)
        self.needs = ""
        if self.is_elided or is_linked or word in small_words("before a vowel")[0].split():
            self.needs = BEFORE_VOWEL
        elif word in small_words("full")[0].split():
            self.needs = BEFORE_CONSONANT
        self.weigh(self._factors())

    def weigh(self, factors: dict[str, float]) -> None:
        """Give the word its faults and merits."""
        self.factors, self.cost = factors, cost_of(factors)

    def _factors(self) -> dict[str, float]:
        entry = self.entry
        uses = max(entry.familiarity, entry.frequency if self.is_small else 0) + _LEAST_USES
        unfamiliar = 0 if self.is_elided else max(0, log10(_WELL_KNOWN / uses))
        if self.is_small:
            is_cry = self.part == Tag.INTERJECTION
            return {"small word": 1, "unfamiliar": unfamiliar, "interjection": is_cry}
        if entry.source == Source.USER:  # whoever added it wants to meet it
            return {"word": 1}
        is_name = not self.text.islower()
        # A noun of the other gender is another thing than its lemma: pât, choute.
        is_own_word = self.part == Tag.NOUN and not self.text.endswith("aux")
        names = [self.text, self.text.rstrip("sx") if is_own_word else entry.lemma]
        is_abstract = picturable_nouns().isdisjoint(names)
        return {
            "word": 1,
            "unfamiliar": unfamiliar,
            "unlike a thing": is_abstract * (1 - meanings().concreteness(entry.lemma)),
            "dull": vivid_words().isdisjoint(names),
            "grown-up": not (is_name or is_childrens(entry)),
            "scrap": is_abstract and (len(self.text) < _SCRAP or self._lacks_number()),
            "name": is_name and entry.kind != Kind.FIRST_NAME,
            "first name": entry.kind == Kind.FIRST_NAME,
            "verb": self.part == Tag.VERB,
            "adjective": self.part == Tag.ADJECTIVE,
            "inflected": entry.lemma != entry.spelling,
            "rare tense": entry.kind == Kind.VERB_FORM and "verb.present" not in entry.tags,
        }

    def _lacks_number(self) -> bool:
        """Only clipped and borrowed nouns are listed so: com, fail."""
        return self.part == Tag.NOUN and self.entry.tags.isdisjoint(
            ["noun.singular", "noun.plural"]
        )
