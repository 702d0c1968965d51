"""Paths through a graph, cheapest first."""

from itertools import pairwise, product

from hypothesis import given
from hypothesis import strategies as st

from phonoludic.search.paths import cheapest_paths


@given(st.lists(st.lists(st.integers(0, 9), min_size=1, max_size=3), min_size=1, max_size=4))
def test_paths_come_in_the_order_of_a_full_sort(columns):
    def steps_from(at):
        return [(cost, cost, at + 1) for cost in columns[at]]

    def between(before, after):
        return 3 * (before == after)

    found = [cost for cost, _ in cheapest_paths(0, len(columns), steps_from, 10_000, between)]
    every = [sum(p) + sum(between(*two) for two in pairwise(p)) for p in product(*columns)]
    assert found == sorted(every)
