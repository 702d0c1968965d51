"""How is this text said?"""

from collections.abc import Iterator
from typing import Annotated, Any
from unicodedata import combining

from phonoludic.asking.query import JsonObject, Query, Style
from phonoludic.g2p.transcribe import to_ipa, transcribe, unread_message
from phonoludic.g2p.transcription import SpokenWord, Transcription
from phonoludic.messages import InputError, Message, in_context, printable, unknown_choice
from phonoludic.text.layout import Layout
from phonoludic.text.typed import tidy

_LIAISON_LEVELS = {"none": False, "obligatory": True, "usual": "usual", "all": "all"}
_STATUSES = {
    "obligatory": in_context("liaison", "obligatory"),
    "usual": in_context("liaison", "usual"),
    "permitted": in_context("liaison", "permitted"),
    "forbidden": in_context("liaison", "forbidden"),
}
_NEEDS_WORDS = Message("--syllables and --explain need the lexicon engine")


class Ipa(Query[Transcription | str]):
    """`ipa`. With another engine than the lexicon, the answer is a string, and has no words."""

    function = to_ipa
    summary = Message("transcribe words and phrases")
    help = {
        "text": Message("words, read as one phrase"),
        "punctuation": Message("keep the punctuation"),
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

    def call(self, *, explain: bool = False, **arguments: Any) -> Transcription | str:
        """Refuse a text that has nothing to say."""
        if isinstance(level := arguments["liaison"], str):
            if level not in _LIAISON_LEVELS:
                raise unknown_choice(Message("liaison level"), level, _LIAISON_LEVELS)
            arguments["liaison"] = _LIAISON_LEVELS[level]
        text, engine = arguments["text"], arguments.pop("engine")
        if not tidy(text):
            raise InputError("there is no text to transcribe")
        self._arguments = arguments
        if engine != "lexicon":
            if explain:
                raise InputError(_NEEDS_WORDS)
            return to_ipa(**arguments, engine=engine)
        said = transcribe(**arguments, explain=explain)
        if not said:
            raise InputError(unread_message(said.unread or [tidy(text)]))
        return said

    def answer(self) -> JsonObject:
        """Return the IPA of the whole, and the reading of each word."""
        if isinstance(self.result, str):
            return {"text": self.asked["text"], "ipa": self.result, "words": [], "unread": []}
        return self.result.to_dict(self.language)

    def lines(
        self,
        styled: Style,
        *,
        syllables: Annotated[bool, Message("put a dot between syllables")] = False,
    ) -> Iterator[str]:
        """Yield the IPA, and with `explain` each word's letters, sounds and reasons."""
        said = self.result
        if syllables and isinstance(said, str):
            raise InputError(_NEEDS_WORDS)
        shown = transcribe(**self._arguments, syllables=True) if syllables else said
        yield from map(printable, str(shown).split("\n"))
        for word in said.words if isinstance(said, Transcription) and self.asked["explain"] else ():
            yield from _letters_over_sounds(word, styled)
            yield from (f"    {self.say(reason)}" for reason in _reasons(word))

    def file_line(self, styled: Style, **flags: Any) -> str:
        """Keep an explanation on its own lines."""
        return "\n".join(self.lines(styled, **flags))

    def remarks(self) -> Iterator[Message]:
        """Say what was left out."""
        if isinstance(self.result, Transcription) and self.result.unread:
            yield unread_message(self.result.unread)


def _reasons(word: SpokenWord) -> Iterator[Message]:
    if word.reason:
        yield Message("this reading: {reason}", reason=word.reason)
    if link := word.liaison:
        if link.made or link.status == "forbidden":
            message = Message("liaison {status}: {reason}")
        else:
            message = Message("liaison {status}, not made at this level: {reason}")
        yield message.given(status=_STATUSES[link.status], reason=link.reason)


def _letters_over_sounds(reading: SpokenWord, styled: Style) -> Iterator[str]:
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
