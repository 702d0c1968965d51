"""A word as the judge sees it: its letters, readings and lemmas."""

from collections.abc import Iterable
from functools import cached_property, reduce
from operator import and_, or_

from unidecode import unidecode

from phonoludic.g2p.lattice import token_readings
from phonoludic.g2p.lookup import exact
from phonoludic.g2p.phrase.talk import is_filler
from phonoludic.g2p.pronouncer import ReadAs, Readings, pronouncer_for
from phonoludic.g2p.tokens import Joint, Token
from phonoludic.judging.by_ear import naive_form, naive_variants
from phonoludic.judging.leniency import amount
from phonoludic.judging.roles import ARTICLES, NUMBERS, SLIGHT_WORDS, SMALL_WORDS
from phonoludic.lexicon.entry import NAMES, Entry, Kind, Source, Tier
from phonoludic.lexicon.store import Store
from phonoludic.phonology.comparison import comparison, undoubled
from phonoludic.phonology.phonemes import SOUNDS, joined, said
from phonoludic.text.typed import accents_agree, lower

_BITS = {sound: 1 << position for position, sound in enumerate(SOUNDS)}


class TypedWord:
    """One word of an answer or of a riddle, in lower case. Calls and threads share it."""

    def __init__(self, token: Token, store: Store) -> None:
        self.token = token
        self.text = token.text
        self.joint: Joint = token.joint
        self.letters = "".join(filter(str.isalnum, unidecode(self.text).lower())) or self.text
        self.is_article = self.letters in ARTICLES
        self.is_filler = is_filler(self.text)
        self.is_small = self.text in SMALL_WORDS and self.text not in NUMBERS
        self.is_slight = self.text in SLIGHT_WORDS
        self.is_number = self.text in NUMBERS
        self.store = store

    @cached_property
    def own_readings(self) -> Readings:
        """Those that any text gives it. An unknown word has none, until it is put to the model."""
        if self.token.form:
            return token_readings([self.token], self.store, ReadAs.CASELESS)[0]
        return pronouncer_for(self.store, ReadAs.CASELESS).known(self.text) or ()

    @cached_property
    def entries(self) -> list[Entry]:
        """The words that it may be, with any accents that weren't typed."""
        return [
            entry
            for entry in self.store.spelled(self.text, Tier.DICTIONARY)
            if len(lower(entry.spelling)) == len(self.text)
            and accents_agree(self.text, entry.spelling)
        ]

    @cached_property
    def readings(self) -> Readings:
        """The ways of saying it."""
        return self.own_readings if self.token.form else (*self.own_readings, *self.entries)

    @cached_property
    def written_readings(self) -> Readings:
        """The ways of saying it, if no accent was left out."""
        written = tuple(entry for entry in self.readings if lower(entry.spelling) == self.text)
        return written if 0 < len(written) < len(self.readings) else self.readings

    @cached_property
    def lemmas(self) -> set[str]:
        """The lemmas of the words that it spells."""
        return {entry.lemma for entry in exact(self.text, self.entries) or self.entries}

    @cached_property
    def is_familiar(self) -> bool:
        """Whether a player could mean it. A slip of the finger often spells some obscure word."""
        return bool(self.token.form) or any(map(self._could_be_meant, self.entries))

    @cached_property
    def is_common(self) -> bool:
        """Whether it is likelier meant for itself than as another word spelled by ear."""
        return self.is_familiar and any(entry.tier == Tier.COMMON for entry in self.entries)

    @cached_property
    def is_name(self) -> bool:
        """Whether the dictionary has it as a name."""
        return len(self.letters) >= amount("shortest-name") and any(
            not entry.spelling.islower() for entry in self.store.spelled(self.text, Tier.DICTIONARY)
        )

    @cached_property
    def is_only_a_name(self) -> bool:
        """Whether it is a surname or a brand, which a word spelled by ear often is by chance."""
        return {entry.kind for entry in self.entries} == {Kind.PROPER}

    @cached_property
    def is_first_name(self) -> bool:
        """Whether it is a first name, far more often than any ordinary word."""
        uses = [0.0, 0.0]
        for entry in self.written_readings:
            uses[entry.kind in NAMES] += entry.familiarity
        is_listed = any(entry.kind is Kind.FIRST_NAME for entry in self.written_readings)
        return is_listed and uses[False] * amount("first-name-odds") <= uses[True]

    @cached_property
    def naive_form(self) -> str:
        """Its form if it is spelled by ear."""
        return naive_form(self.text)

    @cached_property
    def usual_form(self) -> str:
        """Its likeliest form."""
        return self.own_readings[0].form if self.own_readings else undoubled(self.naive_form)

    @cached_property
    def rough_forms(self) -> list[str]:
        """All that someone spelling by ear may have meant, under the rough comparison."""
        forms = [said(entry.form) for entry in self.readings]
        forms += self.naive_form, *naive_variants(self.text, self.naive_form)
        rough = comparison("rough")
        return sorted({form.translate(rough) for form in forms})

    @cached_property
    def sound_bounds(self) -> tuple[int, int]:
        """The rough sounds that every way of saying it has, and those that some way has."""
        linked = self.readings[0].liaison_forms if self.readings else []
        forms = self.rough_forms + [said(form).translate(comparison("rough")) for form in linked]
        bits = [*map(sound_bits, forms)]
        return reduce(and_, bits), reduce(or_, bits)

    def _could_be_meant(self, entry: Entry) -> bool:
        if entry.source == Source.USER or entry.frequency >= amount("familiar-uses"):
            return True
        is_unused_verb_form = entry.kind == Kind.VERB_FORM and not entry.frequency
        if entry.tier == Tier.COMMON and not is_unused_verb_form:
            return len(self.letters) >= amount("shortest-familiar")
        return entry.kind == Kind.COMMON and len(self.letters) >= amount("shortest-obscure")


Phrase = tuple[TypedWord, ...]


def letters_of(words: Phrase) -> str:
    """Return the letters of some words, in a row."""
    return "".join([word.letters for word in words])


def meaningful(words: Phrase) -> Phrase:
    """Return some words without the small ones."""
    return tuple([word for word in words if not word.is_small])


def form_of(words: Phrase) -> str:
    """Return the likeliest form of some words, in a row."""
    return joined([word.usual_form for word in words])


def sound_bits(sounds: Iterable[str]) -> int:
    """Return a set of sounds as a number, which is quicker to compare."""
    return sum([_BITS[sound] for sound in _BITS.keys() & sounds])
