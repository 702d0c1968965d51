"""A phrase as the judge sees it: words with their letters, readings and lemmas."""

import re
from functools import cache, cached_property
from itertools import islice, product

from unidecode import unidecode

from phonoludic.g2p.lattice import paths, token_readings
from phonoludic.g2p.lookup import exact
from phonoludic.g2p.phrase.classes import word_class
from phonoludic.g2p.phrase.tokenizer import tokenize
from phonoludic.g2p.readers import Manner, Readings
from phonoludic.g2p.tokens import Joint, Token
from phonoludic.lexicon.entry import Entry, Kind, Source, Tier
from phonoludic.lexicon.store import Store
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.phonemes import MUTE_E, SILENT, WEAK_SCHWA
from phonoludic.resources import resource_rows, resource_words
from phonoludic.text.typed import accents_agree, lower, unaccented

_MOST_READINGS = 24
_FAMILIAR_SHORT_WORD = 1  # uses in a million; most strings of three letters are some word
_ROUGH = str.maketrans(
    "aɑeɛêøœəioɔuyãõẽũjwɥpbtdkɡfvszʃʒmnɲŋlʁ",
    "AAEEEEEEIOOUV1233IUVPBTDKGFWSZCJMNNNLR",
    SILENT + MUTE_E + WEAK_SCHWA,
)
_ROUGH_LETTERS = str.maketrans("abdefgiklmnoprstuvzY", "ABDEFGIKLMNOPRSTVWZI")
_ARTICLES = ("le", "la", "les", "l", "un", "une", "des")
_GRAMMAR = ("article", "determiner", "preposition", "subject", "object", "conjunction")


class TypedWord:
    """One word of an answer or of a riddle."""

    def __init__(self, token: Token, readings: Readings, lexicon: Store) -> None:
        self.text = lower(token.text)
        self.letters = "".join(filter(str.isalnum, unidecode(self.text).lower())) or self.text
        self.joint = token.joint
        self._token = token
        self._lexicon = lexicon
        self._readings = readings

    @cached_property
    def entries(self) -> list[Entry]:
        """The words that it may be, with any accents that weren't typed."""
        found = self._lexicon.spelled(self.text, Tier.DICTIONARY)
        return [
            e
            for e in found
            if len(lower(e.spelling)) == len(self.text) and accents_agree(self.text, e.spelling)
        ]

    @cached_property
    def readings(self) -> Readings:
        """The ways of saying it."""
        return self._readings if self._token.form else (*self._readings, *self.entries)

    @cached_property
    def forms(self) -> list[str]:
        """Their forms."""
        return list(dict.fromkeys(entry.form for entry in self.readings))

    @cached_property
    def lemmas(self) -> set[str]:
        """The lemmas of the words that it spells."""
        return {entry.lemma for entry in exact(self.text, self.entries) or self.entries}

    @cached_property
    def is_familiar(self) -> bool:
        """Whether a player could mean it. A slip of the finger often spells some obscure word."""
        return bool(self._token.form) or any(
            entry.source == Source.USER
            or entry.frequency >= _FAMILIAR_SHORT_WORD
            or (
                len(self.letters) > 3
                and entry.tier == Tier.COMMON
                and (entry.frequency or entry.kind != Kind.VERB_FORM)
            )
            or (entry.kind == Kind.COMMON and len(self.letters) > 4)
            for entry in self.entries
        )

    @property
    def is_common(self) -> bool:
        """Whether it is likelier meant for itself than as another word spelled by ear."""
        return self.is_familiar and any(entry.tier == Tier.COMMON for entry in self.entries)

    @property
    def is_name(self) -> bool:
        """Whether some source has it as a name. Nearly any three letters are one somewhere."""
        found = self._lexicon.spelled(self.text, Tier.ALL)
        return len(self.letters) > 3 and any(not entry.spelling.islower() for entry in found)

    @property
    def is_article(self) -> bool:
        """Whether an answer may leave it out at its start."""
        return self.letters in _ARTICLES

    @property
    def is_filler(self) -> bool:
        """Whether it may be part of a lead-in: c'est, je dirais."""
        return self.letters in _fillers()

    @property
    def is_grammar(self) -> bool:
        """Whether it is a small word that carries no meaning of its own."""
        return self.text in word_class(*_GRAMMAR) - word_class("number") | {"un", "une", "a", "en"}

    @cached_property
    def rough_sounds(self) -> set[str]:
        """What someone spelling by ear may have meant, its last consonant said or not."""
        naive = self.text
        for pattern, said in _by_ear_rules():
            naive = pattern.sub(said, naive)
        naive = "".join(c if c.isascii() else unaccented(c) for c in naive).translate(
            _ROUGH_LETTERS
        )
        sounds = {form.translate(_ROUGH) for form in self.forms} | {naive}
        if self.text.endswith(tuple("dgpstxz")):
            sounds |= {re.sub("[DGPSTZ]$", "", naive), re.sub("[DGPT]S$", "", naive)}
        if self.text.endswith(("e", "es")):
            sounds.add(naive + "E")  # an accent left untyped
        if "ay" in self.text:
            sounds.add(naive.replace("EI", "AI"))  # versaye
        if self.text.endswith(("er", "et")):
            sounds.add(naive + self.text[-1].upper())
        return sounds


class Stretch:
    """Words in a row, compared as one."""

    def __init__(self, words: list[TypedWord], accent: Accent) -> None:
        self.words = words
        self.letters = "".join([word.letters for word in words])
        self.ear = accent.ear

    @cached_property
    def sounds(self) -> set[str]:
        """The ways of saying it, with or without liaisons."""
        readings = [word.readings for word in self.words]
        joined = islice(paths(readings), _MOST_READINGS) if all(readings) else ()
        return {variant for form in joined for variant in self.ear.variants(form) if variant}

    @cached_property
    def rough_sounds(self) -> set[str]:
        """The same, as loosely as spelling by ear requires."""
        choices = islice(
            product(*(sorted(word.rough_sounds) for word in self.words)), 8 * _MOST_READINGS
        )
        return {re.sub(r"(.)\1+", r"\1", "".join(choice)) for choice in choices} - {""}


def typed_words(text: str, lexicon: Store) -> list[TypedWord]:
    """Cut a tidied text into words. Numerals are spelled out, and compounds taken apart."""
    tokens = [
        token._replace(text=lower(part), joint=Joint.HYPHEN if position else token.joint)
        for token in tokenize(_with_plain_case(text), lexicon)[0]
        for position, part in enumerate(re.split("['-]", token.text))
    ]
    readings = token_readings(tokens, lexicon, Manner.CASELESS)
    return [TypedWord(token, own, lexicon) for token, own in zip(tokens, readings, strict=True)]


def as_typed(words: list[TypedWord]) -> str:
    """Return words as a short text, with their apostrophes and hyphens."""
    marks = {Joint.ELISION: "'", Joint.HYPHEN: "-", Joint.CLITIC: "-"}
    return "".join(marks.get(word.joint, " ") + word.text for word in words)[1:81]


def _with_plain_case(text: str) -> str:
    """Case must change nothing, so that "louis xiv" and "Louis XIV" are read alike."""
    text = re.sub(
        r"(?<![\w'])(?:[xv][xvi]+(?<!vi)|ii+|i[vx])(?=(?:e|[eè]me)?(?![\w']))|(?<!\w)vi(?=$)|(?<!\w)i(?=er\b)",
        lambda found: found[0].upper(),
        text.lower(),
    )
    return re.sub(r"(?<![\w'])(?:mr|dr|m(?=\.))(?![\w'])", lambda found: found[0].title(), text)


@cache
def _fillers() -> frozenset[str]:
    return resource_words("judging/fillers.txt")


@cache
def _by_ear_rules() -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile(pattern.replace("V", "[aàâeéiîïoôuûy]")), "".join(said))
        for pattern, *said in resource_rows("judging/by_ear.tsv")
    ]
