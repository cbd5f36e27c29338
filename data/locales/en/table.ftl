## Buttons. A row of three or four must fit a phone, so keep them short.

# .letter marks the move in the strategy chart.
move-hit = Hit
    .letter = H
move-stand = Stand
    .letter = S
move-double = Double
    .letter = D
move-split = Split
    .letter = P
move-surrender = Surrender
    .letter = R
move-insure = Insure
move-decline = No insurance
button-bet = Bet
button-half-bet = ½
button-twice-bet = ×2
button-change-bet = Change bet
button-leave = Leave
button-hint = Hint
button-rules = Rules
button-my-hand = My hand
button-double-for-less = Double for less
button-offer = Bet { $chips }

## Forms. A title or label holds 45 characters, and a help line 100.

form-bet = Change bet
    .label = Bet ({ $least } to { $most })
    .help = { $chips ->
        [0] You have { $balance }.
       *[other] You have { $balance }, of which { $chips } is your bet now.
    }
    .example = 250, 1.5k, half, 25%, min or all
form-less = Double for less
    .label = Second stake (1 to { $most })
    .help = You get exactly one more card.

## The table

table-title = { $rules } · Round { $number }
table-limits = Bets { $least } to { $most }
table-shuffled = 🔀 New shoe
table-shuffled-always = Shuffled after every round
table-shoe =
    { $count ->
        [0] Shuffle before the next round
        [one] { $count } card until the shuffle
       *[other] { $count } cards until the shuffle
    }
table-open = The table is open.
table-voided = The last round could not be restored. Its stakes have gone back to the players.
table-moved = The table has moved down the channel.
dealer-shows = **Dealer** shows **{ $total }**
dealer-has = **Dealer** has **{ $total }**
dealer-busts = **Dealer** busts with **{ $total }**
total-ace = ace
total-soft = soft { $points }
total-blackjack = blackjack
total-hidden = face down
hand-doubled = doubled
hand-stopped = This message is no longer updated
    .about = You no longer have a seat. The table in the channel shows what is happening now.
hand-ace-low = the ace now counts 1
    .brief = (ace = 1)
seat-stake = bet { $chips }
seat-balance = Balance { $balance }
seat-total = { $net } since sitting down
seat-streak = 🔥 { $count } wins in a row
seat-best-win = 🏅 Biggest win yet
seat-daily-due = Low on chips? `/daily` has today's free ones.
seat-insure = Insure for { $chips }?
seat-insured = insured for { $chips }

## Why a hand won or lost. $dealer is the dealer's total.

outcome-blackjack = pays { blackjack-pays }
outcome-higher = beats { $dealer }
outcome-dealer-bust = dealer busts
outcome-push = ties { $dealer }
outcome-both-blackjack = ties with the dealer's blackjack
outcome-lower = loses to { $dealer }
outcome-bust = bust
outcome-dealer-blackjack = loses to blackjack
outcome-surrender = surrendered
insurance-won = insurance pays { $net }
insurance-lost = insurance lost { $net }
insurance-lost-at-once = The dealer has no blackjack, so insurance is lost: { $net }
net-won = Won { $chips }
net-lost = Lost { $chips }
net-even = Broke even

## The last field of the table. $when counts down by itself: "in 12 seconds".

status-play = Waiting for { $names }
    .timer = Unplayed hands stand { $when }.
status-players = { $count } players
status-face-down = Press **My hand** to see your cards and play.
status-insurance = Insurance, { $names }?
    .timer = It is a side bet that pays twice its cost if the dealer has blackjack. The offer ends { $when }.
status-insurance-half = Insurance costs half your bet.
status-insurance-full = Insurance costs as much as your bet.
status-next = Next round
    .timer = Cards are dealt { $when }.
status-new-rules = New rules from the next deal: { $rules }.
status-has-bet = ☑️ { $name } bets { $chips } on the next deal
status-have-bet = ☑️ Bets on the next deal: { $bets }
status-leaving = Leaving after this round: { $name }
status-empty = Press **Bet** to take a seat. That repeats your last bet, or bets { $chips } if you have none.
status-default-rules = A new player starts on { $rules } rules.
status-short = Too few chips for the same bet: { $names }. **Bet** shows what you can do.
status-hurry = ⏰ **10 seconds or less to go.**
status-revealing = The dealer turns the hole card…
status-guests = Next to sit down
status-held = 🪑 A seat is held for { $name }: **Bet** stakes { $chips }.
status-waiting-list =
    Waiting list: { $names }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }

## What the table did for the players in $names, and why

status-notices = What happened
notice-timer-stood = ⏱️ Time ran out, so the table stood for { $names }.
notice-timer-declined = ⏱️ Time ran out, so the table declined insurance for { $names }.
notice-left-stood = 🚪 After **Leave**, the table played the hand out with no more cards for { $names }.
notice-left = 🚪 Left the table, with the bet returned: { $names }.
notice-closed = 🔒 The table was closed, which freed the seat of { $names }. Any hand in play stood, and any undealt bet went back.
notice-limits = ↩️ The table has new limits, so the bet went back to { $names }.
notice-channel = ↩️ Tables may no longer open here, so the bet went back to { $names }.
notice-season = ↩️ The season was ending, so the bet went back to { $names }.
notice-missed-deal = 🪑 No bet came before the deal, so the seat was freed: { $names }.
notice-idle = 🪑 No bet came for 2 minutes, so the seat was freed: { $names }.

## A full table

thread-name = Blackjack table { $number }
seat-held = This table is full, so a seat is held for you in { $channel }. Nothing is staked yet: go there and press **Bet** to stake { $chips }. The seat is given up { $when }.
seat-elsewhere = This table is full, but you already have a seat in { $channel }.
seat-waiting-list = This table is full. You are number **{ $place }** on its waiting list, and nothing is staked. You will be told here when a seat is held for you. **Bet** shows your place and keeps it for another { $minutes } minutes, and **Leave** gives it up.
seat-ready = 🪑 A seat is now held for you. It is given up { $when }.
seat-list-reserved = A tournament has taken this table, so its waiting list has been cleared. Nothing was staked.
seat-list-cleared = You are no longer on this table's waiting list. Nothing was staked.

## In private

no-bet-own-hand = You are in the middle of a hand, so nothing was bet. Here is the table again.
no-bet-already-in = Your bet is already in, so nothing more was bet. Here is the table again.
told-timer-stood = ⏱️ Your time ran out in round { $number }, so the table stood for you.
told-timer-declined = ⏱️ Your time ran out in round { $number }, so the table declined insurance for you.
told-result = Result: **{ $result }**.
button-see-round = See that round

## Chips

balance = **{ $name }**: **{ $balance }** in hand, **{ $staked }** at stake.
button-daily = Claim daily chips
button-top-up = Top up to { $chips }
button-take-break = Take a day's break
broke-daily-later = Your next daily chips are due { $when }.
broke-top-up-later = Your next top-up is due { $when }. Try to bet again then, and it will be offered.
broke-elsewhere = You have enough to play in a channel that uses the server's usual minimum bet.
broke-staked = You still have { chips } on a table, a tournament or a duel. Once that is settled, you can top up if you need to.
daily-paid =
    🪙 You get **{ chips }**{ $streak ->
        [one] {""}
       *[other] {" "}for { $streak } days in a row
    }, and now have **{ $balance }**.
daily-next = Your next daily chips are due { $when }. Each day in a row adds a bonus, up to a limit.
top-up-paid = 🪙 You get **{ chips }**, and now have **{ $balance }**. Another top-up is possible { $when }.
gift-given = 🎁 **{ $giver }** gave **{ chips }** to **{ $receiver }**.
gift-cut = That share came to { $asked }, but a member may give or receive only { $limit } a day. That left room for { $chips }.

## Breaks and privacy

button-start-break = Start my break
break-confirm =
    Take a break from betting in this server until **{ $date }** ({ $when })?
    Nobody can cut it short, not even an admin. An undealt bet comes back. You finish any live hand, in which you can still double, split or insure.
break-started = Your break has started. It ends on **{ $date }** ({ $when }).
break-already = You are already on a break until **{ $date }** ({ $when }), which is longer. It stays as it is.
button-delete-here = Delete in this server
button-delete-everywhere = Delete in every server
privacy-exported = Here is everything that Upcard stores about you, in every server.
privacy-confirm =
    Delete your data? Your name, chips, record and places on the boards go for good.

    You get no new starting chips for 30 days and no second try at today's challenge, and a break or ban goes on. For that, only your Discord id and the end date are kept, until that date. The same holds for a timed role from the shop. If you leave the server, the shop can no longer give you back any role.

    Messages that are already posted in channels keep your name. A moderator can delete those.
privacy-backups =
    { $days ->
        [0] This bot makes no daily backups. Any earlier ones go within 7 days, but whoever runs it may keep other copies.
        [one] Your data stays in the daily backup until that is replaced, normally within a day. Whoever runs the bot may keep other copies.
       *[other] Your data stays in the daily backups until they are replaced, normally within { $days } days. Whoever runs the bot may keep other copies.
    }
privacy-deleted = Your data has been deleted.
outcome-charlie = wins on number of cards
