"""Checking a deck of tiles, and trying it out with bots."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from phonoludic.g2p.cards import read_card
from phonoludic.games.engine import chance
from phonoludic.games.family import coarse_pairs, coarse_word_in
from phonoludic.games.findings import Finding, readable
from phonoludic.games.syllabus.bot import Bot
from phonoludic.games.syllabus.deck import Tile, tile_of
from phonoludic.games.syllabus.familiar import FAMILIAR, is_familiar
from phonoludic.games.syllabus.state import State, new
from phonoludic.lexicon.store import SHIPPED
from phonoludic.matching.pairs import pairs
from phonoludic.messages import InputError, Message, quoted
from phonoludic.progress import followed
from phonoludic.results import Result
from phonoludic.text.table import Row


@dataclass(frozen=True)
class Trial(Result):
    """How a deck plays under a rule set. The last three are shares, from 0 to 1."""

    rules: str
    words: int  # the pairs of cards that make one
    games: int
    won: float
    has_move: float  # of the tiles that were turned up
    has_familiar_move: float


def check_tiles(rows: list[Row], vocabulary: str, family: bool) -> tuple[list[Finding], list[Tile]]:
    """Return the faults and remarks of a deck's rows, and the tiles that can be read."""
    findings: list[Finding] = []
    tiles = dict(readable(rows, tile_of, findings))
    lines: dict[str, set[int]] = {}
    for line, tile in tiles.items():
        for card in tile:
            lines.setdefault(card, set()).add(line)
    rarities: dict[tuple[int, str], list[bool]] = {}
    for found in pairs([*lines] * 2, vocabulary=vocabulary):  # a card may meet its like
        for card, other in (found.cards, found.cards[::-1]):
            for line in (line for line in lines[card] if lines[other] != {line}):
                rarities.setdefault((line, card), []).append(found.words[0].rare)
    for line, tile in tiles.items():
        for card in dict.fromkeys(tile):
            if coarse_word_in(card):
                kind, message = "coarse", Message("{card} is coarse")
            elif not read_card(card, SHIPPED).leading:
                kind, message = "unreadable", Message("{text} can't be read", text=quoted(card))
            elif (line, card) not in rarities:
                kind, message = "no_word", Message("{card} makes no word with another tile's card")
            elif all(rarities[line, card]):
                kind, message = "only_rare_words", Message("{card} makes only rare words")
            else:
                continue
            findings.append(Finding(line, kind, message.given(card=card)))
    findings += _coarse_findings(lines, "coarse" if family else "coarse_pair")
    try:
        new(2, seed=0, deck=tiles.values())
    except InputError as error:
        message = Message("the deck can't be played: {cause}", cause=error)
        findings.append(Finding(rows[-1].line if rows else 1, "too_few_tiles", message))
    return sorted(findings, key=lambda finding: finding.line), list(tiles.values())


def _coarse_findings(lines: dict[str, set[int]], kind: str) -> Iterator[Finding]:
    """Yield each pair that makes a coarse word, unless its cards only ever share a tile."""
    for (first, second), word in coarse_pairs(card for card in lines if not coarse_word_in(card)):
        if len(lines[first] | lines[second]) > 1:
            message = Message("{cards} makes {word}, which is coarse", word=quoted(word))
            yield Finding(min(lines[first]), kind, message.given(cards=f"{first} + {second}"))


def trial(tiles: Sequence[Tile], rules: str, vocabulary: str, players: int, games: int) -> Trial:
    """Have normal bots play some seeded games."""
    cards = sorted({card for tile in tiles for card in tile})
    winners, moves = [], []
    for seed in followed(range(games), "games", games):
        *turns, (has_winner, _) = _played(
            new(players, seed=seed, deck=tiles, rules=rules, vocabulary=vocabulary)
        )
        winners.append(has_winner)
        moves += turns
    shares = fmean(winners), *(fmean(column) for column in zip(*moves, strict=True))
    words = sum(1 for _ in pairs(cards, rules=rules, vocabulary=vocabulary))
    return Trial(rules, words, games, *shares)


def _played(state: State) -> Iterator[tuple[bool, bool]]:
    """Yield whether each turned tile has a move, and a familiar one; then whether someone won."""
    events, luck = list(state.opening), chance(state.setup.seed)
    while not state.over:
        if any(event.kind == "turned" for event in events) and (turned := state.view(0).turned):
            # The moves of the turned tile come first.
            any_word = next(state.scout.lays(0, bool), None)
            familiar = next(state.scout.lays(0, lambda word: is_familiar(word, FAMILIAR)), None)
            yield (
                any_word is not None and any_word.tile == turned.tile,
                familiar is not None and familiar.tile == turned.tile,
            )
        state, events = state.apply(Bot().move(state, luck.choice(state.waiting)))
    yield state.winner is not None, False
