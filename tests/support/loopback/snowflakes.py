"""Ids that carry their time of creation, as Discord's do."""

import itertools
import time
from datetime import UTC, datetime

EPOCH_MS = 1_420_070_400_000
HOUR = 3600
YEAR = 365 * 24 * HOUR

_serial = itertools.count()


def snowflake(age=0):
    """A new id, for something made `age` seconds ago."""
    return (int((time.time() - age) * 1000) - EPOCH_MS) << 22 | next(_serial) % (1 << 22)


def created_at(id):
    return ((id >> 22) + EPOCH_MS) / 1000


def age_of(id):
    return time.time() - created_at(id)


def iso(seconds):
    return datetime.fromtimestamp(seconds, UTC).isoformat()
