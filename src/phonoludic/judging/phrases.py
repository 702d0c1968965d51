"""Text to the judge's words, and back."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from phonoludic.g2p.lattice import token_readings
from phonoludic.g2p.phrase.tokenizer import tokenize
from phonoludic.g2p.pronouncer import ReadAs
from phonoludic.g2p.tokens import Joint, Token
from phonoludic.judging.roles import DIGITS, NUMBER_LINKS, REGIONAL_TENS, UNITS
from phonoludic.judging.words import Phrase, TypedWord
from phonoludic.lexicon.store import Store
from phonoludic.resources import resource_rows
from phonoludic.text.typed import lower

Span = tuple[int, int]
MAX_PHRASE = 1_000  # characters. It bounds the time of a call, and is far more than a riddle needs.
_WORDS_KEPT = 5_000  # the words of a few thousand riddles and answers
_BREAK = re.compile("['-]")
_CAPITALS = "|".join(pattern for pattern, _ in resource_rows("judging/capitals.tsv"))
_NEEDS_CAPITALS = re.compile(rf"(?<![\w'])(?:{_CAPITALS})")


class Script(NamedTuple):
    """A text as it was typed, its words, and where each one is written."""

    text: str
    words: Phrase
    spans: tuple[Span, ...]

    def quoted(self, places: Iterable[int]) -> str:
        """Return some words as they were typed, with what stands between those in a row."""
        runs: list[Span] = []
        previous = -2
        for place in sorted(places):
            start, end = self.spans[place]
            runs.append((runs.pop()[0] if place <= previous + 1 else start, end))
            previous = place
        return " ".join([self.text[start:end] for start, end in runs])


def read_script(text: str, store: Store) -> Script:
    """Cut a tidied text into words, without the model.

    Numerals are spelled out, and compounds taken apart.
    """
    lowered = text.replace("İ", "i").lower()  # the one letter that would become two
    lowered = _NEEDS_CAPITALS.sub(lambda found: found[0].upper(), lowered)
    words, spans = [], []
    for token in tokenize(lowered, store)[0]:
        start, end, joint = token.start, token.end, token.joint
        is_verbatim = lowered[start:end] == token.text
        for part in _parts(token):
            words.append(_word(store, lower(part), joint, token.form))
            spans.append((start, start + len(part)) if is_verbatim else (token.start, end))
            start, joint = start + len(part) + 1, Joint.HYPHEN
    script = Script(text, tuple(words), tuple(spans))
    return _with_french_tens(script, store) if "ante" in lowered else script


def respelled(script: Script, places: range, meant: list[str], store: Store) -> Script:
    """Return a script in which some words are read as others."""
    joints = [script.words[places.start].joint] + [Joint.SPACE] * (len(meant) - 1)
    words = [_word(store, text, joint, "") for text, joint in zip(meant, joints, strict=True)]
    spans = [(script.spans[places.start][0], script.spans[places[-1]][1])] * len(meant)
    return Script(
        script.text,
        (*script.words[: places.start], *words, *script.words[places.stop :]),
        (*script.spans[: places.start], *spans, *script.spans[places.stop :]),
    )


def _with_french_tens(script: Script, store: Store) -> Script:
    """Read nonante-neuf as 99."""
    for at in reversed(range(len(script.words))):
        if ten := REGIONAL_TENS.get(script.words[at].text):
            rest = [word.text for word in script.words[at + 1 : at + 3]] + ["", ""]
            is_linked = rest[0] in NUMBER_LINKS and rest[1] in UNITS
            digit = DIGITS.get(rest[is_linked], "")
            places = range(at, at + 1 + is_linked + bool(digit))
            number = read_script(ten + (digit or "0"), store).words
            script = respelled(script, places, [word.text for word in number], store)
    return script


def _parts(token: Token) -> list[str]:
    """A token whose sound is settled is one word, even if it is IPA with a mark of stress."""
    is_whole = token.form or token.text.isalpha()
    return [token.text] if is_whole else [*filter(None, _BREAK.split(token.text))]


def with_guesses(phrases: list[Phrase], store: Store) -> list[Phrase]:
    """Return phrases whose unknown words have the model's readings."""
    unknown = [*{word: None for phrase in phrases for word in phrase if not word.own_readings}]
    readings = token_readings([word.token for word in unknown], store, ReadAs.CASELESS)
    guessed = {word: TypedWord(word.token, store) for word in unknown}
    for word, own in zip(guessed.values(), readings, strict=True):
        word.own_readings = own
    return [tuple(guessed.get(word, word) for word in phrase) for phrase in phrases]


@lru_cache(maxsize=_WORDS_KEPT)
def _word(store: Store, text: str, joint: Joint, form: str) -> TypedWord:
    return TypedWord(Token(text, joint, 0, len(text), form), store)
