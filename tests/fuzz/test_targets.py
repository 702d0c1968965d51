import pytest
from run import NAMES
from targets import TARGETS, seeds_of


def test_every_target_can_be_run():
    assert set(NAMES) == set(TARGETS)


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_holds_on_its_seeds_whole_and_cut(name):
    """The targets assert, and let any error that isn't the project's own through."""
    for seed in seeds_of(name):
        for length in (len(seed), len(seed) // 2, 0):
            TARGETS[name](seed[:length])
