"""How an accent's rules lead from a text's underlying form to what is said."""

import warnings
from dataclasses import dataclass

from phonoludic.g2p.accented import stages
from phonoludic.g2p.speech import Speech, speak
from phonoludic.g2p.transcribe import unread_message
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.store import as_store
from phonoludic.messages import InputError, Message
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.phonology.phonemes import notation
from phonoludic.results import Result
from phonoludic.text.typed import MAX_TEXT, checked_text


@dataclass(frozen=True)
class Step(Result):
    """A text after one rule. In `ipa`, what is between < and > is not said."""

    rule: str
    ipa: str


def derive(
    text: str, *, accent: str | Accent = "standard", lexicon: Lexicon | None = None
) -> tuple[Step, ...]:
    """Return a text's underlying form, then a step for each rule that changes what is said.

    >>> [(step.rule, step.ipa) for step in derive("dix", accent="quebec")]
    [('underlying', 'dis'), ('affrication', 'd͡zis'), ('laxing', 'd͡zɪs')]
    """
    speech = readable_speech(text, as_accent(accent), lexicon)
    if speech.unread:
        warnings.warn(str(unread_message(speech.unread)), UnicodeWarning, stacklevel=2)
    return steps_of(speech, as_accent(accent))


def readable_speech(text: str, accent: Accent, lexicon: Lexicon | None) -> Speech:
    """Read a text aloud, and refuse one that has nothing to say."""
    text = checked_text(text, Message("the text"), MAX_TEXT)
    speech = speak(text, as_store(lexicon), tens=accent.tens)
    if not speech.tokens:
        raise InputError(
            unread_message(speech.unread) if speech.unread else Message("the text has no word")
        )
    return speech


def steps_of(speech: Speech, accent: Accent) -> tuple[Step, ...]:
    """Return the steps that change a speech."""
    steps: list[Step] = []
    for name, pieces in stages(accent.speaker, speech):
        ipa = "".join([separator + notation(form) for separator, form in pieces])
        if not steps or ipa != steps[-1].ipa:
            steps.append(Step(name, ipa))
    return tuple(steps)
