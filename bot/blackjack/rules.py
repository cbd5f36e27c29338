"""A rule set. The defaults are the Las Vegas Strip's."""

from fractions import Fraction
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator


class Rules(BaseModel):
    """The value of every rule key. docs/rules.md says what each means."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    decks: int = Field(default=4, ge=1, le=8)
    penetration: float = Field(default=0.75, ge=0, le=0.8)
    cards_face_down: bool = False
    dealer_hits_soft_17: bool = False
    dealer_peeks: bool = True
    blackjack_pays: Literal["3:2", "7:5", "6:5", "1:1"] = "3:2"
    double_on: Literal["any", "9-11", "10-11"] = "any"
    double_with_ace: bool = True
    double_after_split: bool = True
    double_for_less: bool = False
    split_by: Literal["value", "rank"] = "value"
    max_hands: int = Field(default=4, ge=1, le=4)
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: bool = False
    insurance: Literal["half", "full", "none"] = "half"
    insure_blackjack: bool = False
    max_cards: int | None = Field(default=None, ge=11, le=21)
    charlie: int | None = Field(default=None, ge=5, le=7)

    @model_validator(mode="after")
    def _surrender_is_late(self) -> Self:
        if self.surrender and not self.dealer_peeks:
            raise ValueError("surrender needs dealer_peeks")
        return self

    @property
    def blackjack_odds(self) -> Fraction:
        return Fraction(self.blackjack_pays.replace(":", "/"))

    @property
    def card_limit(self) -> int | None:
        """The number of cards at which a hand ends, whatever its total."""
        return self.charlie or self.max_cards

    def doubles_on(self, hard_total: int) -> bool:
        """Whether a hand may double on this total, with every ace counted as 1."""
        return self.double_on == "any" or (9 if self.double_on == "9-11" else 10) <= hard_total <= 11
