"""Sharing work among processes, once there is enough of it to pay for starting them."""

from collections.abc import Callable, Iterator, Sequence
from time import monotonic
from typing import Protocol, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

WORTH_WORKERS_SECONDS = 3.0
_SAMPLE_SECONDS = 0.2


class Watcher(Protocol):
    def __call__(self, phase: str, done: int, total: int) -> None:
        """Told how far each phase of the work has come."""


class Workers:
    """Time decides only where the work is done, never what comes of it."""

    def __init__(self, jobs: int | None = None, watcher: Watcher | None = None) -> None:
        self._jobs = jobs
        self._watcher = watcher
        self._started = False

    def map(
        self, phase: str, function: Callable[[Item], Result], items: Sequence[Item]
    ) -> Iterator[Result]:
        """The results, in the order of the items."""
        for done, result in enumerate(self._results(function, items), 1):
            if self._watcher:
                self._watcher(phase, done, len(items))
            yield result

    def _results(
        self, function: Callable[[Item], Result], items: Sequence[Item]
    ) -> Iterator[Result]:
        done = 0
        sampled_from = monotonic()
        while done < len(items) and not self._started:
            yield function(items[done])
            done += 1
            if done == 1:
                # The first item also loads or compiles the solver, so it says nothing of the rest.
                sampled_from = monotonic()
            else:
                self._started = self._pays(monotonic() - sampled_from, done - 1, len(items) - done)
        if done < len(items):
            from joblib import Parallel, delayed

            # Processes, not threads: the SAT solver and most of the plumbing hold the GIL.
            parallel = Parallel(self._jobs or -1, return_as="generator", max_nbytes=None)
            yield from parallel(delayed(function)(item) for item in items[done:])

    def _pays(self, seconds: float, sampled: int, left: int) -> bool:
        return (
            self._jobs != 1
            and left > 1
            and seconds >= min(_SAMPLE_SECONDS, WORTH_WORKERS_SECONDS)
            and seconds / sampled * left >= WORTH_WORKERS_SECONDS
        )
