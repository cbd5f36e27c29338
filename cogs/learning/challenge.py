"""`/challenge` and its buttons."""

from dataclasses import dataclass
from datetime import date

from discord.ext import commands

from bot.blackjack.round import Move
from bot.learning import ids
from bot.learning.screens.challenge import challenge_screen, ending_screen, shared_row
from bot.learning.screens.coach import DRILL_BET, verdict_words, why_words
from bot.learning.store import challenges
from bot.learning.store.challenges import Attempt, Challenge
from bot.store import rule_sets
from bot.store.books import Books
from bot.store.rule_sets import RuleSet
from bot.strategy.challenge import STRIP, pool_for, rules_of
from bot.strategy.coach import judge
from bot.strategy.drill import SET, drill_spot
from bot.tables.screens.seats import goal_words
from bot.text.language import chips
from bot.ui.card_emojis import CardEmojis
from bot.ui.controls import Screen
from bot.ui.discord_api.faults import FAULTS, may_have_landed
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.heavy_jobs import HeavyJobs
from bot.ui.interactions.visit import Visit


@dataclass(eq=False)
class DailyChallenge(commands.Cog):
    """Ten hands a day under that day's rules, the same for everyone in a server."""

    heavy: HeavyJobs
    emojis: CardEmojis

    @slash("challenge")
    @handles(ids.CHALLENGE)
    async def challenge(self, visit: Visit) -> None:
        # The loop repeats only if midnight passes while the hands are being chosen.
        while not (current := await visit.read(challenges.current)):
            day = await visit.read(challenges.next_day)
            pool = await self.heavy.prepared(
                pool_for, rules_of(day.toordinal()), await self.heavy.odds(STRIP)
            )
            await visit.store.write(visit.guild, None, challenges.begin, day, pool)
        await visit.tell(await self._screen(visit, current.day, []))

    @handles(ids.CHALLENGE_ANSWER)
    async def answer(self, visit: Visit, ordinal: int, index: int, move: Move) -> None:
        say, challenge = visit.say, await visit.read(challenges.require, date.fromordinal(ordinal))
        rules, (cards, usual) = challenge.rules, challenge.questions[index]
        spot, odds = drill_spot(rules, cards), await self.heavy.odds(rules)
        verdict = judge(rules, odds, spot, move, spot.bet)
        finished = await visit.write(
            challenges.answer, visit.member, challenge.day, index, is_right=not verdict.cost
        )
        lines = [verdict_words(say, self.emojis.draw, spot, move, verdict)]
        lines.append(why_words(say, rules, odds, spot, move if verdict.cost else usual))
        if usual:
            cost = chips(judge(rules, odds, spot, usual, spot.bet).cost * DRILL_BET)
            lines.append(say("challenge-turned", move=say(f"move-{usual}"), chips=cost, bet=chips(DRILL_BET)))
        lines += [goal_words(say, len(finished))] if finished else []
        if finished is None:
            lines = [say("challenge-answered")]
        await visit.show(await self._screen(visit, challenge.day, lines))

    @handles(ids.CHALLENGE_SHARE)
    async def share(self, visit: Visit, ordinal: int) -> None:
        day, user = date.fromordinal(ordinal), visit.member.user
        await visit.write(challenges.note_shared, user, day)
        attempt, settings = await visit.read(
            lambda books: (challenges.attempt_of(books, user, day), books.settings)
        )
        row = shared_row(visit.public_language(settings), visit.member.name, day, attempt.marks)
        try:
            await visit.announce(row)
        except FAULTS as fault:
            if not may_have_landed(fault):
                await visit.store.update(visit.guild, challenges.note_shared, user, day, shared=False)
            raise

    async def _screen(self, visit: Visit, day: date, lines: list[str]) -> Screen:
        """The member's next hand or, once they have played all ten, the ending."""

        def read(books: Books) -> tuple[Challenge, Attempt, RuleSet]:
            attempt = challenges.attempt_of(books, visit.member.user, day)
            usual = rule_sets.require(books, books.settings.rules)
            return challenges.without_the_banned(books, challenges.require(books, day)), attempt, usual

        challenge, attempt, usual = await visit.read(read)
        if len(attempt.marks) == SET:
            leaders = await visit.read(challenges.leaders, day)
            return ending_screen(visit.say, challenge, attempt, leaders, lines)
        return challenge_screen(visit.say, self.emojis.draw, challenge, usual, attempt.marks, lines)
