"""Epitran, chosen instead of the lexicon."""

import sys

import pytest

from phonoludic import PhonoludicError, to_ipa
from phonoludic.g2p.epitran_engine import epitran_transcriber


def test_the_epitran_engine_gives_what_epitran_does():
    from epitran import Epitran

    assert to_ipa("bonjour", engine="epitran") == Epitran("fra-Latn").transliterate("bonjour")


def test_without_epitran_the_error_says_how_to_install_it(monkeypatch):
    epitran_transcriber.cache_clear()
    monkeypatch.setitem(sys.modules, "epitran", None)
    with pytest.raises(PhonoludicError, match=r"phonoludic\[epitran\]"):
        to_ipa("bonjour", engine="epitran")
