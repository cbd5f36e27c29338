## The tournament's message

button-join = Join
button-withdraw = Withdraw
button-start-now = Start now
button-my-place = Where am I?
button-max-bet = Max
button-leave-tournament = Leave the tournament
tournament-title = 🏆 Tournament · { $rules }
tournament-thread = Tournament · stage { $stage } · table { $number }
tournament-starts = ⏰ Starts **{ $when }**, on { $date }.
tournament-about = 🔶 Everyone gets 1,000 tournament chips and plays { $hands } hands. Whoever ends with the most wins.
tournament-buy-in = 🎟️ Buy-in: **{ chips }**.
tournament-buy-in-as-gift = It counts towards your daily gift limit.
tournament-free = 🎟️ Free to join.
tournament-pool = 💰 Pool: **{ chips }** · { $shares }
tournament-no-pool = 🏆 Played for the trophy alone.
tournament-points-need = ⭐ It gives leaderboard points only if { $count } or more entrants play.
tournament-size = 👥 2 to { $count } players. With over 7, the best at each table go on towards a final.
tournament-size-one-table = 👥 2 to { $count } players, since the bot cannot open threads here.
tournament-repeat-daily = 🔁 Held every day.
tournament-repeat-weekly = 🔁 Held every week.
tournament-entrants = Entrants: { $count }
tournament-nobody = Nobody yet. Press **Join**.
tournament-heats = ### Stage { $stage } · the top { $count } at each table will go through
tournament-final =
    ### The final is under way
    { $count } players play { $hands } hands, and their table shows the standings.
tournament-out = out
tournament-prize = wins { chips }
tournament-over = The tournament is over. It had { $count } entrants.
tournament-cancelled-organiser = An organiser cancelled this tournament.
tournament-cancelled-moved = An organiser moved this game night. If you had joined, join again on its new message.
tournament-cancelled-too-few = Cancelled: it needed at least 2 entrants.
tournament-cancelled-late = Cancelled: the bot was down until over 15 minutes past the start.
tournament-cancelled-no-table = Cancelled: one of its tables could not be opened or shown, or its thread was deleted.
tournament-cancelled-nobody-played = Cancelled: nobody played a hand.
tournament-cancelled-no-winner = Cancelled: everyone who played a hand was removed from the tournament, so it has no winner.
tournament-cancelled-season = Cancelled: the season was ended.
tournament-cancelled-supply = Cancelled: its prize would have taken this server past its limit on chips.
tournament-cancelled-no-channel = Cancelled: the bot could no longer open tables in this channel.
tournament-refunded = Every buy-in has gone back.
tournament-ping = 🏆 { $role } A tournament starts here at { $time } ({ $when }).
tournament-reminder = ⏰ { $players }: the tournament that you joined starts at { $time } ({ $when }).
tournament-call = 🏆 { $players }: your tournament table is opening in { $channel }. Once it is there, you have 60 seconds for your first bet.
tournament-call-final = 🏆 { $players }: the final table opens in { $channel } as soon as no other round is being played there. You then have 60 seconds for your first bet.

## Private replies

tournament-joined = You are in! It starts { $when }, and you will be mentioned with a link to your table.
tournament-paid = You paid { chips }. Until the start, **Withdraw** gives that back.
tournament-withdrawn =
    { $chips ->
        [0] You have withdrawn.
       *[other] You have withdrawn, and have your { chips } back.
    }
tournament-cancel-done = The tournament is cancelled.
tournament-started = The tournament is starting.
tournament-cancel-repeats = It will not be repeated.
place-not-entered = You are not in this tournament.
place-table-opening = Your table is being opened. You will be mentioned there.
place-playing = Your table is in { $channel }. You are in place **{ $place }** there, with { $chips } 🔶. Hands left, before any play-off: **{ $count }**.
place-through = You are through! What comes next is announced once every table has finished.
place-out = You have no more hands to play. Places are given at the end.
place-final = You finished in place **{ $place }** of { $count }.
place-prize = You won { chips }.
place-gone = You left, took a break or missed three bets in a row, so you rank below anyone who played and stayed.
place-never-played = You did not bet on any hand that was dealt, so you cannot win a prize.
place-banned = You were banned during this tournament, so you can win nothing in it.
heat-leave-confirm = Leave the tournament? You cannot come back, and you will rank below everyone who plays and stays. Any buy-in stays in the pool.
heat-left = You have left the tournament.
form-heat-bet =
    .help = { $chips ->
        [0] It is secret until the deal.
       *[other] It is secret until the deal, and is now { $chips }.
    }
    .example = 175, half, 25% or max
stats-trophies = 🏆 Tournaments won: **{ $count }**

## A tournament's table. 🔶 marks tournament chips.

heat-name = Table { $number }
heat-final = Final
heat-title = 🏆 { $name } · Hand { $hand } of { $hands }
heat-title-play-off = 🏆 { $name } · Play-off, hand { $hand } of up to { $hands }
heat-footer = 🔶 Tournament chips · Bets 25 to 500
heat-footer-round = 🔶 Tournament chips · Round { $number }
heat-standings = Standings
heat-stack = { $chips } 🔶
heat-of-stack = of
heat-no-bet = has not bet
heat-tied-on = tied on { $chips }
heat-out-broke = out of chips
heat-out-left = left
heat-out-silent = out: missed 3 hands
heat-hands-left =
    { $count ->
        [0] This is the last hand.
        [one] 1 hand to come.
       *[other] { $count } hands to come.
    }
heat-play-off = Only the tied players are dealt in.
heat-play-off-rule = A play-off decides only the order of those who tied. Against everyone else, they are ranked by the chips that they had before it.
heat-goal =
    { $count ->
        [one] The leader goes through.
       *[other] The top { $count } go through.
    }
heat-goal-final = The leader wins.
heat-over =
    { $count ->
        [0] This table is over, and nobody goes through.
       *[other] This table is over. 🎟️ marks who goes through.
    }
heat-over-final = The final is over. Its result is posted in this channel.
heat-cancelled = The tournament was cancelled.
heat-deserted = Everyone left before the first hand.
heat-bets = Secret bets
    .timer = Cards are dealt { $when }. With no bet, you stake 25 and stand.
heat-bets-placed = ☑️ marks those who have bet on the next hand.
heat-bets-again = Choose an amount. In later hands, **Bet** repeats your last bet.
heat-bets-own = Your bet: { $chips } 🔶
heat-bet-confirmed = 🤫 Your secret bet for hand { $hand } is now **{ $chips }** 🔶.
status-reserved = A tournament takes this table next
notice-tournament = ↩️ A tournament needed the table, so the bet went back to { $names }.
notice-missed-bet = ⏱️ No bet came, so the table staked 25 for { $names }.

## At a tournament's table, each of these takes the place of the message without `in-heat-`.

in-heat-table-open = Everyone starts with 1,000 🔶. Bets are secret until the deal.
in-heat-seat-stake = { seat-stake } 🔶
in-heat-seat-insure = Insure for { $chips } 🔶?
in-heat-seat-insured = { seat-insured } 🔶
in-heat-net-won = { net-won } 🔶
in-heat-net-lost = { net-lost } 🔶
in-heat-history-line = 🔶 { history-line }
in-heat-history-paid = { history-paid } 🔶
in-heat-history-footer = A tournament hand, for tournament chips. Its moves are not graded
in-heat-no-bet-own-hand = This is a tournament's table. Bet with its buttons.
in-heat-no-bet-already-in = { in-heat-no-bet-own-hand }
in-heat-refused-spectator = You are not in this hand of the tournament.

## Refusals

refused-not-a-delay = “{ $text }” is not a length of time from a minute to 7 days. Try 10 minutes, 1h30 or 3 days.
refused-tournament-none = This channel has no tournament. If you are in a tournament's thread, use the channel where the tournament was opened.
refused-tournament-exists = This channel has a tournament that is being played, or that starts sooner. `/tournament show` shows it, and `/tournament cancel` ends it.
refused-tournament-too-many = A server can have { $count } tournaments at a time, repeats included. Cancel one first.
refused-tournament-channel-closed = { check-channel-closed }
refused-tournament-prize-needs-admin = Only an admin can have the house add a prize.
refused-tournament-buy-in-above-cap = Only an admin can set a buy-in above the daily gift limit of { $limit }.
refused-tournament-buy-in-gifts-off = Gifts are off in this server, so only an admin can set a buy-in.
refused-tournament-not-yet-open = A repeated tournament can be started early only in the last hour before it is due. That hour begins { $when }.
refused-tournament-far-off = This tournament is not due until { $date }, and its { $count } entrants may be away. Once it starts, they have 60 seconds to bet. Start it now?
refused-tournament-started = The tournament has started, so sign-up is closed.
refused-tournament-ended = That tournament has ended or was cancelled.
refused-tournament-full = The tournament is full: it takes { $count } players.
refused-tournament-joined = You have already joined. It starts { $when }.
refused-tournament-not-joined = You have not joined this tournament.
refused-tournament-too-new = Your Discord account must be { $count } days old to pay a buy-in. It will be old enough { $when }.
refused-tournament-unaffordable = The buy-in is { chips }, and you have { $balance } in hand.
refused-tournament-too-few = The tournament needs at least 2 entrants to start.
refused-tournament-cancel-needs-admin = This tournament has started, so a moderator cannot cancel it. Ask an admin.
refused-tournament-start-needs-admin = An admin opened this tournament, so only an admin can start it early. It starts by itself { $when }.
refused-tournament-unconfirmed-ban = You banned a member while this sign-up was open, so you cannot join it until an admin confirms that ban by banning them again.
refused-tournament-join-gifts-off = A moderator opened this tournament, so its buy-in counts as a gift, and gifts are now off in this server. An admin can turn them on, or open a tournament instead.
refused-tournament-join-above-cap = A moderator opened this tournament, so its buy-in counts towards your daily gift limit of { $limit }. You have only { $chips } of that left, and a new day starts { $when }. A tournament that an admin opens has no such limit.
refused-in-tournament = You have entered a tournament. Press **Withdraw** or, if it has started, wait for its end. Then try again.
refused-table-reserved = A tournament has this table for now. Ordinary play goes on here once it is done.
refused-close-tournament-table = A tournament has that table. `/tournament cancel`, in its channel, ends it.
refused-heat-over = That table of the tournament is over.
refused-heat-spectator = You are not at this table of the tournament. **Where am I?**, on the tournament's message, says where you play.
refused-heat-out = You are out at this table, and have no more hands here.
refused-heat-not-in-play-off = Only the tied players are in the play-off.
refused-heat-hand-live = Bets for a hand open once the one before it is over.
refused-heat-bet-range = You can bet from { $chips } to { $limit } 🔶.
refused-move-above-stack = That move takes { $chips } 🔶 more, and you have only { $balance } to spare.
refused-no-hints-in-tournament = A tournament has no hints, since the best move there also depends on the other players' chips.

## The page in /rules

topic-tournaments = Tournaments
    .text =
        Everyone starts with 1,000 🔶 tournament chips and plays the same number of hands against the dealer. The biggest stack wins. These chips never reach your balance.

        Bets are 25 to 500, and secret until the deal. Miss one, and you stake 25 and stand. You are out with fewer than 25 chips, on leaving, or after missing three hands in a row. Whoever leaves or misses those hands ranks below everyone who played and stayed.

        With over seven entrants, the best of each table go through to the next stage, and start again on 1,000. A tie that matters is played off for up to three hands.

        The last bets matter most, since players often win or lose together: if you trail, bet more than the leader.
example-tournament = Before the last hand you have 1,100, and the leader 1,200. They bet 100. If you both win, a bet of 100 leaves you second, and one of 250 puts you first.

## Repeats, and the time of the start

tournament-emptied = ♻️ Chips were reset for the new season, so the buy-ins were returned. Anyone who had joined before that must join again.
tournament-dropped = ♻️ Chips were reset for the new season, and your new chips do not cover the buy-in of { $chips } for the tournament on { $date }. You are no longer entered. You can join again once you have enough.
tournament-cancel-other = This channel's next tournament is still on, and starts { $when }.
action-repeats-stopped = Stopped repeating the tournament in { $channel }, since nobody joined it { $count } times in a row
action-repeat-moved = Moved the tournament in { $channel } to { $date }, which is its usual time in the new zone
refused-tournament-would-overlap = This channel's next tournament starts { $when }, and yours could take up to { $count } minutes. Start sooner, play fewer hands or use another channel.
refused-tournament-second-repeat = This channel's next tournament starts { $when }. One that comes before it must not repeat. Leave out `repeat`, or use another channel.
refused-delay-is-a-time = “{ $text }” looks like a time of day. Give it as `at`, or give `starts-in` a length such as 1h30.
refused-two-starts = Give either `at` or `starts-in`, and not both.
refused-game-night-exists = This server already has a game night. Press **Game night** to move it.
refused-ping-needs-admin = Only an admin can have a role mentioned.
refused-may-not-mention = You may not mention { $role } here yourself, so the bot will not do it for you.
refused-bot-may-not-mention = The bot may not mention { $role } here. In that role's settings, allow anyone to mention it, or give the bot Mention Everyone in this channel.
refused-two-repeats = “{ $text }” says how often the tournament repeats, and `repeat` says otherwise. Leave out `repeat`.
refused-not-a-moment = “{ $text }” is not a time that the bot can read. Try 20:00, 8pm, Saturday 20:00, tomorrow 8pm or 2027-01-16 20:00. For a length of time, use `starts-in`.
refused-moment-hour-ambiguous = It is not clear what time of day “{ $text }” means. Add am or pm, or use the 24-hour clock, as in 08:30 or 20:30.
refused-moment-day-ambiguous = It is not clear what day “{ $text }” means. Name the month, as in 16 January 20:00, or write 2027-01-16 20:00.
refused-moment-zone-ambiguous = The time zone in “{ $text }” could mean several times. Name a large city instead, as in 8pm Chicago.
refused-moment-clocks-change = The clocks change that night in { $zone }, so “{ $text }” comes twice or not at all. Choose another hour.
refused-moment-past = “{ $text }” is { $date }, which has passed. This server's time zone is { $zone }.
refused-moment-too-far = “{ $text }” is { $date }, which is too far off. A tournament must start within two years.
