"""How is this text said?"""

from collections.abc import Iterator
from typing import Annotated, Any
from unicodedata import combining

from phonoludic.asking.query import JsonObject, Query, Style
from phonoludic.g2p.reading import Reading, reading_of
from phonoludic.g2p.speech import Speech, speak, syllabified, transcribed
from phonoludic.g2p.transcribe import in_accent, to_ipa, unread_message
from phonoludic.lexicon.store import as_store
from phonoludic.messages import InputError, Message, in_context, printable
from phonoludic.phonology.alphabets import in_alphabet
from phonoludic.text.layout import Layout
from phonoludic.text.typed import MAX_TEXT, checked_text

_LIAISON_LEVELS = {"none": False, "obligatory": True}  # those that are not their own name
_STATUSES = {
    "obligatory": in_context("liaison", "obligatory"),
    "usual": in_context("liaison", "usual"),
    "permitted": in_context("liaison", "permitted"),
    "forbidden": in_context("liaison", "forbidden"),
}
_NEEDS_WORDS = Message("--syllables and --explain need the lexicon engine")


class Ipa(Query[str]):
    """`ipa`. With another engine than the lexicon, the answer has no words."""

    function = to_ipa
    summary = Message("transcribe words and phrases")
    help = {
        "text": Message("words, read as one phrase"),
        "liaison": Message("none, obligatory, usual or all (default: obligatory)"),
        "alphabet": Message("ipa or x-sampa"),
        "engine": Message("lexicon or epitran"),
        "explain": Message(
            "show the letters over their sounds, and why each homograph and liaison is so"
        ),
    }
    examples = ("les oiseaux", "petite --accent quebec", "oiseau --explain")
    layout = Layout(
        {"text": "text texte texts textes phrase phrases sentence sentences word words mot mots"},
        free_text=True,
    )
    columns = "text ipa"

    def call(self, *, explain: bool = False, **arguments: Any) -> str:
        """Keep the words, and what can't be read, of which the library's function would warn."""
        self._text = checked_text(arguments["text"], Message("the text"), MAX_TEXT)
        if not self._text:
            raise InputError("there is no text to transcribe")
        liaison: Any = _LIAISON_LEVELS.get(arguments["liaison"], arguments["liaison"])
        if arguments["engine"] != "lexicon":
            if explain:
                raise InputError(_NEEDS_WORDS)
            self._speech = Speech([], [], [], [])
            return to_ipa(**arguments | {"liaison": liaison})
        store = as_store(arguments["lexicon"])
        self._speech = speak(self._text, store, liaison=liaison, explain=explain)
        if not self._speech.tokens:
            raise InputError(unread_message(self._speech.unread or [self._text]))
        self._pieces = in_accent(self._speech, arguments["accent"])
        return in_alphabet(transcribed(self._pieces), arguments["alphabet"])

    def __bool__(self) -> bool:
        return True

    def answer(self) -> JsonObject:
        """Return the IPA of the whole, and the reading of each word."""
        words = [
            {"text": text, **reading.to_dict(), **self._why(at)}
            for at, (text, reading) in enumerate(self._readings())
        ]
        return {
            "text": self._text,
            "ipa": self.result,
            "words": words,
            "unread": self._speech.unread,
        }

    def lines(
        self,
        styled: Style,
        *,
        syllables: Annotated[bool, Message("put a dot between syllables")] = False,
    ) -> Iterator[str]:
        """Yield the IPA, and with `explain` each word's letters, sounds and reasons."""
        if not syllables:
            yield printable(self.result)
        elif self._speech.tokens:
            yield printable(in_alphabet(syllabified(self._pieces), self.asked["alphabet"]))
        else:
            raise InputError(_NEEDS_WORDS)
        for at, (_, reading) in enumerate(self._readings() if self._speech.why else ()):
            yield from _letters_over_sounds(reading, styled)
            yield from (f"    {self.say(reason)}" for reason in _reasons(self._why(at)))

    def file_line(self, styled: Style, **flags: Any) -> str:
        """Keep an explanation on its own lines."""
        return "\n".join(self.lines(styled, **flags))

    def remarks(self) -> Iterator[Message]:
        """Say what was left out."""
        if self._speech.unread:
            yield unread_message(self._speech.unread)

    def _readings(self) -> list[tuple[str, Reading]]:
        said = zip(self._speech.tokens, self._speech.entries, strict=True)
        return [(token.text, reading_of(token.text, entry)) for token, entry in said]

    def _why(self, at: int) -> JsonObject:
        """Return the reasons for a word's reading and for its liaison, if they were asked for."""
        found: JsonObject = {}
        choices, liaisons = self._speech.why or ({}, {})
        if at in choices:
            found["reason"] = choices[at].explain(self.language)
        if link := liaisons.get(at):
            reason = link.reason.explain(self.language)
            found["liaison"] = {"status": link.status, "made": bool(link.form), "reason": reason}
        return found


def _reasons(why: JsonObject) -> Iterator[Message]:
    if "reason" in why:
        yield Message("this reading: {reason}", reason=why["reason"])
    if link := why.get("liaison"):
        if link["made"] or link["status"] == "forbidden":
            message = Message("liaison {status}: {reason}")
        else:
            message = Message("liaison {status}, not made at this level: {reason}")
        yield message.given(status=_STATUSES[link["status"]], reason=link["reason"])


def _letters_over_sounds(reading: Reading, styled: Style) -> Iterator[str]:
    letters, sounds = "  ", "  "
    for written, said in reading.alignment:
        said = said or "·"
        width = max(_width(written), _width(said)) + 1
        letters += written + " " * (width - _width(written))
        sounds += said + " " * (width - _width(said))
    yield f"{printable(letters)} {styled(f'({reading.source})', 'faint')}"
    yield sounds.rstrip()


def _width(text: str) -> int:
    return sum(not combining(character) for character in text)


QUERY = Ipa
