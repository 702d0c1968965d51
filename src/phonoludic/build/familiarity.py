"""What words are ordered by."""

from phonoludic.lexicon.entry import Draft
from phonoludic.phonology.comparison import loosely


def with_familiarity(drafts: list[Draft]) -> list[Draft]:
    """A word is as familiar as its commonest form that sounds the same: sapin, sapins."""
    best: dict[tuple[str, str], float] = {}
    for draft in drafts:
        if draft.frequency:
            family = draft.lemma or draft.spelling, loosely(draft.form)
            best[family] = max(draft.frequency, best.get(family, 0))
    lemmas = {lemma for lemma, _ in best}

    def rated(draft: Draft) -> Draft:
        forms = (
            best.get((draft.spelling, loosely(draft.form)), 0) if draft.spelling in lemmas else 0
        )
        return draft._replace(familiarity=max(forms, draft.frequency))

    return [rated(d) if d.frequency or d.spelling in lemmas else d for d in drafts]
