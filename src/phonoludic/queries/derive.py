"""Which rules lead to what is said?"""

from collections.abc import Iterable, Iterator
from typing import Any

from phonoludic.asking.listing import Listing
from phonoludic.asking.query import Style
from phonoludic.g2p.steps import Step, derive, readable_speech, steps_of
from phonoludic.g2p.transcribe import unread_message
from phonoludic.messages import Message, printable
from phonoludic.phonology.accent import as_accent
from phonoludic.queries.ipa import Ipa


class Derive(Listing[Step]):
    """`derive`."""

    function = derive
    summary = Message("show how an accent's rules change a word")
    help = {"text": Message("words, or IPA between slashes")}
    examples = ("petite --accent quebec",)
    layout = Ipa.layout
    key = "steps"
    separator = " > "

    def call(self, **arguments: Any) -> tuple[Step, ...]:
        """Keep what can't be read, of which the library's function would warn."""
        accent = as_accent(arguments["accent"])
        speech = readable_speech(arguments["text"], accent, arguments["lexicon"])
        self._unread = speech.unread
        return steps_of(speech, accent)

    def label(self, item: Step) -> str:
        """Return the sounds, and the rule that made them."""
        return f"/{item.ipa}/ [{item.rule}]"

    def item_lines(self, styled: Style) -> Iterable[str]:
        """Return the rules and the sounds in columns."""
        width = max(len(step.rule) for step in self.result)
        return (printable(f"{step.rule:{width}}  {step.ipa}") for step in self.result)

    def remarks(self) -> Iterator[Message]:
        """Say what was left out."""
        if self._unread:
            yield unread_message(self._unread)


QUERY = Derive
