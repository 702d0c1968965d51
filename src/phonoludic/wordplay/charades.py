"""Charades: a word cut into shorter words, each with a clue."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from heapq import heappop, heappush
from itertools import islice

from phonoludic.counts import check_range
from phonoludic.g2p.cards import Alteration, Card, CardSound
from phonoludic.g2p.lookup import letter_name
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.children import is_childrens
from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.grammar import Tag, main_part
from phonoludic.lexicon.store import Vocabulary, vocabulary_of
from phonoludic.matching.match import referee_for
from phonoludic.matching.reasons import Reason
from phonoludic.matching.referee import Referee
from phonoludic.messages import Message
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.phonemes import SILENT, VOWELS, printed
from phonoludic.progress import followed
from phonoludic.results import Result
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_word, fold
from phonoludic.wordplay.clues import clues
from phonoludic.wordplay.costs import picturable_nouns
from phonoludic.wordplay.cutting import Choices, Cutter
from phonoludic.wordplay.splits import MAX_SPLITS, proposals, target, verified

# A charade is played in French, whatever the language of messages, so these are not messages.
_PLACES = ("premier", "deuxième", "troisième", "quatrième", "cinquième")
_KINDS = {
    Tag.NOUN: "est un nom commun",
    Tag.VERB: "est un verbe",
    Tag.ADJECTIVE: "est un adjectif",
    Tag.NAME: "est un nom propre",
}
_COUNTS = range(2, len(_PLACES) + 1)
# What each fault costs, besides those of the cuts. They were set by reading charades.
_PENALTIES = {
    "card": 0.5,
    "abstract": 0.3,
    "no child's": 0.4,
    "gap": 0.6,
    "letter": 0.2,
    "as spelled": 0.3,
    "other vowel": 0.15,  # HAIE for é
    "extra syllable": 0.6,  # PAS + SCIE + ON
    "mute e": 0.3,
    "forced mute e": 2.0,  # RIZ + VA + JE, VIN + THÉ + NE
    "lost glide": 1.0,  # MOU + ART for moire
    "derived": 2.0,  # VOYAGE + HEURE
    "long start": 0.4,
}
_SHORTEST_STEM = 4  # letters
_SUFFIX = re.compile(".?(eur|euse|age|ier|iere|ette|on|rie|ment|esse|oir|ure)")  # folded
_POINTS = 10  # off the score, for a cost of 1
_GAP_MARK = "…"  # such a clue is a phrase to complete: « je … lave »


@dataclass(frozen=True)
class Charade(Result):
    """Cards that make a word, a clue for each, and the word's own clue if it has one."""

    word: str
    cards: tuple[str, ...]
    clues: tuple[str, ...]
    clue: str | None
    score: int
    _kind: str = field(default="", repr=False)

    def text(self) -> str:
        """Word it in French, a sentence a line, without the answer."""
        places = ("premier", "second") if len(self.cards) == 2 else _PLACES
        parts = [*zip(places, self.clues, strict=False), ("tout", self.clue or self._kind)]
        return "\n".join(f"Mon {place} {clue}." for place, clue in parts)


def charades(
    word: str | None = None,
    *,
    limit: int = 20,
    vocabulary: str = "common",
    accent: str | Accent = "standard",
    family: bool = False,
    lexicon: Lexicon | None = None,
) -> tuple[Charade, ...]:
    """Return a word's charades, best first. With no word, return the best one of each of many.

    >>> print(charades("chapeau")[0].text())
    Mon premier miaule et chasse les souris.
    Mon second recouvre tout notre corps.
    Mon tout se porte sur la tête et a des bords.
    """
    check_range("limit", limit, 0, MAX_SPLITS)
    referee = referee_for("standard", accent, "dictionary", lexicon, family)
    cutter = _clue_cutter(referee, vocabulary_of(vocabulary, lexicon, family))
    if word is None:
        return _best_of(cutter)[:limit]
    text = checked_word(word, Message("the word"), MAX_WORD_LENGTH)
    return tuple(islice(cutter.charades(text), limit))


class _ClueCutter(Cutter):
    """Cuts only into the words of a vocabulary that have a clue, said as they are alone."""

    def __init__(self, referee: Referee, vocabulary: Vocabulary) -> None:
        super().__init__(referee)
        self.words = dict(_clued_words(vocabulary))
        self._cards = {word: self._said_alone(entry) for word, entry in self.words.items()}
        self._by_key: dict[tuple[str, bool], Choices] = {}
        for word, card in self._cards.items():
            choice = _cost(self.words[word]), card.text
            for last, sounds in ((False, card.leading), (True, card.final)):
                for key in dict.fromkeys(self._merged(sound.key) for sound in sounds):
                    self._by_key.setdefault((key, last), []).append(choice)

    def charades(self, text: str) -> Iterator[Charade]:
        """Yield the charades of a word or a phrase, best first."""
        referee, readings = target(text, self._referee)
        for cost, cards in self._ranked(readings):
            if cost <= _most_cost(len(cards)) and self._is_fair(cards, readings[0], referee):
                yield _charade(readings[0], cards, cost)

    def _ranked(self, readings: list[Entry]) -> Iterator[tuple[float, tuple[str, ...]]]:
        """Yield the runs of cards by their whole cost, each as soon as none can beat it."""
        waiting: list[tuple[float, int, tuple[str, ...]]] = []
        for number, (least, cards) in enumerate(proposals(self, readings, _COUNTS)):
            if least > _most_cost(_COUNTS[-1]):
                break
            heappush(waiting, (least + self._faults(cards, readings[0]), number, cards))
            while waiting and waiting[0][0] <= least:
                cost, _, best = heappop(waiting)
                yield cost, best
        yield from ((cost, cards) for cost, _, cards in sorted(waiting))

    def _faults(self, cards: tuple[str, ...], whole: Entry) -> float:
        """Return what the cards cost as a whole."""
        entries = [self.words[card.lower()] for card in cards]
        unsaid = Counter(whole.ipa) - Counter("".join(entry.ipa for entry in entries))
        stem, letters = fold(cards[0]).removesuffix("e"), fold(whole.spelling)
        rest = letters.removeprefix(stem) if letters.startswith(stem) else ""
        # A stem is heard to its end, so POIS + SON is no derivation.
        last_sound = entries[0].form.rstrip(SILENT)[-1]
        is_stem = len(cards[0]) >= _SHORTEST_STEM and last_sound not in VOWELS
        # A last mute e is a syllable of its own in charades: MOU + TARD + DE.
        is_muted = entries[-1].ipa.endswith("ə")
        syllables = sum(entry.syllables for entry in entries) - is_muted
        is_written = letters.removesuffix("s").endswith(entries[-1].spelling)
        return _total(
            {
                "other vowel": sum(unsaid[vowel] for vowel in "eɛoɔ"),
                "mute e": is_muted,
                "forced mute e": is_muted and bool(unsaid["ɛ"] or not is_written),
                "extra syllable": max(0, syllables - whole.syllables),
                "lost glide": sum(unsaid[glide] for glide in "wɥ"),
                "derived": bool(is_stem and _SUFFIX.fullmatch(rest)),
                "long start": len(stem) > _SHORTEST_STEM and bool(rest),
            }
        )

    def _is_fair(self, cards: tuple[str, ...], whole: Entry, referee: Referee) -> bool:
        words = [card.lower() for card in cards]
        said = re.findall(r"[\w-]+", " ".join(clues()[word].text for word in words).lower())
        if any(whole.spelling.lower() + plural in said for plural in ("", "s", "x")):
            return False
        found = verified([self._cards[word] for word in words], whole.spelling, referee)
        if found is None:
            return False
        # Two words may be joined by a silent letter (VIN + AIGRE), but MAI + SON is no maison.
        last = self.words[words[-1]]
        is_joined = len(words) == 2 and last.takes_liaison and len(last.spelling) >= _SHORTEST_STEM
        return found.reason is Reason.BY_EAR or is_joined

    def _said_alone(self, entry: Entry) -> Card:
        (card,) = self._referee.cards([entry.spelling.upper()])
        sounds: list[CardSound] = [
            sound
            for sound in card.final
            if sound.alteration == Alteration.NONE and printed(sound.form) == printed(entry.form)
        ]
        muted = [sound for sound in card.final if sound.alteration == Alteration.MUTE_E]
        return card._replace(leading=sounds, middle=sounds, final=sounds + muted)

    def _sounding_like(self, key: str, last: bool) -> Choices:
        return self._by_key.get((key, last), [])

    def _spelled(self, piece: str) -> Choices:
        if piece not in self.words:
            return []
        return [(_cost(self.words[piece]) + _PENALTIES["as spelled"], piece.upper())]


_clue_cutter = lru_cache(maxsize=8)(_ClueCutter)


@lru_cache(maxsize=8)
def _best_of(cutter: _ClueCutter) -> tuple[Charade, ...]:
    """Return the first charade of each word that has a clue of its own."""
    commonest_first = sorted(cutter.words.values(), key=lambda entry: -entry.frequency)
    words = [entry.spelling for entry in commonest_first if entry.syllables > 1]
    firsts = (next(cutter.charades(word), None) for word in followed(words, "words", len(words)))
    return tuple(sorted(filter(None, firsts), key=lambda charade: -charade.score))


def _clued_words(vocabulary: Vocabulary) -> Iterator[tuple[str, Entry]]:
    for word, clue in clues().items():
        found = letter_name(word) or vocabulary.allowed(vocabulary.by_letters(fold(word)))
        meant = [e for e in found if e.spelling == word and clue.ipa in ("", e.ipa)]
        if meant:
            yield word, meant[0]


def _most_cost(cards: int) -> float:
    """Return the cost past which a charade is not worth playing. A card may bring a fault."""
    return 1.2 + 0.65 * cards


def _cost(entry: Entry) -> float:
    if len(entry.spelling) == 1:
        return _total({"card": 1, "letter": 1})
    return _total(
        {
            "card": 1,
            "abstract": entry.spelling not in picturable_nouns(),
            "no child's": not is_childrens(entry),
            "gap": _GAP_MARK in clues()[entry.spelling].text,
        }
    )


def _total(faults: dict[str, int]) -> float:
    return sum(_PENALTIES[name] * count for name, count in faults.items())


def _charade(whole: Entry, cards: tuple[str, ...], cost: float) -> Charade:
    own = tuple(clues()[card.lower()].text for card in cards)
    is_plural = whole.spelling[:-1] == whole.lemma and whole.spelling[-1] in "sx"
    clue = clues().get(whole.spelling) or (clues().get(whole.lemma) if is_plural else None)
    score = max(0, round(100 - _POINTS * (cost - _total({"card": 2}))))
    return Charade(whole.spelling, cards, own, clue and clue.text, score, _kind(whole))


def _kind(whole: Entry) -> str:
    """Return what can be said of a word that has no clue."""
    if " " in whole.spelling:
        return "est une expression"
    return _KINDS.get(main_part(whole.grammar), "est un mot")
