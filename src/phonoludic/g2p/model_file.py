"""Where the two networks are, and how they are read."""

from phonoludic.lexicon.packed import MODEL_PATH, TAGGER_PATH
from phonoludic.lexicon.packed import read_verified as read_model

__all__ = ["MODEL_PATH", "TAGGER_PATH", "read_model"]
