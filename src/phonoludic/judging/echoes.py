"""The runs of words that sound the same in two texts, however each is cut into words."""

from collections.abc import Iterator
from typing import NamedTuple

from phonoludic.judging.sayings import End, Saying, Sayings

_Place = tuple[int, int]  # how many words of each text have been said


class Echo(NamedTuple):
    """Words of each text that sound the same: where they start, and how each is said."""

    start: _Place
    said: tuple[tuple[Saying, ...], tuple[Saying, ...]]


class _Lead(NamedTuple):
    """The sounds by which one text is ahead of the other, and how its last word ends."""

    side: int
    sounds: str
    end: End


class _Trail(NamedTuple):
    """The best way to some place, from its last word back."""

    shared: float  # sounds
    before: "_Trail | None" = None
    side: int = 0
    saying: Saying | None = None
    level_at: _Place | None = None  # the place, if both texts have just ended a word


_UNUSUAL = 0.5  # what a less likely reading counts for: more than none, and less than any other
_LEVEL = _Lead(0, "", End.ALONE)


def whole_echoes(first: Sayings, second: Sayings) -> list[Echo]:
    """Return echoes that cover both texts, or none if the texts don't sound the same."""
    return _search((first, second), may_skip=False)


def best_echoes(first: Sayings, second: Sayings) -> list[Echo]:
    """Return the echoes, in order, that cover the most sounds."""
    return _search((first, second), may_skip=True)


def _search(texts: tuple[Sayings, Sayings], *, may_skip: bool) -> list[Echo]:
    """Each pair of places is visited once, so the time grows as the product of the lengths."""
    goal = len(texts[0]), len(texts[1])
    front: dict[tuple[_Place, _Lead], _Trail] = {((0, 0), _LEVEL): _Trail(0)}
    for _ in range(sum(goal)):  # each step says or skips one word
        behind, front = front, {}
        for (place, lead), trail in behind.items():
            steps = [*_steps(texts, place, lead, trail)]
            if may_skip and not lead.sounds:
                steps += [(_after(place, s), lead, trail) for s in (0, 1) if place[s] < goal[s]]
            for reached, ahead, longer in steps:
                known = front.get((reached, ahead))
                if known is None or longer.shared > known.shared:
                    front[reached, ahead] = longer
    return _echoes(front.get((goal, _LEVEL)))


def _steps(
    texts: tuple[Sayings, Sayings], place: _Place, lead: _Lead, trail: _Trail
) -> Iterator[tuple[_Place, _Lead, _Trail]]:
    """Say the next word of the text that is behind, in each way that fits."""
    side, owed = 1 - lead.side, lead.sounds
    if place[side] == len(texts[side]):
        return
    reached = _after(place, side)
    for saying in texts[side][place[side]]:
        sounds = saying.sounds
        if sounds == owed:
            if saying.end + lead.end > End.MUTE_E_SAID:
                continue
            ahead = _LEVEL
        elif sounds.startswith(owed):
            ahead = _Lead(side, sounds[len(owed) :], saying.end)
        elif owed.startswith(sounds):
            ahead = _Lead(lead.side, owed[len(sounds) :], lead.end)
        else:
            continue
        level_at = None if ahead.sounds else reached
        is_usual = saying.entry.ipa == texts[side][place[side]][0].entry.ipa
        shared = trail.shared + (len(sounds) if is_usual else _UNUSUAL)
        yield reached, ahead, _Trail(shared, trail, side, saying, level_at)


def _after(place: _Place, side: int) -> _Place:
    return (place[0], place[1] + 1) if side else (place[0] + 1, place[1])


def _echoes(trail: _Trail | None) -> list[Echo]:
    ends: list[tuple[_Place, tuple[list[Saying], list[Saying]]]] = []
    while trail and trail.saying:
        if trail.level_at:
            ends.append((trail.level_at, ([], [])))
        ends[-1][1][trail.side].insert(0, trail.saying)
        trail = trail.before
    return [
        Echo((end[0] - len(first), end[1] - len(second)), (tuple(first), tuple(second)))
        for end, (first, second) in reversed(ends)
    ]
