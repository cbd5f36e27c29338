"""What members ask of a duel before it is played: to invite, accept, decline, withdraw or play again."""

from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.blackjack.refusal import Refusal
from bot.blackjack.shoe import Shuffle
from bot.duels.refusals import NoDuel
from bot.duels.rules import SECONDS, Ending
from bot.duels.store import ending, hands, rows
from bot.duels.store.rows import Duel
from bot.economy.store import gifts
from bot.economy.store.allowances import require_below_limit
from bot.records.store.careers import require_rounds
from bot.store import holds, ledger, players, posts, rule_sets
from bot.store.books import Books, open_account
from bot.store.holds import Hold
from bot.store.players import Member
from bot.store.settings import Place
from bot.tables.seating.betting import require_may_bet_in
from bot.tournaments.rules.heat import STACK

MOST_OUT = 3


class Proposal(NamedTuple):
    """What a challenger proposes."""

    place: Place
    locale: str
    rival: int | None = None
    stake: Cents = 0
    rules: str | None = None


def invite(books: Books, member: Member, offer: Proposal, shuffle: Shuffle) -> Duel:
    require_may_bet_in(books, member.user, offer.place)
    usual = books.settings.terms(offer.place).rules
    name, rules = rule_sets.require(books, offer.rules or usual)
    if name != usual and not books.settings.player_rules:
        raise Refusal(NoDuel.DUEL_RULES_OFF, rules=usual)
    own = rows.open_duels(books, member.user)
    if sum(not each.accepted and each.invited != member.user for each in own) >= MOST_OUT:
        raise Refusal(NoDuel.DUEL_TOO_MANY, count=MOST_OUT)
    account = _require_stake(books, member, offer.stake, 2 * SECONDS)
    duel = Duel(
        id=0,
        guild=books.guild,
        channel=offer.place.channel,
        pool=open_account(books, "table") if offer.stake else 0,
        stake=offer.stake,
        rule_name=name,
        rules=rules.model_dump_json(),
        locale=offer.locale,
        invited=offer.rival,
        mentions=_may_invite(books, member.user, offer.rival, offer.stake),
        due=int(books.now) + SECONDS,
    )
    duel = rows.insert(books, duel, hands.shuffled(rules, shuffle))
    _seat(books, duel, account, None)
    posts.add(books, posts.PostKind.DUEL, duel.id, duel.channel)
    return duel


def accept(books: Books, member: Member, id_: int) -> Duel:
    """Starts the duel. For one of its own players, it changes nothing."""
    duel = ending.require_open(books, id_)
    if rows.duellist(books, id_, member.user):
        return duel
    if duel.accepted or duel.invited not in (None, member.user):
        raise Refusal(NoDuel.DUEL_TAKEN if duel.accepted else NoDuel.DUEL_NOT_YOURS)
    if bar := holds.bar_on_betting(books, member.user):
        raise bar
    (challenger,) = rows.duellists(books, id_)
    if duel.invited is None and between(books, member.user, challenger.user):
        raise Refusal(NoDuel.DUEL_EXISTS)
    _seat(books, duel, _require_stake(books, member, duel.stake, SECONDS), challenger.account)
    return rows.save(books, duel._replace(accepted=True, invited=None, due=int(books.now) + SECONDS))


def decline(books: Books, user: int, id_: int) -> None:
    """Ends an invitation: the invited member declines it, or its challenger withdraws it."""
    duel, own = ending.require_open(books, id_), rows.duellist(books, id_, user)
    if not (own or duel.invited == user):
        raise Refusal(NoDuel.DUEL_NOT_YOURS)
    if own and (duel.accepted or hands.latest(books, duel, own.account)):
        raise Refusal(NoDuel.DUEL_BEGUN)
    ending.end(books, duel, Ending.WITHDRAWN if own else Ending.DECLINED)


def rematch(books: Books, member: Member, id_: int, offer: Proposal, shuffle: Shuffle) -> Duel:
    """Invites the rival again on the same terms or, if they have just done so, accepts."""
    last, both = rows.find(books, id_), rows.duellists(books, id_)
    if not (last and any(each.user == member.user for each in both)):
        raise Refusal(NoDuel.DUEL_NOT_YOURS)
    if not (rival := next((each.user for each in both if each.user != member.user), None)):
        raise Refusal(NoDuel.DUEL_RIVAL_GONE)
    if (player := players.find(books, rival)) and player.absent_at:
        raise Refusal(NoDuel.DUEL_UNAVAILABLE)
    waiting = between(books, member.user, rival)
    if waiting and (waiting.stake, waiting.rules) == (last.stake, last.rules):
        return accept(books, member, waiting.id)
    rules = last.rule_name if books.settings.player_rules and rule_sets.find(books, last.rule_name) else None
    return invite(books, member, offer._replace(rival=rival, stake=last.stake, rules=rules), shuffle)


def between(books: Books, user: int, other: int) -> Duel | None:
    """The pair's open duel, whichever of them made it."""
    theirs = {each.id for each in rows.open_duels(books, other)}
    return next((each for each in rows.open_duels(books, user) if each.id in theirs), None)


def allow(books: Books, user: int, *, is_on: bool) -> None:
    """Turns invitations to the member on or off."""
    if is_on:
        holds.lift(books, user, Hold.NO_DUELS)
    else:
        holds.place(books, user, Hold.NO_DUELS, holds.FOREVER)


def _may_invite(books: Books, user: int, rival: int | None, stake: Cents) -> bool:
    """Refuses an invitation that may not be made. Returns False for one that may not notify anyone."""
    if rival == user:
        raise Refusal(NoDuel.DUEL_WITH_SELF)
    if rival and between(books, user, rival):
        raise Refusal(NoDuel.DUEL_EXISTS)
    lately = _closed_lately(books, user, rival)
    for each in lately:
        if each.ending in (Ending.DECLINED, Ending.LAPSED):
            raise Refusal(NoDuel.DUEL_TOO_SOON, when=each.due or 0)
    if not rival:
        return False
    is_away = holds.bar_on_betting(books, rival) or players.has_deleted(books, rival)
    is_too_new = stake and books.now < gifts.of_age_at(rival)
    if is_away or is_too_new or Hold.NO_DUELS in holds.holds(books, rival):
        raise Refusal(NoDuel.DUEL_UNAVAILABLE)
    return not lately  # or withdrawing and inviting again would be a way to pester someone


def _closed_lately(books: Books, user: int, rival: int | None) -> list[Duel]:
    """The member's invitations to this rival, or to anyone, that came to nothing in the last day.

    One whose challenger has deleted their data counts as made by any member who has lately done so.
    """
    made = "SELECT duel FROM players JOIN duellists USING (account) WHERE user = ?3 AND guild = ?1"
    orphan = "?2 AND ?4 AND NOT EXISTS (SELECT 1 FROM duellists WHERE duel = duels.id)"
    where = f"due > ?5 AND ending IS NOT NULL AND invited IS ?2 AND (id IN ({made}) OR {orphan})"
    return rows.select(books, where, rival, user, Hold.WELCOME in holds.holds(books, user), books.now)


def _require_stake(books: Books, member: Member, stake: Cents, lasts: int) -> int:
    """Refuses a stake that the member could not both give and receive, and returns their account."""
    player, settings = players.enrol(books, member), books.settings
    if not stake:
        return player.account
    if not settings.gifts:
        raise Refusal(NoDuel.DUEL_GIFTS_OFF)
    if books.now < (of_age := gifts.of_age_at(member.user)):
        raise Refusal(NoDuel.DUEL_TOO_NEW, count=gifts.MIN_AGE_DAYS, when=of_age)
    if (reset_at := settings.chips_reset_at) and books.now + lasts > reset_at:
        raise Refusal(NoDuel.DUEL_NEAR_RESET, when=reset_at)
    require_rounds(books, player.account)
    if stake > player.balance:
        raise Refusal(NoDuel.DUEL_UNAFFORDABLE, chips=stake, balance=player.balance)
    left = min(each(books, member, player.account) for each in (gifts.left_to_send, gifts.left_to_receive))
    if stake > left:
        raise Refusal(
            NoDuel.DUEL_ABOVE_CAP, limit=settings.gift_cap, chips=left, when=settings.day_ends(books.now)
        )
    require_below_limit(player, stake)
    return player.account


def _seat(books: Books, duel: Duel, account: int, rival: int | None) -> None:
    sql = "INSERT INTO duellists VALUES (?, ?, ?, ?, ?, 0, ?, NULL)"
    books.db.execute(sql, (account, duel.id, rival is None, int(books.now), STACK, rival))
    books.db.execute(
        "UPDATE duellists SET rival = ? WHERE account = ? AND duel = ?", (account, rival, duel.id)
    )
    ledger.transfer(books, ledger.Kind.DUEL_STAKE, account, duel.pool, duel.stake, account, duel.id)
