"""Cutting running text into tokens, with its numerals and abbreviations read out."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from phonoludic.g2p.lookup import exact
from phonoludic.g2p.phrase.classes import word_class
from phonoludic.g2p.phrase.numerals import NUMERALS, cardinal, fraction, ordinal, roman_value
from phonoludic.g2p.tokens import Joint, Token
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import Store
from phonoludic.phonology.phonemes import from_ipa
from phonoludic.resources import resource_rows
from phonoludic.text.typed import accents_agree

_LETTERS = r"[^\W\d_²³¹¼½¾º](?:[^\W\d_²³¹¼½¾º]|[\u0300-\u036f])*"
_ROMAN_ORDINAL = re.compile(
    f"([IVX]+|XL[IVX]*|x[xvi]+)({NUMERALS['roman-suffix']}|(?<=^I)(?:{NUMERALS['first-suffix']}))"
)
_ROMAN_SHAPE = (
    rf"(?:[IVXLCDM]+|[xvi]{{2,}})(?:{NUMERALS['roman-suffix']}|{NUMERALS['first-suffix']})?"
)
_MAY_BE_ROMAN = re.compile(_ROMAN_SHAPE).fullmatch
_SUPERSCRIPTS = dict(zip("ᵉʳˢᵈᵐˡᵍⁿ", "ersdmlgn", strict=True))
_SUPERSCRIPT = re.compile(f"[{''.join(_SUPERSCRIPTS)}]")
_MOST_PIECES = 16  # of a compound that is looked up whole, its hyphens included
_SMALL_NUMERAL = 10  # beyond it, a lone capital is a letter: vitamine C
_LIKELY_NUMERAL = 40  # beyond it, two or three capitals are an acronym: CD
_ELISIONS = {row[0]: row[1] for row in resource_rows("g2p/phrase/elisions.tsv")}
_ABBREVIATIONS: dict[str, list[tuple[str, str]]] = {}
for _short, _full, _where in resource_rows("g2p/phrase/abbreviations.tsv"):
    _ABBREVIATIONS.setdefault(_short, []).append((_full, _where))


@cache
def _scanner() -> re.Pattern[str]:
    marked = [short for short in _ABBREVIATIONS if not re.fullmatch(_LETTERS, short)]
    marked.sort(key=len, reverse=True)
    return re.compile(
        rf"""\ ?(?:(?P<plain>(?!{_ROMAN_SHAPE}\b)[A-Za-zà-öø-ÿ]++)(?=[ ,;:!?)»]|$)
        |(?P<time>(?P<hours>[0-2]?[0-9])(?:\ ?h\ ?|:)(?P<minutes>[0-5][0-9])(?![0-9]))
        |(?P<date>(?P<day>[0-3]?[0-9])/(?P<month>0?[1-9]|1[0-2])/(?P<year>[12][0-9]{{3}})(?![0-9]))
        |(?P<fraction>(?P<parts>[1-9])/(?P<of>[2-9]|10)(?![0-9/]))
        |(?P<price>(?P<units>[0-9]{{1,6}})[,.](?P<cents>[0-9]{{2}})\ ?(?P<currency>[€$£]))
        |(?P<ordinal>(?P<rank>[0-9]{{1,9}})(?P<suffix>{NUMERALS["suffix"]})(?!\w))
        |(?P<number>(?P<minus>(?<!\S)[-−])?
            (?P<whole>[1-9][0-9]{{0,2}}(?:[ .][0-9]{{3}}){{1,4}}(?![0-9])|[0-9]+)
            (?:[,.](?P<decimals>[0-9]+))?)
        |(?P<initials>(?:[A-Z]\.){{2,}}(?:[A-Z](?!\w))?)
        |(?P<marked>{"|".join(map(re.escape, marked))})
        |(?P<word>{_LETTERS}(?:['-]{_LETTERS})*(?:'\ (?=\w))?)
        |(?P<other>\S))""",
        re.VERBOSE,
    )


def tokenize(text: str, store: Store) -> tuple[list[Token], list[str]]:
    """Return the words to say for a tidied text, and the signs that can't be said."""
    tokens: list[Token] = []
    unread: dict[str, None] = {}
    joint, space = Joint.PAUSE, Joint.SPACE
    previous, previous_kind = "", ""
    text = _SUPERSCRIPT.sub(lambda found: _SUPERSCRIPTS[found[0]], text)
    for found in _scanner().finditer(text):
        kind = found.lastgroup or ""
        written, (start, end) = found[kind], found.span(kind)
        if kind == "plain" and written not in _ABBREVIATIONS:
            tokens.append(tuple.__new__(Token, (written, joint, start, end, "", False)))
            joint = space
        elif kind == "other":
            if not unicodedata.category(written).startswith(("P", "M", "Cf")):
                unread[written] = None
            # Quotation marks and a hyphen don't break a group of words: les « amis », 20-ans.
            joint = joint if written in "\"«»“”'-" else Joint.PAUSE
            continue
        else:
            following = text[end : end + 3].strip(" .")
            last_said = tokens[-1].text if tokens else ""
            full = _expansion(written, last_said, previous_kind == "number", following)
            words, from_digits = (full.split(), False) if full else _said(found, kind, previous)
            for word in words:
                word, _, ipa = word.partition("=")
                whole = Token(word, joint, start, end, ipa and from_ipa(ipa), from_digits)
                is_simple = word.isalpha()
                tokens += (
                    [whole] if is_simple else _parts(whole, store, is_verbatim=word == written)
                )
                joint = Joint.ELISION if word.endswith("' ") else space
            if kind == "marked" and not full:
                joint = Joint.PAUSE
        previous, previous_kind = written, kind
    return tokens, list(unread)


def _expansion(written: str, last_said: str, after_number: bool, following: str) -> str:
    short, hyphen, rest = written.partition("-")
    if hyphen and short in _ABBREVIATIONS and short.lower() in word_class("opens-compound"):
        return f"{_ABBREVIATIONS[short][0][0]}-{rest}"
    for full, where in _ABBREVIATIONS.get(written, ()):
        fits = {
            "any": True,
            "name": following[:1].isupper(),
            "digits": following[:1].isdigit(),
            "number": after_number,
        }
        if last_said in word_class(where[1:]) if where.startswith("@") else fits[where]:
            return full
    return ""


def _said(found: re.Match[str], kind: str, previous: str) -> tuple[list[str], bool]:
    """Return the words for what is no abbreviation here, and whether they are a numeral."""
    written = found[kind]
    if kind == "marked":  # the "p." that ends a sentence
        return re.findall(_LETTERS, written), False
    if kind == "initials":
        return [written.replace(".", "")], False
    numeral = _roman(written, previous) if kind in ("plain", "word") else _numeral(found)
    return numeral or [written], bool(numeral)


def _numeral(found: re.Match[str]) -> list[str]:
    if found["ordinal"]:
        return ordinal(found["rank"], found["suffix"])
    if found["date"]:
        day = str(int(found["day"]))
        month = NUMERALS["months"].split()[int(found["month"]) - 1]
        return [*(ordinal(day) if day == "1" else cardinal(day)), month, *cardinal(found["year"])]
    if found["fraction"]:
        return fraction(found["parts"], found["of"])
    if found["price"]:
        currency = _expansion(found["currency"], "", True, "")
        return [*cardinal(found["units"]), currency, *cardinal(found["cents"].lstrip("0"))]
    if found["time"]:
        minutes = cardinal(found["minutes"].lstrip("0"))
        return [*cardinal(str(int(found["hours"]))), NUMERALS["hours"], *minutes]
    words = [NUMERALS["minus"]] * bool(found["minus"]) + cardinal(
        re.sub("[ .]", "", found["whole"])
    )
    return words + ([NUMERALS["point"], *cardinal(found["decimals"])] if found["decimals"] else [])


def _roman(written: str, previous: str) -> list[str]:
    """Return the words of a Roman numeral. Many words look like one: DIX, Ver, CD, vitamine C."""
    if not _MAY_BE_ROMAN(written):
        return []
    if found := _ROMAN_ORDINAL.fullmatch(written):
        value = roman_value(found[1].upper())
        return ordinal(str(value), found[2]) if value else []
    value = roman_value(written.upper())
    if not value or not (written.isupper() or re.fullmatch("[xvi]{2,}", written)):
        return []
    counts = previous.lower() in word_class("numbered")
    names = previous.istitle() and previous.lower() not in word_class("article", "determiner")
    if len(written) == 1:
        is_numeral = (counts or names) and value <= _SMALL_NUMERAL
    else:
        is_word = written.lower() in word_class("no-numeral")
        is_numeral = value < _LIKELY_NUMERAL or len(written) > 3 or (counts and not is_word)
    if not is_numeral:
        return []
    return ordinal("1") if value == 1 and not counts else cardinal(str(value))


def _parts(word: Token, store: Store, *, is_verbatim: bool) -> Iterator[Token]:
    """Cut at apostrophes and hyphens, but not inside a word that the lexicon has whole."""
    pieces = re.split("(['-])", word.text.rstrip("' "))
    joint, start, last = word.joint, word.start, len(pieces) - 1

    def part(text: str, form: str) -> Token:
        span = (start, start + len(text)) if is_verbatim else (word.start, word.end)
        return Token(text, joint, *span, form, word.from_digits)

    for position in range(0, len(pieces), 2):
        piece = pieces[position]
        mark = pieces[position + 1] if position < last else "'" * word.text.endswith("' ")
        elided = _ELISIONS.get(piece.lower(), "") if mark == "'" else ""
        whole = "".join(pieces[position:]) if 0 < last - position <= _MOST_PIECES else ""
        if whole and not (elided and "-" not in whole) and _is_listed(whole, store):
            yield part(whole, "")
            return
        euphonic = (
            joint is Joint.CLITIC and position < last and piece.lower() in word_class("euphonic")
        )
        yield part(piece, _ELISIONS[piece.lower()] if euphonic else elided or word.form)
        start += len(piece) + 1
        if mark == "'" or euphonic:
            joint = Joint.ELISION
        elif mark:
            rest = map(str.lower, pieces[position + 2 : position + 7 : 2])
            is_clitic = word_class("clitic", "elided-clitic").issuperset(rest)
            joint = Joint.CLITIC if is_clitic else Joint.HYPHEN


def _is_listed(compound: str, store: Store) -> bool:
    entries = store.spelled(compound, Tier.ALL)
    return bool(exact(compound, entries)) or any(
        len(entry.spelling) == len(compound)
        and " " not in entry.spelling
        and accents_agree(compound, entry.spelling)
        for entry in entries
    )
