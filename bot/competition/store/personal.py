"""What weeks and seasons store about a person."""

from bot.records.store.personal import score_rows, skill_percentage
from bot.store.books import Books
from bot.store.personal import Json, PersonalData, in_chips, readable
from bot.store.players import Player


class CompetitionData(PersonalData):
    """A member's places and awards, and the champion role until it has come off."""

    by_account = ("standings", "season_places", "winners")
    by_user = {"champion_roles": "user"}
    notes = {"awards": "What a week's recap or a season's announcement named you for."}

    def export_user(self, books: Books, user: int) -> Json:
        sql = "SELECT role, wanted, state, checked_at FROM champion_roles WHERE guild = ? AND user = ?"
        rows = books.db.execute(sql, (books.guild, user))
        roles = {
            str(role): readable({"should_have_it": bool(wanted), "state": state, "checked_at": at or None})
            for role, wanted, state, at in rows
        }
        return {"champion_roles": roles}

    def export_account(self, books: Books, player: Player) -> Json:
        account = player.account
        return {
            "season_standings": score_rows(books, "standings", account),
            "season_places": [
                _valued(row, row["board"]) for row in score_rows(books, "season_places", account)
            ],
            "awards": [_valued(row, row["award"]) for row in score_rows(books, "winners", account)],
        }


def _valued(row: Json, measure: str) -> Json:
    convert = (
        in_chips if measure in ("chips", "profit", "win") else skill_percentage if measure == "skill" else int
    )
    return row | {"value": convert(row["value"])}
