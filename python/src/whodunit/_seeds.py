"""Where a seed comes from when none is given."""

import itertools
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import SupportsIndex

from ._messages import whole

SEEDS = 2**64

_source: ContextVar[Iterator[int] | None] = ContextVar("source", default=None)


def seed_of(seed: SupportsIndex | None) -> int:
    """With none, a new one."""
    if seed is not None:
        return whole("seed", seed, below=SEEDS)
    source = _source.get()
    return secrets.randbelow(SEEDS) if source is None else next(source) % SEEDS


@contextmanager
def seeded(first: int) -> Iterator[None]:
    """New seeds follow from `first` meanwhile. So a policy that gives none still repeats with its game."""
    token = _source.set(itertools.count(first))
    try:
        yield
    finally:
        _source.reset(token)
