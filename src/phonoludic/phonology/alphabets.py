"""The alphabets in which a transcription can be written."""

from functools import cache

from phonoludic.messages import Message, unknown_choice
from phonoludic.resources import resource_rows

ALPHABETS = ("ipa", "x-sampa")


def in_alphabet(ipa: str, alphabet: str) -> str:
    """Return a transcription in an alphabet."""
    if alphabet not in ALPHABETS:
        raise unknown_choice(Message("alphabet"), alphabet, ALPHABETS)
    return ipa if alphabet == "ipa" else ipa.translate(_x_sampa())


@cache
def _x_sampa() -> dict[int, str]:
    return {ord(ipa): x_sampa for ipa, x_sampa in resource_rows("phonology/x_sampa.tsv")}
