"""The cheapest paths through a graph without cycles, in order."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import TypeVar

_Node = TypeVar("_Node", bound=Hashable)
_Step = TypeVar("_Step")


def cheapest_paths(
    start: _Node,
    goal: _Node,
    steps_from: Callable[[_Node], Sequence[tuple[float, _Step, _Node]]],
    most_tries: int,
    between: Callable[[_Step | None, _Step | None], float] = lambda *_: 0,
) -> Iterator[tuple[float, tuple[_Step, ...]]]:
    """Yield each path with its cost, until so many steps have been tried.

    `steps_from` gives each step's cost and where it leads. `between` adds a cost, never negative,
    for two steps in a row; None stands for either end of the path.
    """

    @cache
    def choices(node: _Node) -> list[tuple[float, float, _Step, _Node]]:
        """Return the steps that can reach the goal, by the least that they cost on the way."""
        found = [(own + least(to), own, step, to) for own, step, to in steps_from(node)]
        return sorted((one for one in found if one[0] < inf), key=lambda one: one[0])

    def least(node: _Node) -> float:
        return 0 if node == goal else choices(node)[0][0] if choices(node) else inf

    # A path waits with the next step to try from its end, so that most steps are never looked at.
    order = count()
    queue: list[tuple[float, int, float, tuple[_Step, ...], _Node, int]] = []
    if choices(start):
        queue.append((least(start), next(order), 0, (), start, 0))
    for _ in range(most_tries):
        if not queue:
            return
        _, _, spent, path, node, pick = heappop(queue)
        if node == goal:
            yield spent, path
            continue
        own = choices(node)
        if pick + 1 < len(own):
            heappush(queue, (spent + own[pick + 1][0], next(order), spent, path, node, pick + 1))
        _, cost, step, to = own[pick]
        spent += cost + between(path[-1] if path else None, step)
        if to == goal:
            spent += between(step, None)
        if spent < inf:
            heappush(queue, (spent + least(to), next(order), spent, (*path, step), to, 0))
