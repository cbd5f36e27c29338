"""A server's running totals of blackjacks, by which anyone can judge the shuffle."""

from collections.abc import Sequence

from bot.blackjack.cards import Cards
from bot.blackjack.fairness import Tally, blackjack_chance
from bot.blackjack.round import Seat, is_blackjack
from bot.store.books import Books


def add(books: Books, decks: int, seats: Sequence[Seat], dealer: Cards) -> None:
    blackjacks = sum(is_blackjack(seat.dealt) for seat in seats)
    books.db.execute(
        """INSERT INTO dealt VALUES (?1, ?2, ?3, ?2 * ?5, 1, ?4, ?5) ON CONFLICT DO UPDATE SET
           hands = hands + ?2, player_blackjacks = player_blackjacks + ?3,
           player_expected = player_expected + ?2 * ?5, rounds = rounds + 1,
           dealer_blackjacks = dealer_blackjacks + ?4, dealer_expected = dealer_expected + ?5""",
        (books.guild, len(seats), blackjacks, is_blackjack(dealer), blackjack_chance(decks)),
    )


def tallies(books: Books) -> tuple[Tally, Tally]:
    """The server's tallies of blackjacks: first the players', and then the dealer's."""
    row = books.db.execute("SELECT * FROM dealt WHERE guild = ?", (books.guild,)).fetchone()
    return (Tally(*row[1:4]), Tally(*row[4:])) if row else (Tally(), Tally())
