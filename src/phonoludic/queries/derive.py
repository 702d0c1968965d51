"""Which rules lead to what is said?"""

from typing import NamedTuple

from phonoludic.g2p.steps import Step, readable_speech, steps_of
from phonoludic.g2p.transcribe import unread_message
from phonoludic.g2p.user_words import Lexicon
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.queries import Command, JsonObject, Key


class Derivation(NamedTuple):
    """A text as it was typed, its steps, and what to say of any part that was left out."""

    text: str
    steps: tuple[Step, ...]
    warning: str


def _call(
    text: str, accent: str | Accent = "standard", lexicon: Lexicon | None = None
) -> Derivation:
    speech = readable_speech(text, lexicon)
    warning = unread_message(speech.unread) if speech.unread else ""
    return Derivation(text, steps_of(speech, as_accent(accent)), warning)


def _answer_for(result: Derivation) -> JsonObject:
    return {"text": result.text, "steps": [step.to_dict() for step in result.steps]}


COMMAND = Command({"text": Key(str, required=True), "accent": Key(str)}, _call, _answer_for)
