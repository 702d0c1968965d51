"""Charades: from a word to the cards that make it."""

import heapq
import math
from collections.abc import Iterator
from functools import cache
from itertools import combinations, islice, pairwise

from phonoludic.errors import InputError
from phonoludic.g2p.cards import Liberty
from phonoludic.g2p.lookup import syllables_typed_as, words_typed_as
from phonoludic.g2p.named import readings_of
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.entry import Entry, Kind, Tier
from phonoludic.lexicon.grammar import Tag, main_part
from phonoludic.lexicon.word import is_coarse
from phonoludic.matching.match import referee_for
from phonoludic.matching.referee import MAX_CARDS, Referee
from phonoludic.matching.result import Match
from phonoludic.matching.rules import Rules
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.endings import replaced_endings
from phonoludic.phonology.keys import key_symbols, sound_keys
from phonoludic.phonology.phonemes import GLIDES, LIQUIDS, OBSTRUENTS, SILENT, VOWELS
from phonoludic.phonology.typed_ipa import is_ipa
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_word, fold, lower

MAX_SPLITS = 1_000
_MOST_TRIES = 4_000
_MOST_CUTS = 2_000
_CARDS_PER_SOUND = 12
# What a card costs: less is a better clue for a charade.
_EVERYDAY_USES = 20
_PENALTIES = {
    "rare": 4.0,
    "verb": 2.5,
    "not a noun": 0.5,
    "never a noun": 0.3,
    "rare tense": 2.0,
    "name": 1.5,
    "no clue": 1.5,
    "syllable": 0.9,
    "silent": 0.7,
    "ragged": 1.5,
    "second reading": 1.5,
}
_BARE_SYLLABLE = 9.0
_MOST_SOUNDED = 2  # silent consonants that a card is tried with
_LIAISON_KEYS = [(key_symbols(old), key_symbols(new)) for old, new in replaced_endings()]

_Choices = list[tuple[float, str]]  # cards with their costs, cheapest first


def splits(
    word: str,
    *,
    parts: int = 2,
    limit: int = 20,
    rules: str | Rules = "standard",
    accent: str | Accent = "standard",
    lexicon: Lexicon | None = None,
) -> tuple[Match, ...]:
    """Return ways of making a word from `parts` cards, those with everyday words first.

    >>> splits("chapeau")[0].cards
    ('CHAT', 'PEAU')
    """
    text = checked_word(word, "the word", MAX_WORD_LENGTH)
    for name, value, least, most in (
        ("parts", parts, 2, MAX_CARDS),
        ("limit", limit, 0, MAX_SPLITS),
    ):
        if type(value) is not int or not least <= value <= most:
            raise InputError(f"{name} must be a whole number from {least} to {most:,}")
    referee = referee_for(rules, accent, "dictionary", lexicon)
    cutter = _Cutter(referee)
    if is_ipa(text):
        (sounds, *_) = readings_of(text, Tier.DICTIONARY, referee.vocabulary.store)
        text = next((word.spelling for word in referee.search.homophones_of(sounds)), text)
    targets = words_typed_as(text, referee.vocabulary.store, Tier.DICTIONARY)
    if not targets:
        referee = referee_for(rules, accent, "all", lexicon)
        targets = words_typed_as(text, referee.vocabulary.store, Tier.ALL)
    if not targets:
        return ()
    target = next((entry for entry in targets if entry.spelling == text), targets[0])
    readings = [entry for entry in targets if entry.spelling == target.spelling]
    found: list[Match] = []
    for cards in islice(_cheapest_first(cutter.ways(readings, parts)), _MOST_TRIES):
        if len(found) >= limit:
            break
        if not any(fold(card) in (fold(text), fold(target.lemma)) for card in cards):
            read = referee.cards(cards)
            formations = referee.formations(read, target.spelling)
            if referee.accepts(read, formations):
                result = Match(read, True, referee, formations, target.spelling)
                if any(word.spelling == target.spelling for word in result.words):
                    found.append(result)
    return tuple(found)


class _Cutter:
    """Proposes cards for each piece of a word. The referee has the last word."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._rules = referee.rules
        self._blurred = referee.search.keys.blurred
        self._search = referee.search
        self._sounding = cache(self._sounding_like)

    def ways(self, readings: list[Entry], parts: int) -> list[list[_Choices]]:
        """Return, for each way of cutting the word, the cards that each piece could be."""
        ways = list(islice(self._spelled(lower(readings[0].spelling), parts), _MOST_CUTS))
        if not self._rules.strict_spelling:
            keys = {self._blurred(key) for entry in readings for key in sound_keys(entry.form)}
            for key in sorted(keys):
                ways += islice(self._by_ear(key, 0, parts), _MOST_CUTS)
        return ways

    def _by_ear(self, key: str, start: int, parts: int) -> Iterator[list[_Choices]]:
        if parts == 1:
            if last := self._sounding(key[start:], True):
                yield [last]
            return
        for end in range(start + 1, len(key) + 1):
            if choices := self._sounding(key[start:end], False):
                # Keys collapse repeats, so the next card may start on the same sound.
                for following in (end, end - 1) if end - 1 > start else (end,):
                    # The best cut is where a spoken syllable begins, with nothing said twice.
                    ragged = following < end or _splits_an_onset(key[end - 1], key[end : end + 1])
                    costed = [
                        (cost + _PENALTIES["ragged"] * ragged, card) for cost, card in choices
                    ]
                    for rest in self._by_ear(key, following, parts - 1):
                        yield [costed, *rest]

    def _sounding_like(self, key: str, last: bool) -> _Choices:
        keys = [key]
        if not last and self._rules.silent_letters:
            keys += [key[:-count] for count in range(1, _MOST_SOUNDED + 1)]
            keys += [key[: -len(new)] + old for old, new in _LIAISON_KEYS if key.endswith(new)]
        entries = [entry for one in dict.fromkeys(keys) if one for entry in self._search.under(one)]
        by_lemma: dict[str, list[tuple[bool, float, str]]] = {}
        for entry in sorted(filter(_is_fit_for_a_card, entries), key=_cost)[: 5 * _CARDS_PER_SOUND]:
            (card,) = self._referee.cards([entry.spelling.upper()])
            voicings = card.final if last else card.leading
            if fitting := [voicing for voicing in voicings if self._blurred(voicing.key) == key]:
                unusual = voicings[0].form.rstrip(SILENT) != entry.form.rstrip(SILENT)
                cost = _cost(entry) + _PENALTIES["second reading"] * unusual
                cost += _PENALTIES["silent"] * (
                    fitting[0].liberty in (Liberty.SOUNDED, Liberty.LINKED)
                )
                is_plural = (entry.lemma != entry.spelling) and entry.spelling.endswith(("s", "x"))
                by_lemma.setdefault(entry.lemma, []).append((is_plural, cost, card.text))
        # One form of a word is enough, and the singular is the one: MÂT, not MÂTS.
        choices = {min(forms)[2]: min(cost for _, cost, _ in forms) for forms in by_lemma.values()}
        return sorted((cost, card) for card, cost in choices.items())[:_CARDS_PER_SOUND]

    def _spelled(self, spelling: str, parts: int) -> Iterator[list[_Choices]]:
        letters = "".join(filter(str.isalpha, spelling))

        @cache
        def choices(piece: str) -> _Choices:
            words = [
                e
                for e in words_typed_as(piece, self._search.vocabulary.store, Tier.DICTIONARY)
                if lower(e.spelling) == piece
            ]
            costs = [
                *map(_cost, words),
                *[_BARE_SYLLABLE] * bool(syllables_typed_as(piece, self._search.vocabulary.store)),
            ]
            if not all(map(_is_fit_for_a_card, words)):
                return []
            return [(min(costs) + _PENALTIES["silent"], piece.upper())] if costs else []

        for cuts in islice(combinations(range(1, len(letters)), parts - 1), 50 * _MOST_CUTS):
            way = [choices(letters[start:end]) for start, end in pairwise((0, *cuts, len(letters)))]
            if all(way):
                yield way


def _splits_an_onset(before: str, after: str) -> bool:
    vowels = key_symbols(VOWELS + GLIDES)
    splits_a_cluster = before in key_symbols(OBSTRUENTS) and after in key_symbols(LIQUIDS)
    return (after in vowels and before not in vowels) or splits_a_cluster


def _is_fit_for_a_card(entry: Entry) -> bool:
    return entry.spelling.isalpha() and not is_coarse(entry.lemma)


def _cost(entry: Entry) -> float:
    marks = {
        "rare": entry.tier != Tier.COMMON,
        "verb": entry.kind == Kind.VERB_FORM or entry.grammar.startswith(Tag.CONJUGATED),
        "not a noun": main_part(entry.grammar) not in (Tag.NOUN, Tag.ADJECTIVE),
        "never a noun": Tag.NOUN not in entry.tags,
        "no clue": len(entry.spelling) == 1 or main_part(entry.grammar) == Tag.INTERJECTION,
        "rare tense": entry.kind == Kind.VERB_FORM and entry.frequency < 1,
        "name": not entry.spelling.islower(),
        "syllable": entry.syllables - 1,
    }
    unfamiliar = max(0, math.log10(_EVERYDAY_USES / (entry.frequency + 0.002)))
    return (
        unfamiliar
        + 0.5 * (entry.lemma != entry.spelling)
        + sum(_PENALTIES[name] * n for name, n in marks.items())
    )


def _cheapest_first(ways: list[list[_Choices]]) -> Iterator[tuple[str, ...]]:
    """Yield each run of cards once, by rising total cost."""

    def entry(
        number: int, picks: tuple[int, ...]
    ) -> tuple[float, tuple[str, ...], int, tuple[int, ...]]:
        costs, cards = zip(
            *(choices[pick] for choices, pick in zip(ways[number], picks, strict=True)), strict=True
        )
        return sum(costs), cards, number, picks

    queue = [entry(number, (0,) * len(way)) for number, way in enumerate(ways)]
    heapq.heapify(queue)
    seen = set()
    while queue:
        _, cards, number, picks = heapq.heappop(queue)
        if cards not in seen:
            seen.add(cards)
            yield cards
        # Advancing only from the last advanced place reaches each combination once.
        for place in range(
            max((at for at, pick in enumerate(picks) if pick), default=0), len(picks)
        ):
            if picks[place] + 1 < len(ways[number][place]):
                advanced = (*picks[:place], picks[place] + 1, *picks[place + 1 :])
                heapq.heappush(queue, entry(number, advanced))
