"""The one route from text to sound: text to tokens, and tokens to a lattice of readings."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from operator import attrgetter
from typing import NamedTuple

from phonoludic.g2p.lookup import words_typed_as
from phonoludic.g2p.pronouncer import ReadAs, Readings, pronouncer_for
from phonoludic.g2p.tokens import Joint, Tens, Token
from phonoludic.lexicon.entry import Draft, Source, Tier, finished
from phonoludic.lexicon.store import Store
from phonoludic.phonology.phonemes import joined
from phonoludic.phonology.typed_ipa import is_ipa

_TEXT = attrgetter("text")


class Lattice(NamedTuple):
    """A text's tokens, the readings of each, and the parts of the text that can't be read."""

    tokens: list[Token]
    readings: list[Readings]
    unread: list[str]


def read(text: str, store: Store, read_as: ReadAs = ReadAs.TEXT, tens: Tens = ()) -> Lattice:
    """Return the lattice of a tidied text."""
    tokens, unread, read_as = _tokens(text, store, read_as, tens)
    named = {}
    if len(tokens) > 1 and not store.index.dictionary.anchors.keys().isdisjoint(map(_TEXT, tokens)):
        from phonoludic.g2p.phrase.names import name_readings

        named = name_readings(text, tokens, store, read_as)
    # The words of a name are settled first, so that the model is not asked about them.
    others = [token for at, token in enumerate(tokens) if at not in named] if named else tokens
    readings = token_readings(others, store, read_as)
    for at in sorted(named):
        readings.insert(at, named[at])
    if all(readings):
        return Lattice(tokens, readings, unread)
    sayable, after_gap = [], False
    for token, own in zip(tokens, readings, strict=True):
        if own:
            sayable.append(token._replace(joint=Joint.PAUSE) if after_gap else token)
        else:
            unread.append(token.text)
        after_gap = not own
    return Lattice(sayable, [*filter(None, readings)], list(dict.fromkeys(unread)))


def read_ahead(texts: Iterable[str], store: Store) -> None:
    """Put the unknown words of many texts to the model together, so that `read` finds them done."""
    tokens = [token for text in texts for token in _tokens(text, store, ReadAs.TEXT)[0]]
    token_readings(tokens, store, ReadAs.TEXT)


def token_readings(tokens: Sequence[Token], store: Store, read_as: ReadAs) -> list[Readings]:
    """Return each token's readings, best first. One that can't be read has none."""
    words = [token.text for token in tokens if not token.form]
    found = iter(pronouncer_for(store, read_as).readings(words))
    return [_settled(token.text, token.form) if token.form else next(found) for token in tokens]


def paths(readings: Sequence[Readings]) -> Iterator[str]:
    """Yield the form of each way through a lattice, likeliest first, with and without liaisons."""
    choices = [[entry.form for entry in own] for own in readings]
    for forms, own, following in zip(choices, readings, readings[1:], strict=False):
        if any(entry.takes_liaison for entry in following):
            forms += own[0].liaison_forms
    return map(joined, product(*map(dict.fromkeys, choices)))


def _tokens(
    text: str, store: Store, read_as: ReadAs, tens: Tens = ()
) -> tuple[list[Token], list[str], ReadAs]:
    is_card = read_as is ReadAs.CARD and not is_ipa(text)
    if is_card and (text.isalpha() or words_typed_as(text, store, Tier.ALL)):
        # A card's letters are never an abbreviation or a numeral: ST, VI.
        return [Token(text, Joint.PAUSE, 0, len(text))], [], read_as
    # Imported here, since most cards need none of the rules of running text.
    from phonoludic.g2p.phrase.tokenizer import tokenize

    tokens, unread = tokenize(text, store, tens)
    if len(tokens) > 1 and (read_as is ReadAs.CARD or text.isupper()):
        read_as = ReadAs.CASELESS
    return tokens, unread, read_as


@lru_cache(maxsize=256)
def _settled(text: str, form: str) -> Readings:
    return (finished(Draft(text, form, Source.RULE)),)
