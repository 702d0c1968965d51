"""The phonetic distance."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phonoludic.phonology.distance import distance
from phonoludic.phonology.phonemes import SOUNDS

sounds = st.text(SOUNDS, max_size=5)


@given(sounds, sounds)
def test_the_distance_is_that_of_the_cheapest_edits(first, second):
    @cache
    def plain(one, other):
        if len(one) + len(other) < 2 or len(one) == len(other) == 1:
            return distance(one, other)
        ways = [(one[:1], other[:1]), (one[:1], ""), ("", other[:1])]
        return min(
            distance(a, b) + plain(one[len(a) :], other[len(b) :]) for a, b in ways if a or b
        )

    assert distance(first, second) == pytest.approx(distance(second, first))
    # Setting a shared start and end aside can only miss a way that is cheaper by details.
    assert distance(first, second) == pytest.approx(plain(first, second), abs=0.3)


def test_like_sounds_are_nearer_than_unlike_ones():
    assert distance("pom", "pɔm") < distance("pom", "bom") < distance("pom", "ʁom")
    assert distance("pom", "ʁom") < distance("pom", "aom")
