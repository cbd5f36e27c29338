"""Amounts of chips, counted in whole hundredths of a chip so that every payout is exact."""

from typing import TypeAlias

Cents: TypeAlias = int

CHIP: Cents = 100
