## Leaderboards. $count is the number of decisions that the skill board asks for.

board-title = { $by } · { $period }
board-footer = { $about } · Page { $page }
board-chips = Most chips
    .about = Climb by winning rounds and claiming /daily. This board shows balances, so the period makes no difference
    .empty = Nobody has chips here yet. Play a hand with `/blackjack` to get on the board.
board-profit = Most profit
    .about = Climb by winning more than you lose at the tables. Gifts and free chips do not count
    .empty = Nobody has finished a round in this period. Play one with `/blackjack` to get on the board.
board-win = Biggest win
    .about = Climb by winning more in one round, with a bigger bet, a double or a split
    .empty = Nobody has won a round in this period. Win one with `/blackjack` to get on the board.
board-streak = Longest winning streak
    .about = Climb by winning rounds in a row. A tie does not break a streak
    .empty = Nobody has won a round in this period. Win one with `/blackjack` to get on the board.
board-skill = Best skill
    .about = Climb by making the best move, with no hint, over { $count } decisions or more. Lower is better: it is the share of a bet that your mistakes cost per decision
    .empty = Make { $count } decisions at `/blackjack` without a hint to get on the board.
board-past-empty = Nobody made this board in that season.
board-period-now = right now
board-period-all = all time
board-period-day = today
board-period-week = this week
board-period-month = this month
board-period-season = season { $season }
rank-below = below { $count }
board-own = Rank **{ $rank }** · { $value }
board-unranked = Not on this board yet
board-menu = Choose a leaderboard
board-period-menu = Choose a period
board-past-season = Season { $season }
board-gap-chips = { $name } is { chips } ahead.
board-gap-points = { $name } is { $count } points ahead.
board-gap-streak =
    { $count ->
        [one] { $name } is { $count } win ahead.
       *[other] { $name } is { $count } wins ahead.
    }
board-gap-skill = { $name } is { $share } ahead.
board-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }

## /stats

stats-none = **{ $name }** has not finished a round in this server yet. `/blackjack` deals one.
stats-title = { $name }'s record
stats-ranked = **{ chips }** · rank **{ $rank }**
stats-unranked = **{ chips }**
stats-picture = Profit in chips, round by round
curve-alt = { $title }. The line goes from { $start } on { $first } to { $end } on { $last }. Its lowest point is { $low }, and its highest is { $high }.
coach-chart = The strategy chart · { $rules }
    .count =
        {""}**{ $count }** of its { $of } situations { $count ->
            [one] is
           *[other] are
        } mastered, at a table or in practice.
coach-all-time = All time
coach-no-recent = No recent decisions to compare yet. Those made at a table, with no hint, will show here.
coach-earlier = In the { $count } before that: **{ $share }**
coach-latest =
    { $count ->
        [one] ### Last decision: { $share } right
       *[other] ### Last { $count } decisions: { $share } right
    }
coach-title = Coach · { $name }
button-drill-misses = Practise my misses
button-history = History
button-stats-badges = Badges
button-stats-coach = Coach
button-stats-overview = Overview
stats-shared-lately = You shared your record here less than ten minutes ago.
stats-no-ordinary-round = Results and a graph of profit appear after the first round played outside a tournament.
stats-points = Points: **{ $week }** this week, **{ $points }** in all
stats-results =
    Profit **{ $profit }** on { $staked } staked
    Rounds **{ $rounds }**: won { $wins }, lost { $losses }, tied { $pushes }
    Biggest win **{ $best }** · blackjacks **{ $blackjacks }**
    In a row: now **{ $now }**, most won { $run }, most lost { $worst }
stats-losing =
    { $count ->
        [one] { $count } loss
       *[other] { $count } losses
    }
stats-accuracy =
    Accuracy **{ $share }** over { $count ->
        [one] { $count } decision
       *[other] { $count } decisions
    }
stats-skill = Skill: **{ $share }** of a bet is lost to mistakes per decision. Lower is better, and 0% is perfect
stats-skill-rank = Rank **{ $rank }** on the skill board
stats-skill-progress = **{ $count }** of the { $needed } decisions needed for the skill board
stats-habit =
    Most costly habit{ $under }: **{ $move }** { $situation }, where **{ $best }** is best ({ $count ->
        [one] once
       *[other] { $count } times
    }, costing { chips })
stats-habit-under = , under { $rules }
stats-luck = Luck **{ $luck }**: a profit of { $actual }, where the same play averages { $expected }
situation-hard = on hard { $points } against { $up }
situation-soft = on soft { $points } against { $up }
situation-pair = on a pair of { $points }s against { $up }
situation-insurance = against an ace

## /history

history-title = Your recent rounds
history-empty = You have not finished a round in this server yet. `/blackjack` deals one.
history-no-round = This server has no finished round { $number }. The number is at the top of the table.
history-dropped = The cards of round { $number } are no longer kept. Its result still counts.
history-not-kept =
    There are no cards to show for round { $number }. It has not finished, or it is over { $days ->
        [one] a day
       *[other] { $days } days
    } old, which is how long this bot keeps them.
history-line = #{ $number } · staked { $chips } · **{ $net }** · { $when }
history-round = Round { $number }
history-open = See a round card by card
history-footer = Recorded as it was played
history-deal = The deal
history-play = The play
history-payments = Payments
history-rules = The rules
history-dealer = Dealer
history-dealer-turns = **Dealer** turns { $hole }: **{ $total }**
history-dealer-draws = **Dealer** turns { $hole } and draws { $drawn }: **{ $total }**
history-paid = Staked { $staked }, paid back { $paid }
verdict-best = ✓ Best play
verdict-tip = ✓ As the chart says. Tip: these exact cards do better with { $best }
verdict-mistake = ✗ Mistake: { $best } was better by { chips } on average
verdict-full-double = Double in full
verdict-pending = Not graded yet
manner-hinted = after a hint
manner-forced = The bot made this move, so it is not graded
manner-timed-out = Timed out. The skill board counts this move as the player's own
manner-left = The bot made this move after the player left. The skill board counts it as their own

## A step of a round. Each follows a player's name.

step-hit = hits on { $total }
step-stand = stands on { $total }
step-double = doubles on { $total } for { $chips }
step-split = splits for { $chips }
step-surrender = surrenders on { $total }
step-insure = insures for { $chips }
step-decline = declines insurance
step-card = draws to hand { $hand }
