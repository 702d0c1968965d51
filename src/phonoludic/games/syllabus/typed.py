"""A claim as a player types it: "citron, pirate", "citron et pirate" or "MÂT + ROND"."""

import re
from collections.abc import Iterable

from phonoludic.games.syllabus.claims import Claim, claim_of
from phonoludic.games.syllabus.scout import Scout
from phonoludic.messages import InputError, Message
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_word, fold

_SIDES = 4
_MARKS = re.compile(r"[,;]| et (?!\+)", re.IGNORECASE)
_MARKS_AND_SPACES = re.compile(rf"{_MARKS.pattern}| ", re.IGNORECASE)


def typed_claim(scout: Scout, player: int, typed: Iterable[str]) -> Claim:
    """Rule on some texts. Spaces part two words, unless they are one expression: sac à main."""
    checked = (checked_word(text, Message("the word"), _SIDES * MAX_WORD_LENGTH) for text in typed)
    line = re.sub(r" ?\+ ?", "+", ",".join(checked))
    parts, finer_parts = _parted(line, _MARKS), _parted(line, _MARKS_AND_SPACES)
    if not 1 <= len(parts) <= _SIDES:
        raise InputError("a claim has 1 to {most} words, one for each edge", most=_SIDES)
    claim = _claim(scout, player, parts)
    if claim.reason in ("no_word", "no_such_cards") and len(parts) < len(finer_parts) <= _SIDES:
        finer = _claim(scout, player, finer_parts)
        return claim if finer.reason == "no_word" else finer
    return claim


def _parted(line: str, separators: re.Pattern[str]) -> list[str]:
    return [part.strip() for part in separators.split(line) if any(map(str.isalpha, part))]


def _claim(scout: Scout, player: int, parts: list[str]) -> Claim:
    words: list[str] = []
    for part in parts:
        found = _word_of(scout, part.split("+"), words) if "+" in part else part
        if isinstance(found, Claim):
            return found
        words.append(found)
    return claim_of(scout, player, words)


def _word_of(scout: Scout, typed: list[str], said: list[str]) -> str | Claim:
    """Return the word that two cards make, or else the refusal."""
    letters, book = [*map(fold, typed)], scout.book
    orders = (cards for edge in scout.open_edges for cards in (edge, edge[::-1]))
    edges = [cards for cards in orders if [*map(fold, cards)] == letters]
    if not edges:
        return Claim(("+".join(typed),), reason="no_such_cards", _cards=tuple(typed))
    # Of two spellings of a card, such as DE and DÉ, the one typed comes first.
    edges.sort(key=lambda cards: [*cards] != [card.upper() for card in typed])
    made = [(cards != edge, word.spelling) for edge in edges for cards, word in book.words(edge)]
    if not made:
        ruling = book.ruling(edges[0])
        if ruling:  # the referee has words, and the table has none
            return Claim(("+".join(typed),), reason="coarse")
        return Claim(("+".join(typed),), reason=ruling.reason.value, _ruling=ruling)
    taken = scout.position.used.union(*(book.used_up_by[word] for word in said))
    return min(made, key=lambda one: (one[1] in taken, one[0]))[1]
