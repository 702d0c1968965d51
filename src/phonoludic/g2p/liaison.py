"""How a word ends when it is linked to a following vowel."""

from phonoludic.phonology.phonemes import NASALS, SILENT

_LINKS = {"S": "z", "X": "z", "Z": "z", "D": "t", "T": "t", "G": "k", "K": "k", "P": "p", "R": "ʁ"}
# The oral vowel that the letters have again: bon ami, plein air, divin enfant.
_UNNASAL = (
    ("on", "ɔ"),
    ("ain", "ɛ"),
    ("ein", "ɛ"),
    ("ien", "ɛ"),
    ("yen", "ɛ"),
    ("in", "i"),
    ("an", "a"),
)
_IRREGULAR = {"neuf": "nœv"}


def liaison_forms(spelling: str, form: str) -> list[str]:
    """Return a word's forms in liaison. After a nasal: with the vowel kept, then undone."""
    spelling = spelling.lower()
    if spelling in _IRREGULAR:
        return [_IRREGULAR[spelling]]
    if form[-1:] in _LINKS:
        return [form.rstrip(SILENT) + _LINKS[form[-1]]]
    if spelling.endswith("n") and form.endswith(tuple(NASALS)):
        oral = [vowel for letters, vowel in _UNNASAL if spelling.endswith(letters)]
        return [form + "n", *(form[:-1] + vowel + "n" for vowel in oral[:1])]
    return []
