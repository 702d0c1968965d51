"""Cutting text into the words that are said."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple

from phonoludic._resources import resource_rows
from phonoludic.g2p.lookup import exact
from phonoludic.g2p.phrase.classes import word_class
from phonoludic.g2p.phrase.numerals import MONTHS, cardinal, fraction, ordinal, roman_value
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import Store
from phonoludic.text.typed import accents_agree


class Joint(Enum):
    """What stands between a word and the one before it."""

    PAUSE = "pause"
    SPACE = "space"
    HYPHEN = "hyphen"  # inside a compound
    CLITIC = "clitic"  # the hyphen of dis-moi
    ELISION = "elision"


class Token(NamedTuple):
    """A word to say. `form` is set when the context has already settled it."""

    text: str
    joint: Joint
    form: str = ""
    from_digits: bool = False


_LETTERS = r"[^\W\d_²³¹¼½¾º](?:[^\W\d_²³¹¼½¾º]|[\u0300-\u036f])*"
_ORDINAL = "(?:[eè]re|er|re|i?[eè]me|nde?|e|è)s?"
_ROMAN_ORDINAL = re.compile("([IVX]+|XL[IVX]*|x[xvi]+)(i?[eè]mes?|es?|(?<=^I)(?:er|ère))")
_SUPERSCRIPTS = str.maketrans("ᵉʳˢᵈᵐˡᵍⁿ", "ersdmlgn")


@cache
def _abbreviations() -> dict[str, tuple[str, str]]:
    return {
        short: (full, where) for short, full, where in resource_rows("g2p/phrase/abbreviations.tsv")
    }


@cache
def _elisions() -> dict[str, str]:
    return {row[0]: row[1] for row in resource_rows("g2p/phrase/elisions.tsv")}


@cache
def _scanner() -> re.Pattern[str]:
    marked = sorted(
        (short for short in _abbreviations() if not re.fullmatch(_LETTERS, short)),
        key=len,
        reverse=True,
    )
    return re.compile(
        rf"""(?P<time>(?P<hours>[0-2]?[0-9])(?:\ ?h\ ?|:)(?P<minutes>[0-5][0-9])(?![0-9]))
        |(?P<date>(?P<day>[0-3]?[0-9])/(?P<month>0?[1-9]|1[0-2])/(?P<year>[12][0-9]{{3}})(?![0-9]))
        |(?P<fraction>(?P<parts>[1-9])/(?P<of>[2-9]|10)(?![0-9/]))
        |(?P<price>(?P<units>[0-9]{{1,6}})[,.](?P<cents>[0-9]{{2}})\ ?(?P<currency>[€$£]))
        |(?P<ordinal>(?P<rank>[0-9]{{1,9}})(?P<suffix>{_ORDINAL})(?!\w))
        |(?P<number>(?P<minus>(?<!\S)[-−])?
            (?P<whole>[1-9][0-9]{{0,2}}(?:[ .][0-9]{{3}}){{1,4}}(?![0-9])|[0-9]+)
            (?:[,.](?P<decimals>[0-9]+))?)
        |(?P<initials>(?:[A-Z]\.){{2,}}(?:[A-Z](?!\w))?)
        |(?P<marked>{"|".join(map(re.escape, marked))})
        |(?P<word>{_LETTERS}(?:['-]{_LETTERS})*(?:'\ (?=\w))?)
        |(?P<other>\S)""",
        re.VERBOSE,
    )


def tokenize(text: str, lexicon: Store) -> tuple[list[Token], list[str]]:
    """Return the words to say, and the signs that can't be said."""
    tokens: list[Token] = []
    unread: list[str] = []
    joint, previous, previous_kind = Joint.PAUSE, "", ""
    text = text.translate(_SUPERSCRIPTS)
    for found in _scanner().finditer(text):
        kind, written = found.lastgroup or "", found[0]
        if kind == "other":
            if not unicodedata.category(written).startswith(("P", "M", "Cf")):
                unread.append(written)
            # Quotation marks and a hyphen don't break a group of words: les « amis », 20-ans.
            joint = joint if written in "\"«»“”'-" and joint is not Joint.PAUSE else Joint.PAUSE
            continue
        following = text[found.end() : found.end() + 3].strip(" .")
        if full := _expansion(written, previous_kind, following):
            words, from_digits = full.split(), False
            if written in "€$£" and tokens and tokens[-1].text.startswith(("million", "milliard")):
                words = ["d'euros"] if written == "€" else ["de", *words]
        elif kind == "marked":  # no abbreviation here: the "p." that ends a sentence
            words, from_digits = re.findall(_LETTERS, written), False
        elif kind == "word":
            numeral = _roman(written, previous)
            words, from_digits = numeral or [written], bool(numeral)
        else:
            words, from_digits = _numeral_or_initials(found), kind != "initials"
        for word in words:
            tokens += (t._replace(from_digits=from_digits) for t in _parts(word, joint, lexicon))
            joint = Joint.ELISION if word.endswith("' ") else Joint.SPACE
        if kind == "marked" and not full:
            joint = Joint.PAUSE
        if written == "+":
            tokens[-1] = tokens[-1]._replace(form="plys")
        previous, previous_kind = written, kind
    return tokens, unread


def _expansion(written: str, previous_kind: str, following: str) -> str:
    short, hyphen, rest = written.partition("-")
    if hyphen and short in ("St", "Ste"):
        return f"{_abbreviations()[short][0]}-{rest}"
    full, where = _abbreviations().get(written, ("", ""))
    fits = {
        "any": True,
        "name": following[:1].isupper(),
        "digits": following[:1].isdigit(),
        "number": previous_kind == "number",
    }
    return full if fits.get(where) else ""


def _numeral_or_initials(found: re.Match[str]) -> list[str]:
    if found["initials"]:
        return [found[0].replace(".", "")]
    if found["ordinal"]:
        return ordinal(found["rank"], found["suffix"])
    if found["date"]:
        day = ["premier"] if int(found["day"]) == 1 else cardinal(str(int(found["day"])))
        return [*day, MONTHS[int(found["month"]) - 1], *cardinal(found["year"])]
    if found["fraction"]:
        return fraction(found["parts"], found["of"])
    if found["price"]:
        cents = cardinal(found["cents"].lstrip("0"))
        return [*cardinal(found["units"]), _abbreviations()[found["currency"]][0], *cents]
    if found["time"]:
        minutes = cardinal(str(int(found["minutes"]))) if int(found["minutes"]) else []
        return [*cardinal(str(int(found["hours"]))), "heures", *minutes]
    words = ["moins"] * bool(found["minus"]) + cardinal(re.sub("[ .]", "", found["whole"]))
    return words + (["virgule", *cardinal(found["decimals"])] if found["decimals"] else [])


def _roman(written: str, previous: str) -> list[str]:
    """Return the words of a Roman numeral. Many words look like one: DIX, Ver, CD, vitamine C."""
    if found := _ROMAN_ORDINAL.fullmatch(written):
        value = roman_value(found[1].upper())
        return ordinal(str(value), found[2]) if value else []
    value = roman_value(written.upper())
    if not value or not (written.isupper() or re.fullmatch("[xvi]{2,}", written)):
        return []
    counts = previous.lower() in word_class("numbered")
    names = previous.istitle() and previous.lower() not in word_class("article", "determiner")
    if len(written) == 1:
        is_numeral = (counts and value <= 10) or (names and value <= 10)
    else:
        is_numeral = value < 40 or len(written) > 3 or (counts and written != "DIX")
    if not is_numeral:
        return []
    return ["premier"] if value == 1 and not counts else cardinal(str(value))


def _parts(word: str, joint: Joint, lexicon: Store) -> Iterator[Token]:
    """Cut at apostrophes and hyphens, but not inside a word that the lexicon has whole."""
    pieces = re.split("(['-])", word.rstrip("' "))
    position, last = 0, len(pieces) - 1
    while position <= last:
        piece = pieces[position]
        mark = pieces[position + 1] if position < last else "'" * word.endswith("' ")
        elided = _elisions().get(piece.lower(), "") if mark == "'" else ""
        whole = "".join(pieces[position:]) if last - position <= 16 else ""
        if (
            mark
            and position < last
            and not (elided and "-" not in whole)
            and _is_listed(whole, lexicon)
        ):
            yield Token(whole, joint)
            return
        euphonic = piece.lower() == "t" and joint is Joint.CLITIC and position < last
        yield Token(piece, joint, "t" if euphonic else elided)
        if mark == "'" or euphonic:
            joint = Joint.ELISION
        else:
            rest = pieces[position + 2 : position + 7 : 2]
            is_clitic = all(part.lower() in word_class("clitic") or part == "m" for part in rest)
            joint = Joint.CLITIC if is_clitic else Joint.HYPHEN
        position += 2


def _is_listed(compound: str, lexicon: Store) -> bool:
    entries = lexicon._spelled(compound, Tier.ALL) if compound else []
    return bool(exact(compound, entries)) or any(
        len(entry.spelling) == len(compound) and accents_agree(compound, entry.spelling)
        for entry in entries
    )
