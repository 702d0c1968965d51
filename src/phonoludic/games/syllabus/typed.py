"""A claim as a player types it: "Un lapin !", "citron et pirate" or "MÂT + ROND"."""

from collections.abc import Sequence
from itertools import product

from phonoludic.games.syllabus.claims import Claim, claim_of
from phonoludic.games.syllabus.scout import Scout
from phonoludic.lexicon.store import as_store
from phonoludic.matching.claims import claims_in
from phonoludic.messages import InputError, Message
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_word, fold

_SIDES = 4


def typed_claim(scout: Scout, player: int, typed: Sequence[str]) -> Claim:
    """Rule on some texts, each of which may hold several words, and talk around them."""
    if not 1 <= len(typed) <= _SIDES:
        raise InputError("a claim has 1 to {most} words, one for each edge", most=_SIDES)
    texts = [checked_word(text, Message("the word"), _SIDES * MAX_WORD_LENGTH) for text in typed]
    # A word that the cards make is never taken for talk: jamais.
    whole = [part.strip() for text in texts for part in text.split(",")]
    as_typed = _claim(scout, player, whole) if all(map(_may_be_a_word, whole)) else None
    if as_typed:
        return as_typed
    parted = [word for part in whole for word in part.split() if word != "et"]
    is_a_list = len(whole) < len(parted) <= _SIDES and all(map(_may_be_a_word, parted))
    if is_a_list and (as_listed := _claim(scout, player, parted)):  # citron et pardon
        return as_listed
    store = as_store(scout.book.house.lexicon)
    tries: list[tuple[str, ...]] = []
    for likeliest in (False, True):  # a word that fits no edge may be talk: on obtient marron
        heard = [claims_in(text, store, likeliest=likeliest) for text in texts]
        words = [spellings for own in heard for spellings in own]
        if all(heard) and len(words) <= _SIDES:
            tries += product(*words)
    if not tries:
        return Claim(tuple(texts), reason="no_claim")
    rulings = [_claim(scout, player, spellings) for spellings in dict.fromkeys(tries)]
    best = min(rulings, key=lambda claim: (not claim, claim.reason == "no_word"))
    # The table may know a name of several words that the lexicon lacks.
    is_unknown_name = best.reason == "no_word" and len(best.words) > len(whole)
    return as_typed if as_typed is not None and is_unknown_name else best


def _may_be_a_word(text: str) -> bool:
    return "+" not in text and len(text) <= MAX_WORD_LENGTH and any(map(str.isalpha, text))


def _claim(scout: Scout, player: int, parts: Sequence[str]) -> Claim:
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
    taken = scout.position.used.union(*(book.used_up_by(word) for word in said))
    return min(made, key=lambda one: (one[1] in taken, one[0]))[1]
