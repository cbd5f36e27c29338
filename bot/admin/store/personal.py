"""What the admins' log stores about a person."""

from bot.store import actions
from bot.store.actions import Action
from bot.store.books import Books
from bot.store.personal import Json, PersonalData, in_chips, readable
from bot.store.settings import SETTINGS

_BAN_FACTS = "first_week", "first_season", "lifted_at", "last_week", "last_season", "last_tournament"


class LogData(PersonalData):
    """The actions by or about a member. They stay, linked to nobody, and a ban stays in force."""

    by_user = {"actions": "admin, member", "moderator_bans": "moderator, user"}

    def export_user(self, books: Books, user: int) -> Json:
        sql = f"""SELECT moderator = ?2, {", ".join(_BAN_FACTS)} FROM moderator_bans
                  WHERE guild = ?1 AND ?2 IN (moderator, user)"""
        return {
            "admin_actions": [_action(action, user) for action in actions.listed(books, involving=user)],
            "unconfirmed_bans": [
                readable({"by_you": bool(by_you), **dict(zip(_BAN_FACTS, facts, strict=True))})
                for by_you, *facts in books.db.execute(sql, (books.guild, user))
            ],
        }

    def erase(self, books: Books, user: int) -> None:
        who = books.guild, user
        books.db.execute(
            "UPDATE actions SET admin = NULL, admin_name = NULL WHERE guild = ? AND admin = ?", who
        )
        # The reason goes too, since it may well name them.
        sql = """UPDATE actions SET member = NULL, member_name = NULL, reason = NULL
                 WHERE guild = ? AND member = ?"""
        books.db.execute(sql, who)
        books.db.execute(
            "UPDATE moderator_bans SET user = NULL WHERE guild = ? AND user = ? AND lifted_at", who
        )


def _action(action: Action, user: int) -> Json:
    by_you = action.admin_id == user
    row: Json = {"at": action.at, "kind": action.kind, "reason": action.reason, **action.facts}
    row |= {
        "by_you": by_you,
        "about_you": action.member_id == user,
        "your_name": action.admin if by_you else action.member,
    }
    setting = SETTINGS.get(row["key"]) if action.kind == "setting" else None
    if setting and setting.kind == "chips":
        row["value"] = in_chips(row["value"])
    if setting and setting.kind == "role":
        row["value"] = str(row["value"]) or None
    if "channel" in row:
        row["channel"] = str(row["channel"]) if row["channel"] else None
    return readable(row)
