"""Which encoding a user's file is in."""

import codecs
import re
from collections.abc import Callable
from contextlib import suppress

from phonoludic.messages import InputError

IsWord = Callable[[str], bool]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SHORTEST_UNMARKED = 8  # bytes; in fewer, a stray zero would pass for UTF-16
_USUAL = "cp1252"
_CODE_PAGES = {_USUAL: "Windows-1252", "cp850": "DOS (cp850)", "mac_roman": "Mac Roman"}
_MOST_WEIGHED = 200  # words, which is far more than it takes to tell
_RUN = re.compile(rb"[A-Za-z\x80-\xff]{1,64}")
_LOWER, _UPPER = "àâæçéèêëîïôœùûüÿ", "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ"
_LETTER = f"[A-Za-z{_LOWER}{_UPPER}]"
_NOT_FRENCH = re.compile(
    f"[^\\x00-\\x7f{_LOWER}{_UPPER}\u00a0«»“”‘’…–—°€£§·•©®²]"
    f"|(?<=[a-z{_LOWER}])[{_UPPER}]|[{_LOWER}](?=[A-Z{_UPPER}])"  # pÔtÚ
    f"|(?<=[A-Z{_UPPER}]{{2}})[{_LOWER}]|(?<=[A-Z])[{_UPPER}](?=[a-z])"  # PRéS, ZÈbu
    f"|(?<={_LETTER})[«»“”‘…°€£§•©®²](?={_LETTER})"  # c“te
    f"|^(?![àÀôÔ])[{_LOWER}{_UPPER}]$"
)
_UNDECODED = re.compile("[\udc80-\udcff]")
_TRAILING = bytes(range(0x80, 0xC0)).decode(_USUAL, "ignore")
# UTF-8 that some program took for Windows-1252: "pÃ¢tÃ©".
_GARBLED = re.compile(f"[ÃÅ][{_TRAILING}]|â€[{_TRAILING}]|Â[\u00a0«»°]")


def marked_encoding(start: bytes) -> str:
    """Return the encoding that a byte order mark gives, or else UTF-8."""
    return next((encoding for mark, encoding in _MARKS if start.startswith(mark)), "utf-8")


def wide_encoding(start: bytes) -> str:
    """Like `marked_encoding`, but also tell UTF-16 by a zero in every other byte."""
    encoding = marked_encoding(start)
    even, odd = start[::2].count(0), start[1::2].count(0)
    is_wide = max(even, odd) > len(start) / 3 and min(even, odd) < len(start) / 20
    if encoding == "utf-8" and is_wide and len(start) >= _SHORTEST_UNMARKED:
        return "utf-16-le" if odd > even else "utf-16-be"
    return encoding


class CodePage:
    """Reads the lines that aren't UTF-8, in whichever old encoding makes the best French of them.

    Lines come decoded as UTF-8 with surrogate escapes. Files joined end to end may hold both kinds.
    """

    def __init__(self, is_word: IsWord, notice: Callable[[str], None]) -> None:
        self._is_word = is_word
        self._notice = notice
        self._scores = dict.fromkeys(_CODE_PAGES, 0)
        self._weighed: set[bytes] = set()
        self._announced = ""

    def weigh(self, line: str) -> None:
        """Count a line's accented words as evidence."""
        if line.isascii() or len(self._weighed) >= _MOST_WEIGHED or not _UNDECODED.search(line):
            return
        runs = dict.fromkeys(_RUN.findall(line.encode(errors="surrogateescape")))
        for run in [r for r in runs if not r.isascii() and r not in self._weighed][:_MOST_WEIGHED]:
            self._weighed.add(run)
            for page in self._scores:
                self._scores[page] += self._score(run.decode(page, "replace"))

    def decode(self, line: str) -> str:
        """Return a line as it was written, or refuse it if two encodings read it equally well."""
        if line.isascii():
            return line
        if _UNDECODED.search(line):
            self.weigh(line)
            line = self._best_reading(line.encode(errors="surrogateescape"))
        return _GARBLED.sub(_ungarbled, line)

    def _score(self, text: str) -> int:
        if faults := _NOT_FRENCH.findall(text):
            return -sum(1 if fault.isalpha() else 2 for fault in faults)
        words = re.findall(f"{_LETTER}{{2,}}", text)
        return 2 * sum(not word.isascii() and self._is_word(word) for word in words)

    def _best_reading(self, content: bytes) -> str:
        best = max(self._scores.values())
        pages = [page for page, score in self._scores.items() if score == best]
        texts = [content.decode(page, "replace") for page in pages]
        names = [_CODE_PAGES[page] for page in pages]
        if pages[0] != _USUAL and len(set(texts)) > 1:
            raise InputError(f"the text may be {' or '.join(names)}; save it as UTF-8")
        doubt = f", though it may be {names[1]}" if len(set(texts)) > 1 else ""
        if (doubt or pages[0] != _USUAL) and self._announced != pages[0]:
            self._announced = pages[0]
            self._notice(f"read as {names[0]}{doubt}")
        return texts[0]


def _ungarbled(found: re.Match[str]) -> str:
    with suppress(UnicodeError):
        return found[0].encode(_USUAL).decode()
    return found[0]
