"""The tools that phonoludic is compared with, each as a function from text to IPA."""

import ctypes
import ctypes.util
import re
from collections.abc import Callable

Transcriber = Callable[[str], str]


def epitran() -> Transcriber | None:
    """Return epitran's French transcriber, if it is installed."""
    try:
        from epitran import Epitran
    except ImportError:
        return None
    return Epitran("fra-Latn").transliterate


def espeak() -> Transcriber | None:
    """Return espeak-ng's French transcriber, called in process, if the library is installed."""
    name = ctypes.util.find_library("espeak-ng")
    if name is None:
        return None
    library = ctypes.CDLL(name)
    synchronous, utf8, ipa = 2, 1, 2
    library.espeak_Initialize(synchronous, 0, None, 0)
    library.espeak_SetVoiceByName(b"fr")
    to_phonemes = library.espeak_TextToPhonemes
    to_phonemes.restype = ctypes.c_char_p

    def transcribe(text: str) -> str:
        # It reads one clause a call, and moves the pointer on.
        pointer = ctypes.c_char_p(text.encode())
        clauses = to_phonemes(ctypes.byref(pointer), utf8, ipa)
        while pointer.value:
            clauses += to_phonemes(ctypes.byref(pointer), utf8, ipa)
        return clauses.decode()

    return transcribe


def without_marks(ipa: str) -> str:
    """Remove espeak-ng's language tags, and everyone's stress, length and linking marks."""
    return re.sub(r"\([a-z-]+\)|[ˈˌː‿.\s-]", "", ipa)


PEERS = {"epitran": epitran, "espeak-ng": espeak}
MISSING = {
    "epitran": "epitran is missing: pip install '.[epitran]'",
    "espeak-ng": "espeak-ng is missing: apt-get install espeak-ng",
}
