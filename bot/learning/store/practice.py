"""Recording a member's answers in practice."""

from enum import auto

from bot.blackjack.refusal import Reason, Refusal
from bot.records.store import habits, progress
from bot.records.store.habits import Answer
from bot.store import players
from bot.store.books import Books
from bot.store.players import Member

_REMEMBERED = 30
"""How many answered questions are remembered. It is enough for a player to have a few sets open at once."""


class NoAnswer(Reason):
    """Why an answer does not count."""

    ALREADY_ANSWERED = auto()


def account_of(books: Books, member: Member) -> int:
    """The member's account, which a newcomer's first answer opens."""
    if not players.find(books, member.user):
        books.require_season()  # opening an account moves chips
    return players.enrol(books, member).account


def answer(books: Books, member: Member, question: int, given: Answer) -> None:
    """Counts the answer to a question, once. Later questions have higher ids."""
    account = account_of(books, member)
    learning = progress.of(books, account)
    answered = [int(id_) for id_ in learning.answered.split()]
    if question in answered or (len(answered) == _REMEMBERED and question < answered[0]):
        raise Refusal(NoAnswer.ALREADY_ANSWERED)
    kept = sorted([*answered, question])[-_REMEMBERED:]
    progress.save(books, account, learning._replace(answered=" ".join(map(str, kept))))
    habits.note(books, account, [given], 0)
