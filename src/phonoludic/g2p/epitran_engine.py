"""Epitran, as an engine that can be chosen instead of ours."""

from collections.abc import Callable
from functools import cache

from phonoludic.errors import PhonoludicError


@cache
def epitran_transcriber() -> Callable[[str], str]:
    """Return epitran's transcriber for French."""
    try:
        from epitran import Epitran
    except ImportError as error:
        raise PhonoludicError(
            "the epitran engine needs the extra phonoludic[epitran]; "
            "install it with: pip install epitran"
        ) from error
    transcribe: Callable[[str], str] = Epitran("fra-Latn").transliterate
    return transcribe
