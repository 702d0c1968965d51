"""How is this text said?"""

from typing import NamedTuple

from phonoludic.g2p.reading import Reading, reading_of
from phonoludic.g2p.speech import Pieces, Speech, speak, syllabified, transcribed
from phonoludic.g2p.transcribe import in_accent, to_ipa, unread_message
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.store import as_store
from phonoludic.messages import InputError, Message
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.alphabets import in_alphabet
from phonoludic.queries import Command, JsonObject, Key
from phonoludic.text.typed import MAX_TEXT, checked_text


class Transcription(NamedTuple):
    """A text and its IPA. With another engine than the lexicon, `speech` has no words."""

    text: str
    ipa: str
    speech: Speech
    pieces: Pieces  # what is said in the accent
    language: str = "en"
    alphabet: str = "ipa"

    @property
    def syllabified(self) -> str:
        """The IPA with a dot between syllables."""
        return in_alphabet(syllabified(self.pieces), self.alphabet)

    @property
    def warning(self) -> str | None:
        """What to say of the parts that were left out, if any were."""
        return unread_message(self.speech.unread) if self.speech.unread else None

    def readings(self) -> list[tuple[str, Reading]]:
        """Return each word, with the reading that it has in its place."""
        said = zip(self.speech.tokens, self.speech.entries, strict=True)
        return [(token.text, reading_of(token.text, entry)) for token, entry in said]

    def why(self, at: int) -> JsonObject:
        """Return the reasons for a word's reading and for its liaison, if they were asked for."""
        found: JsonObject = {}
        choices, liaisons = self.speech.why or ({}, {})
        if at in choices:
            found["reason"] = choices[at].text(self.language)
        if link := liaisons.get(at):
            reason = link.reason.text(self.language)
            found["liaison"] = {"status": link.status, "made": bool(link.form), "reason": reason}
        return found


def _call(
    text: str,
    liaison: bool | str = True,
    explain: bool = False,
    lang: str = "en",
    accent: str | Accent = "standard",
    alphabet: str = "ipa",
    engine: str = "lexicon",
    lexicon: Lexicon | None = None,
    needs_words: bool = False,
) -> Transcription:
    """`needs_words` refuses an engine that gives no syllables."""
    text = checked_text(text, Message("the text"), MAX_TEXT)
    if not text:
        raise InputError("there is no text to transcribe")
    if not isinstance(liaison, bool | str):
        raise InputError("liaison must be true or false, usual or all")
    if engine != "lexicon":
        if needs_words or explain:
            raise InputError("--syllables and --explain need the lexicon engine")
        ipa = to_ipa(text, liaison=liaison, accent=accent, alphabet=alphabet, engine=engine)
        return Transcription(text, ipa, Speech([], [], [], []), [])
    speech = speak(text, as_store(lexicon), liaison=liaison, explain=explain)
    if not speech.tokens:
        raise InputError(unread_message(speech.unread or [text]))
    pieces = in_accent(speech, accent)
    ipa = in_alphabet(transcribed(pieces), alphabet)
    return Transcription(text, ipa, speech, pieces, lang, alphabet)


def _answer_for(result: Transcription) -> JsonObject:
    words = [
        {"text": text, **reading.to_dict(), **result.why(at)}
        for at, (text, reading) in enumerate(result.readings())
    ]
    return {"text": result.text, "ipa": result.ipa, "words": words, "unread": result.speech.unread}


COMMAND = Command(
    {
        "text": Key(str, required=True),
        "liaison": Key(bool | str),
        "explain": Key(bool),
        "accent": Key(str),
        "alphabet": Key(str),
        "engine": Key(str),
    },
    _call,
    _answer_for,
    takes_language=True,
)
