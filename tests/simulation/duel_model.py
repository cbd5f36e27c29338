"""Who should win a duel, from its cards and moves alone. It shares no code with the bot."""

from tests.simulation import payouts
from tests.simulation.failure import require

TWO_DAYS = 2 * 86400


class ModelDuel:
    def __init__(self, stake, rules):
        self.stake, self.rules = stake, rules
        self.stacks, self.played, self.deals = {}, {}, {}
        self.due = 0

    def join(self, user, now):
        require(len(self.stacks) < 2 and user not in self.stacks, "duel", "user {} joined a full duel", user)
        require(not self.stacks or now < self.due, "duel", "user {} accepted too late", user)
        self.stacks[user], self.played[user], self.due = 100_000, 0, int(now) + TWO_DAYS

    def has_finished(self, user):
        return self.played[user] == 10 or self.stacks[user] < 2500

    def hand_over(self, user, number, hand, now):
        seat, dealer = hand["seat"], hand["dealer"].split()
        in_turn = number == self.played[user] and not self.has_finished(user) and now < self.due
        require(in_turn, "duel", "user {} played hand {} out of turn", user, number)
        require(2500 <= seat["bet"] <= 50_000, "duel", "user {} bet {}", user, seat["bet"])
        dealt = seat["dealt"], dealer[:2]
        require(self.deals.setdefault(number, dealt) == dealt, "duel", "hand {} was dealt two ways", number)
        moves = [
            (step.get("hand", 0), step["move"], step["move"] == "double" and step["stake"])
            for step in hand["steps"]
            if "move" in step
        ]
        staked, insurance = payouts.stakes(self.rules, seat["bet"], moves)
        require(sum(staked) + insurance <= self.stacks[user], "duel", "user {} staked too much", user)
        hands = [each["cards"].split() for each in seat["hands"]]
        self.stacks[user] += payouts.net(self.rules, seat["bet"], moves, hands, dealer)
        self.played[user] += 1

    def winner(self, banned, now):
        """The user who has won, or None. It objects if the duel should have gone on."""
        still_in = [user for user in self.stacks if not banned(user)]
        if len(still_in) < 2:
            return next(iter(still_in), None)
        finished = [user for user in self.stacks if self.has_finished(user)]
        require(len(finished) == 2 or now >= self.due, "duel", "a duel ended early")
        best = [user for user in finished if self.stacks[user] == max(map(self.stacks.get, finished))]
        return best[0] if len(best) == 1 else None
