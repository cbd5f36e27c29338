"""What duels store about a person."""

from bot.blackjack.refusal import Refusal
from bot.blackjack.view import HandView
from bot.duels.rules import Ending
from bot.duels.store import ending, hands, rows
from bot.duels.store.hands import DuelHand
from bot.store import holds, players
from bot.store.books import Books
from bot.store.personal import Json, NoErasure, PersonalData, in_chips, rows_of
from bot.store.players import Player


class DuelData(PersonalData):
    """A member's duels, their hands in them, and the invitations that they have had."""

    by_account = ("duellists", "duel_hands")
    by_user = {"duels": "invited"}
    notes = {
        "duels": "Your own side of each duel. Only its stake is in real chips.",
    }

    def export_user(self, books: Books, user: int) -> Json:
        invitations = rows.select(books, "invited = ?", user)
        return {"duel_invitations": [{"duel": each.id, "ending": each.ending} for each in invitations]}

    def export_account(self, books: Books, player: Player) -> Json:
        found = []
        for row in rows_of(books, "duellists", player.account, challenger=bool):
            duel = rows.find(books, row["duel"])
            assert duel
            del row["rival"]  # an account's number means nothing outside the database
            terms = {"stake": in_chips(duel.stake), "rules": duel.rule_name, "ending": duel.ending}
            found.append(row | terms | {"hands": list(map(_hand, hands.seen(books, duel, player.account)))})
        return {"duels": found}

    def require_erasable(self, books: Books, user: int) -> None:
        duels = rows.open_duels(books, user)
        if any(each.invited != user for each in duels):
            raise Refusal(NoErasure.IN_DUEL)
        if duels:
            books.require_season()  # declining gives a stake back

    def erase(self, books: Books, user: int) -> None:
        for duel in rows.open_duels(books, user):
            ending.end(books, duel, Ending.DECLINED)
        for duel in rows.select(books, "invited = ?", user):  # or they could be invited again at once
            holds.place(books, user, holds.Hold.NO_DUELS, duel.due or 0)
        books.db.execute(
            "UPDATE duels SET invited = NULL WHERE guild = ? AND invited = ?", (books.guild, user)
        )
        if player := players.find(books, user):
            own = "SELECT duel FROM duellists WHERE account = ?"
            books.db.execute(f"UPDATE duellists SET rival = NULL WHERE duel IN ({own})", (player.account,))


def _hand(hand: DuelHand) -> Json:
    (seat,) = hand.round.seats
    return {
        "number": hand.number + 1,
        "bet": in_chips(seat.bet),
        "dealer": _cards(hand.round.dealer),
        "hands": list(map(_cards, seat.hands)),
        "net": hand.result and in_chips(hand.result.net),
    }


def _cards(hand: HandView) -> str:
    return " ".join(filter(None, hand.cards))
