"""A text as its author laid it out: its lines, its punctuation, and where each word stands."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from phonoludic.g2p.phrase.liaison import LINK
from phonoludic.g2p.speech import Speech
from phonoludic.g2p.tokens import Joint
from phonoludic.messages import Message
from phonoludic.text.typed import MAX_TEXT, MAX_WORD_LENGTH, checked_text, tidy


def checked_lines(text: str) -> str:
    """Return a text tidied but for its line breaks. Blank lines at either end are dropped."""
    whole = checked_text(text, Message("the text"), MAX_TEXT)
    if text.isprintable():
        return whole
    return "\n".join(map(tidy, text.splitlines())).strip("\n")


def places_in(typed: str, tidied: str) -> Sequence[int]:
    """Return, for each place in a tidied text and for its end, the place in the text as typed."""
    if typed == tidied:
        return range(len(typed) + 1)
    places: list[int] = []
    for run in re.finditer(r"(?:\S|\x92)+", typed):
        if not (own := tidy(run[0])):
            continue
        while tidied[len(places) : len(places) + 1].isspace():
            places.append(places[-1])
        if len(own) == len(run[0]) or len(run[0]) > MAX_WORD_LENGTH:
            offsets = [min(at, len(run[0])) for at in range(len(own))]
        else:  # an accent was composed, a ligature opened, or something invisible dropped
            sizes = [len(tidy(run[0][: end + 1])) for end in range(len(run[0]))]
            offsets = [sum(size <= at for size in sizes) for at in range(len(own))]
        places += [*(run.start() + offset for offset in offsets), run.end()]
    return places


def gaps_kept(text: str, speech: Speech, *, punctuation: bool) -> list[str]:
    """Return what to print before each word of a speech, and after the last."""
    tokens = speech.tokens
    if not punctuation and "\n" not in text:
        return [*speech.separators, ""]

    def kept(start: int, end: int) -> str:
        if not punctuation:
            return "\n" * text.count("\n", start, end)
        signs = (c for c in text[start:end] if c in " \n" or unicodedata.category(c)[0] == "P")
        return re.sub(" +", " ", "".join(signs))

    if not tokens:
        return [kept(0, len(text)).strip(" ")]
    gaps = [kept(0, tokens[0].start).lstrip(" ")]
    for (before, token), usual in zip(pairwise(tokens), speech.separators[1:], strict=True):
        own = kept(before.end, token.start)
        if token.joint not in (Joint.PAUSE, Joint.SPACE) or not own.strip(" "):
            own = usual
        elif usual == LINK:
            own = LINK + own.strip(" ")
        gaps.append(own)
    return [*gaps, kept(tokens[-1].end, len(text)).rstrip(" ")]
