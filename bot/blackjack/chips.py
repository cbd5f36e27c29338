"""Amounts are whole hundredths of a chip, which holds every payout exactly."""

from typing import TypeAlias

Cents: TypeAlias = int

CHIP: Cents = 100
