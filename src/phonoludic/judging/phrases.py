"""Text to the judge's words, and back."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import accumulate

from phonoludic.g2p.lattice import token_readings
from phonoludic.g2p.phrase.tokenizer import tokenize
from phonoludic.g2p.pronouncer import ReadAs, pronouncer_for
from phonoludic.g2p.tokens import Joint, Token
from phonoludic.judging.words import Phrase, TypedWord
from phonoludic.lexicon.store import Store
from phonoludic.resources import resource_rows
from phonoludic.text.typed import lower

_WORDS_KEPT = 5_000  # the words of a few thousand riddles and answers
_LEXICONS_KEPT = 8  # a program seldom has more than one or two
_LONGEST_QUOTE = 80  # characters: a line of a terminal
_SEPARATORS = {Joint.ELISION: "'", Joint.HYPHEN: "-", Joint.CLITIC: "-"}
_BREAK = re.compile("['-]")
_CAPITALS = "|".join(pattern for pattern, _ in resource_rows("judging/capitals.tsv"))
_NEEDS_CAPITALS = re.compile(rf"(?<![\w'])(?:{_CAPITALS})")


def read_phrase(text: str, store: Store) -> Phrase:
    """Cut a tidied text into words, without the model.

    Numerals are spelled out, and compounds taken apart.
    """
    text = _NEEDS_CAPITALS.sub(lambda found: found[0].upper(), text.lower())
    word_for = _words_of(store)
    return tuple(
        word_for(part, Joint.HYPHEN if position else token.joint, token.form)
        for token in tokenize(text, store)[0]
        for position, part in enumerate(_parts(token))
    )


def _parts(token: Token) -> list[str]:
    """A token whose sound is settled is one word, even if it is IPA with a mark of stress."""
    return [lower(token.text)] if token.form else _BREAK.split(lower(token.text))


def question_marks(text: str, store: Store) -> set[int]:
    """Return, for each question mark, how many words come before it."""
    return set(accumulate(len(read_phrase(part, store)) for part in text.split("?")[:-1]))


def with_guesses(phrases: list[Phrase], store: Store) -> list[Phrase]:
    """Return phrases whose unknown words have the model's readings."""
    unknown = [*{word: None for phrase in phrases for word in phrase if not word.own_readings}]
    readings = token_readings([word.token for word in unknown], store, ReadAs.CASELESS)
    guessed = {
        word: TypedWord(word.token, own, store)
        for word, own in zip(unknown, readings, strict=True)
        if own
    }
    return [tuple(guessed.get(word, word) for word in phrase) for phrase in phrases]


def as_typed(words: Phrase) -> str:
    """Return words as a short text, with their apostrophes and hyphens."""
    text = "".join([_SEPARATORS.get(word.joint, " ") + word.text for word in words])
    return text[1:][:_LONGEST_QUOTE]


@lru_cache(maxsize=_LEXICONS_KEPT)
def _words_of(store: Store) -> Callable[[str, Joint, str], TypedWord]:
    return lru_cache(_WORDS_KEPT)(partial(_word, store))


def _word(store: Store, text: str, joint: Joint, form: str) -> TypedWord:
    token = Token(text, joint, 0, len(text), form)
    if form:
        return TypedWord(token, token_readings([token], store, ReadAs.CASELESS)[0], store)
    return TypedWord(token, pronouncer_for(store, ReadAs.CASELESS).known(text) or (), store)
