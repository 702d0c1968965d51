"""What the tagger sees of a sentence. Training and tagging share it, so they can't drift apart."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from phonoludic.g2p.phrase.categories import CATEGORIES, categories_of
from phonoludic.g2p.pronouncer import Readings
from phonoludic.g2p.tokens import Joint, Token
from phonoludic.lexicon.grammar import main_part, tags_of

LONGEST_SENTENCE = 80  # tokens; a longer one is cut, as text with no punctuation must be
# What may stand before a word, or end a sentence. The first that is there counts.
_PUNCTUATION = ("?", "!", ".…", ":;", "()[]—–", ",", '«»"“”')
GAP_KINDS = len(_PUNCTUATION) + len(Joint)
PLAIN_GAP = len(_PUNCTUATION) + list(Joint).index(Joint.SPACE)
MAY_BE_A_NAME = " name"  # ends the grammar of a word that has a capital
_JOINTS = {joint: len(_PUNCTUATION) + at for at, joint in enumerate(Joint)}
_SENTENCE_END = re.compile("[.!?…\n]").search


def grammar_of(text: str, readings: Readings) -> str:
    """Return the analyses of all a word's readings. A capital may also make it a name."""
    grammar = " ".join([entry.grammar for entry in readings if entry.grammar])
    return grammar + MAY_BE_A_NAME if grammar and text[0].isupper() else grammar


def word_features(text: str, grammar: str) -> list[str]:
    """Return the names of a word's features. The first is the word itself."""
    return spelling_features(text) + grammar_features(grammar)


def spelling_features(text: str) -> list[str]:
    """Return the features that a word has of its own."""
    word = text.lower()
    case = "upper" if text.isupper() and len(text) > 1 else "title" if text != word else "lower"
    return [f"word:{word}", f"case:{case}", f"end:{word[-2:]}"]


def grammar_features(grammar: str) -> list[str]:
    """Return the features that a word shares with all those of its grammar."""
    allowed = sorted(categories_of(grammar)) if grammar else []
    return [
        f"main:{main_part(grammar)}",
        *(f"may:{CATEGORIES[at].name}" for at in allowed),
        *sorted(f"tag:{tag}" for tag in tags_of(grammar)),
    ]


def gaps(text: str, tokens: Sequence[Token]) -> list[int]:
    """Return the number of what stands before each token of a sentence, and after the last."""
    found = [_JOINTS[Joint.PAUSE]]
    for before, token in pairwise(tokens):
        found.append(_gap_kind(text[before.end : token.start], token.joint))
    end = tokens[-1].end
    return [*found, _gap_kind(text[end : end + 2], Joint.PAUSE)]


def _gap_kind(gap: str, joint: Joint) -> int:
    if gap != " ":
        for at, signs in enumerate(_PUNCTUATION):
            if any(sign in gap for sign in signs):
                return at
    return _JOINTS[joint]


def sentences(text: str, tokens: Sequence[Token]) -> Iterator[range]:
    """Yield the places of each sentence's tokens."""
    start = 0
    for at, token in enumerate(tokens):
        is_new = token.joint is Joint.PAUSE and _SENTENCE_END(text, tokens[at - 1].end, token.start)
        if at and (is_new or at - start == LONGEST_SENTENCE):
            yield range(start, at)
            start = at
    if tokens:
        yield range(start, len(tokens))
