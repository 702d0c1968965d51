"""Making a deck: which cards may be on it, and which of them make words."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from phonoludic.counts import check_range, first_of
from phonoludic.g2p.cards import card_readings, checked_card
from phonoludic.g2p.user_words import Lexicon
from phonoludic.games.engine import MIN_PLAYERS, check_table
from phonoludic.games.family import coarse_pairs, coarse_word_in
from phonoludic.games.syllabus.deck import MAX_TILES, Tile
from phonoludic.games.syllabus.familiar import FAMILIAR, is_familiar
from phonoludic.lexicon.entry import Kind, Tier
from phonoludic.lexicon.grammar import CONTENT_PARTS, Tag, main_part
from phonoludic.lexicon.store import Vocabulary, vocabulary_of
from phonoludic.lexicon.word import word_of
from phonoludic.matching.pairs import pairs
from phonoludic.messages import InputError, Message
from phonoludic.phonology.accent import Accent
from phonoludic.resources import resource_words

MAX_CANDIDATES = 1_000
_EVERYDAY_CARD = 7  # uses in a million
_LONGEST_CARD = 6
_UNFAMILIAR = 0.2  # the chance that a player finds such a word


def make_deck(
    *,
    seed: int,
    tiles: int = 46,
    cards: Iterable[str] | None = None,
    vocabulary: str = "common",
    family: bool = False,
    accent: str | Accent = "standard",
    lexicon: Lexicon | None = None,
) -> tuple[Tile, ...]:
    """Return tiles that combine well in a vocabulary, from `cards` or from everyday words.

    With `family`, no card is coarse and no two make a familiar coarse word.
    """
    from phonoludic.games.syllabus.annealing import GOALS, SIDES, annealed  # a game needs no NumPy

    check_table(MIN_PLAYERS, seed)
    check_range("tiles", tiles, MIN_PLAYERS + 1, MAX_TILES)
    words = vocabulary_of(vocabulary, lexicon, family)
    chosen = _everyday_cards(words) if cards is None else _checked(cards)
    options = {"vocabulary": vocabulary, "family": family, "accent": accent, "lexicon": lexicon}
    partners = {rules: _partners(chosen, rules, options) for rules in GOALS}
    usable = set(chosen)
    if words.store.bars_coarse:
        uses = {card: sum(own.values()) for card, own in partners["standard"].items()}
        usable = _for_family(uses, accent, lexicon)
    kept = [card for card in sorted(usable) if not usable.isdisjoint(partners["standard"][card])]
    if len(kept) < SIDES:
        raise InputError("a deck needs 4 cards that make words with one another")
    return tuple(sorted(annealed(kept, partners, tiles, seed)))


def _checked(cards: Iterable[str]) -> list[str]:
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        raise InputError("cards must be a list of cards, not {kind}", kind=type(cards).__name__)
    listed = list(first_of(cards, MAX_CANDIDATES + 1))
    if len(listed) > MAX_CANDIDATES:
        raise InputError("a deck is chosen from at most {most:,} cards", most=MAX_CANDIDATES)
    return sorted({checked_card(card, Message("a card")).upper() for card in listed})


def _everyday_cards(words: Vocabulary) -> list[str]:
    """Return everyday one-syllable words that have one reading and are not mere inflections."""
    familiar = words if words.tier == Tier.COMMON else words.store.vocabularies[Tier.COMMON]
    cards = {
        entry.spelling.upper()
        for entry in familiar
        if entry.syllables == 1
        and entry.kind == Kind.COMMON
        and entry.spelling.isalpha()
        and 1 < len(entry.spelling) <= _LONGEST_CARD
        and is_familiar(word_of(entry), _EVERYDAY_CARD)
        and (entry.lemma == entry.spelling or main_part(entry.grammar) not in CONTENT_PARTS)
        and main_part(entry.grammar) != Tag.INTERJECTION
    }
    cards -= resource_words("games/syllabus/unfit_cards.txt")
    return sorted(c for c in cards if len({e.ipa for e in card_readings(c, words.store)}) == 1)


def _partners(cards: list[str], rules: str, options: dict[str, Any]) -> dict[str, dict[str, float]]:
    """Return, for each two cards that make a word, the chance that a player finds it."""
    partners: dict[str, dict[str, float]] = {card: {} for card in cards}
    for found in pairs(cards, rules=rules, **options):
        first, second = found.cards
        is_known = any(is_familiar(word, FAMILIAR) for word in found.words)
        best = 1.0 if is_known else partners[first].get(second, _UNFAMILIAR)
        partners[first][second] = partners[second][first] = best
    return partners


def _for_family(uses: dict[str, float], accent: str | Accent, lexicon: Lexicon | None) -> set[str]:
    """Return the cards but for the coarse ones, and the less useful of each coarse pair."""
    left = {card for card in uses if not coarse_word_in(card)}
    clashes = [pair for pair, _ in coarse_pairs(sorted(left), accent, lexicon)]
    while clashes := [pair for pair in clashes if left.issuperset(pair)]:
        counts = Counter(card for pair in clashes for card in pair)
        left.remove(min(counts, key=lambda card: uses[card] / counts[card]))
    return left
