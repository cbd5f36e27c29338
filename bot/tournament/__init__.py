"""The rules of a tournament: seating, ranking, advancing and prizes. Pure, like `bot.blackjack`."""
