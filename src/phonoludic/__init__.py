"""A referee for French word games, by ear.

>>> match("MÂT", "ROND").words[0].spelling
'marron'
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from phonoludic.errors import PhonoludicError
    from phonoludic.g2p.reading import Reading
    from phonoludic.g2p.steps import Step, derive
    from phonoludic.g2p.transcribe import pronounce, to_ipa
    from phonoludic.g2p.user_words import Lexicon
    from phonoludic.judging.judge import judge
    from phonoludic.judging.result import Judgement
    from phonoludic.lexicon.word import Word
    from phonoludic.matching.contrasts import Contrast, compare_accents
    from phonoludic.matching.homophones import homophones
    from phonoludic.matching.match import match
    from phonoludic.matching.pairs import pairs
    from phonoludic.matching.result import Match
    from phonoludic.matching.rules import Rules
    from phonoludic.phonology.accent import Accent
    from phonoludic.search.finding import find_words
    from phonoludic.search.minimal_pairs import Load, functional_load, minimal_pairs
    from phonoludic.search.neighbours import neighbours
    from phonoludic.search.rhymes import Rhyme, rhymes
    from phonoludic.wordplay.puns import Pun, puns
    from phonoludic.wordplay.splits import splits

__version__ = "0.1.0"
__all__ = [
    "Accent",
    "Contrast",
    "Judgement",
    "Lexicon",
    "Load",
    "Match",
    "PhonoludicError",
    "Pun",
    "Reading",
    "Rhyme",
    "Rules",
    "Step",
    "Word",
    "compare_accents",
    "derive",
    "find_words",
    "functional_load",
    "homophones",
    "judge",
    "match",
    "minimal_pairs",
    "neighbours",
    "pairs",
    "pronounce",
    "puns",
    "rhymes",
    "splits",
    "to_ipa",
]

# Each name is imported on first use, so that a program loads only what it calls.
_MODULES = {
    "Accent": "phonology.accent",
    "Contrast": "matching.contrasts",
    "Judgement": "judging.result",
    "Lexicon": "g2p.user_words",
    "Load": "search.minimal_pairs",
    "Match": "matching.result",
    "PhonoludicError": "errors",
    "Pun": "wordplay.puns",
    "Reading": "g2p.reading",
    "Rhyme": "search.rhymes",
    "Rules": "matching.rules",
    "Step": "g2p.steps",
    "Word": "lexicon.word",
    "compare_accents": "matching.contrasts",
    "derive": "g2p.steps",
    "find_words": "search.finding",
    "functional_load": "search.minimal_pairs",
    "homophones": "matching.homophones",
    "judge": "judging.judge",
    "match": "matching.match",
    "minimal_pairs": "search.minimal_pairs",
    "neighbours": "search.neighbours",
    "pairs": "matching.pairs",
    "pronounce": "g2p.transcribe",
    "puns": "wordplay.puns",
    "rhymes": "search.rhymes",
    "splits": "wordplay.splits",
    "to_ipa": "g2p.transcribe",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'phonoludic' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"phonoludic.{_MODULES[name]}"), name)
        return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
