# The public names. `__init__.py` reads this list, and imports each name on first use.

from .g2p.reading import Reading as Reading
from .g2p.steps import Step as Step
from .g2p.steps import derive as derive
from .g2p.transcribe import pronounce as pronounce
from .g2p.transcribe import to_ipa as to_ipa
from .g2p.transcribe import transcribe as transcribe
from .g2p.transcription import SpokenWord as SpokenWord
from .g2p.transcription import Transcription as Transcription
from .g2p.user_words import Lexicon as Lexicon
from .judging.compare import Comparison as Comparison
from .judging.compare import compare as compare
from .judging.judge import judge as judge
from .judging.result import Judgement as Judgement
from .judging.result import Part as Part
from .lexicon.word import Word as Word
from .matching.contrasts import Contrast as Contrast
from .matching.contrasts import compare_accents as compare_accents
from .matching.homophones import homophones as homophones
from .matching.match import match as match
from .matching.pairs import pairs as pairs
from .matching.result import Match as Match
from .matching.rules import Rules as Rules
from .messages import PhonoludicError as PhonoludicError
from .phonology.accent import Accent as Accent
from .search.finding import find_words as find_words
from .search.minimal_pairs import Load as Load
from .search.minimal_pairs import functional_load as functional_load
from .search.minimal_pairs import minimal_pairs as minimal_pairs
from .search.neighbours import neighbours as neighbours
from .search.rhymes import Rhyme as Rhyme
from .search.rhymes import rhymes as rhymes
from .wordplay.charades import Charade as Charade
from .wordplay.charades import charades as charades
from .wordplay.puns import Pun as Pun
from .wordplay.puns import puns as puns
from .wordplay.splits import splits as splits

__version__: str
