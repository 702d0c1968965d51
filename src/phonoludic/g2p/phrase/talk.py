"""The talk around an answer or a claim. `talk.tsv` has the words, and these are the principles.

1. Fillers, remarks and hedges change nothing.
2. A negation in the answer's own clause denies it, but a plain "pas" in a question offers it. So
   does an unknown judgement of it: ce serait idiot de dire X.
3. A later clause with a negation denies it too, unless it opens on something else: X, pas Y.
4. What any other clause with a negation names is no guess.
5. A word of choice between the answer and a meaningful word offers a second guess.
"""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import product, takewhile
from typing import NamedTuple

from phonoludic.g2p.phrase.shorthand import LISTED
from phonoludic.resources import resource_rows
from phonoludic.text.typed import unaccented

# A mention, a smiley or a mark out of ten is skipped. Quotation marks, hyphens, apostrophes and
# signs of emphasis make no pause.
_PIECE = re.compile(
    r"@\w+|[:;]-?[dpoDPO]\b|\d+/\d+|([^\W_]+(?: ?\+ ?\w+)*)"
    r"""|([^\w "«»“”'*-]+|(?<= )-(?= ))"""
)
_DRAWN_OUT = re.compile(r"(.)\1+$|(.)\2{2,}")  # euhh, ouiii
_SHORT = {k: unaccented(meant[0]) for k, _, meant in LISTED if k[1:] and meant[0].isalpha()}


class Role(StrEnum):
    """What a word does in talk. The last three are not in the table."""

    FILLER = "filler"
    REMARK = "remark"
    HEDGE = "hedge"
    RESTART = "restart"
    POINTER = "pointer"
    LINK = "link"
    SUPPOSITION = "supposition"
    GLOSS = "gloss"
    CHOICE = "choice"
    NEGATION = "negation"
    DENIAL = "denial"
    TAG = "tag"
    RETRACTION = "retraction"
    QUESTION = "question"
    MEANINGFUL = "meaningful"
    ANSWER = "answer"
    PAUSE = "pause"


class Term(NamedTuple):
    """A word, a listed phrase or a pause, with its place in the text."""

    role: Role
    start: int
    end: int


Clause = list[Role]  # it ends with its pause, if it has one
PAUSES = frozenset([Role.PAUSE, Role.QUESTION])
_NEGATIONS = frozenset([Role.NEGATION, Role.DENIAL])


def terms(text: str) -> list[Term]:
    """Cut a tidied text into terms."""
    pieces = [piece for piece in _PIECE.finditer(text) if piece.lastindex]
    words = [_plain(piece[1]) if piece[1] else piece[2][0] for piece in pieces]
    found, at = [], 0
    while at < len(pieces):
        role, length = Role.MEANINGFUL, 1
        if pieces[at][2]:
            role = Role.QUESTION if "?" in pieces[at][2] else Role.PAUSE
        for phrase, listed in _phrases().get(words[at], ()):
            if words[at : at + len(phrase)] == phrase:
                role, length = listed, len(phrase)
                break
        found.append(Term(role, pieces[at].start(), pieces[at + length - 1].end()))
        at += length
    return found


def is_filler(word: str) -> bool:
    """Tell whether a word alone says nothing about what the answer is."""
    phrase, role = _phrases().get(_plain(word), [([], Role.MEANINGFUL)])[-1]
    return len(phrase) == 1 and role not in (Role.DENIAL, Role.CHOICE)


def terms_around(text: str, start: int, end: int) -> list[Term]:
    """Return the terms of a text, where one part is the answer."""
    after = [Term(role, end + first, end + last) for role, first, last in terms(text[end:])]
    return [*terms(text[:start]), Term(Role.ANSWER, start, end), *after]


def set_aside(talk: Sequence[Term]) -> list[Term]:
    """Return the terms of the other clauses that have a negation: pas Y, mais X."""
    found: list[Term] = []
    for clause in _clauses([term.role for term in talk]):
        if Role.ANSWER not in clause and _is_negative(clause):
            found += talk[: len(clause)]
        talk = talk[len(clause) :]
    return found


def denies(roles: Sequence[Role]) -> bool:
    """Tell whether talk says that the answer is not the one."""
    clauses = _clauses(roles)
    at = next(at for at, clause in enumerate(clauses) if Role.ANSWER in clause)
    own, later = clauses[at], clauses[at + 1 :]
    # A pause doesn't end a negation that has nothing to deny yet: ce n'est pas... X.
    previous = clauses[at - 1] if at else []
    if previous[-1:] == [Role.PAUSE] and _NEGATIONS.intersection(previous[-2:-1]):
        own = own if Role.MEANINGFUL in previous else previous + own
    # A tag makes a question of it: c'est pas X, si ?
    if later and later[0][1:] == [Role.QUESTION]:
        own = [*own, Role.QUESTION]
    before, after = own[: own.index(Role.ANSWER)], own[own.index(Role.ANSWER) + 1 :]
    is_judged = Role.SUPPOSITION in before[-2:] and Role.MEANINGFUL in before
    if _is_negative(own) or is_judged or (after != [Role.TAG] and _takes_back(after)):
        return True
    return any(
        _takes_back(clause) or (_is_negative(clause) and not _names_another(clause))
        for clause in later
    )


def offers_another(roles: Sequence[Role]) -> bool:
    """Tell whether talk sets the answer beside another guess: X ou Y, Y ou X."""
    at = roles.index(Role.ANSWER)
    before, after = roles[:at], roles[at + 1 :]
    if Role.CHOICE in after and Role.MEANINGFUL in after[after.index(Role.CHOICE) :]:
        return True
    if Role.MEANINGFUL not in before:
        return Role.CHOICE in before and Role.MEANINGFUL in after
    return Role.CHOICE in takewhile(lambda role: role is not Role.MEANINGFUL, reversed(before))


def _clauses(roles: Sequence[Role]) -> list[Clause]:
    clauses: list[Clause] = [[]]
    for at, role in enumerate(roles):
        last = clauses[-1]
        is_held = Role.LINK in last[-1:] or Role.DENIAL in last[-1:]  # jamais c'est X
        opens = role is Role.RESTART or (role is Role.POINTER and not is_held)
        if role is Role.NEGATION and Role.ANSWER in last[-1:]:  # X pas Y
            opens = Role.MEANINGFUL in roles[at : at + 3]
        if last and role not in PAUSES and (opens or last[-1] in PAUSES):
            clauses.append([])
        clauses[-1].append(role)
    return clauses


def _is_negative(clause: Clause) -> bool:
    return Role.DENIAL in clause or (Role.NEGATION in clause and Role.QUESTION not in clause)


def _names_another(clause: Clause) -> bool:
    opening = next(role for role in clause if role is not Role.RESTART)
    return Role.MEANINGFUL in clause and opening in (Role.MEANINGFUL, Role.NEGATION)


def _takes_back(clause: Clause) -> bool:
    opening = takewhile(lambda role: role is not Role.MEANINGFUL, clause)
    return not {Role.TAG, Role.RETRACTION}.isdisjoint(opening) and Role.QUESTION not in clause


def _plain(word: str) -> str:
    word = word.lower()
    plain = word if word == "où" else unaccented(word)
    return plain if plain in _phrases() else _SHORT.get(word) or _DRAWN_OUT.sub(r"\1\2", plain)


@cache
def _phrases() -> dict[str, list[tuple[list[str], Role]]]:
    """Return the listed phrases by their first word, longest first."""
    found: dict[str, list[tuple[list[str], Role]]] = {}
    for role, phrases, _ in resource_rows("g2p/phrase/talk.tsv"):
        for phrase in phrases.split(","):
            for words in product(*(place.split("|") for place in phrase.split())):
                found.setdefault(words[0], []).append(([*words], Role(role)))
    return {word: sorted(own, key=lambda one: -len(one[0])) for word, own in found.items()}
