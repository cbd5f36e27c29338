## /help. A variable that is named after a command is a link to it.

help-title = Blackjack with Upcard
help-play = ### Play
help-start = { $blackjack } deals you in. Get closer to 21 than the dealer without going over: **Hit** takes a card, and **Stand** stops.
help-hint = Unsure? Press **Hint**.
help-newcomer = You start with { chips }.
help-balance = You have { chips }.
help-daily = { $daily } gives free chips.
help-on-break = You are on a break from betting until { $date }.
help-banned = You are banned from betting in this server.
help-compete =
    ### Compete
    { $leaderboard } ranks everyone, and { $stats } has your record. Try a { $duel } with a friend, the daily { $challenge }, or { $tournament_show }.
help-compete-no-bets =
    ### Compete
    { $leaderboard } ranks everyone, and { $stats } has your record. The daily { $challenge } stakes nothing.
help-learn =
    ### Learn
    Ask { $rules } a question. { $strategy } gives the best move, { $practice } drills it, and { $history } replays a round.
help-account =
    ### Your account
    { $balance } · { $give } · { $shop } · { $break } · { $privacy_export } · { $privacy_delete }
help-admin =
    ### For admins
    Press **Set up** to choose the channel, time zone, language, scoreboard, seasons and game night.
help-moderator =
    ### For moderators
    { $tournament_start } · { $casino_ban } · { $casino_close } · { $casino_log }
help-footer = Chips are for play. They are never bought or redeemed.

## Why? It explains a player's finished round.

button-why = Why?
why-title = Round { $number }, explained
why-no-round = You have not finished a round in this server yet, so there is nothing to explain.
why-not-yours = You were not in that round.
why-hand-number = Hand { $number }
why-you = You
why-ace-high = Your ace counted 11.
why-ace-low = Your ace counted 1, since 11 would have taken you over 21.
why-aces-high = One ace counted 11, and any other counted 1.
why-aces-low = Your aces counted 1 each, since 11 would have taken you over 21.
why-blackjack = An ace and a ten-value card as your first two are a blackjack. It pays { blackjack-pays }, so your bet of { $stake } won { $amount }.
why-charlie = You held { $count } cards without going over 21, which wins here. You won { $amount }, as much as you staked.
why-higher = Your { $total } beat the dealer's { $dealer }, so you won { $amount }, as much as you staked.
why-dealer-bust = The dealer went over 21 and you did not, so you won { $amount }, as much as you staked.
why-push = You and the dealer both had { $total }. That is a tie, so your stake of { $stake } came back.
why-both-blackjack = You and the dealer both had a blackjack. That is a tie, so your stake of { $stake } came back.
why-lower = The dealer's { $dealer } beat your { $total }, so you lost your stake of { $stake }.
why-bust = You went over 21, with { $total }, so you lost your stake of { $stake }.
why-both-bust = The dealer went over too, but your hand had already lost.
why-dealer-blackjack = The dealer's blackjack beats every hand but another blackjack, so you lost your stake of { $stake }.
why-surrender = You surrendered, so you lost half of your bet of { $stake }, which is { $amount }.
why-doubled = You doubled, which raised your stake from { $bet } to { $stake } for exactly one more card.
why-not-a-blackjack = That 21 was not a blackjack, which needs an ace and a ten-value card as the first two that you are dealt.
why-split-ace = A split ace gets only one card here.
why-insurance-won = Your insurance cost { $stake }. The dealer had blackjack, so it came back and won { $amount }.
why-insurance-lost = The dealer had no blackjack, so you lost the { $stake } that your insurance cost.
why-dealer-peeked = The dealer checked the hidden card and had a blackjack, which ends the round before anyone plays.
why-dealer-late-blackjack = The dealer turned over a blackjack. Here the dealer does not check for one before you play.
why-dealer-idle = The dealer drew nothing, since no card of the dealer's could have changed any result.
why-reason = Its advice there: “{ $advice }”
why-dealer-stood = The dealer had { $total }, and must stop on 17 or more, whatever you hold.
why-dealer-drew = The dealer had { $first }, and must draw until 17 or more, whatever you hold.
why-dealer-drew-soft = The dealer held a 17 in which an ace counted 11, and here the dealer must draw on that.
why-dealer-ace-high = In the dealer's final total, one ace counted 11.
why-dealer-ace-low = In the dealer's final total, each ace counted 1, since 11 would have gone over 21.
why-net =
    { $sign ->
        [won] In all, you won **{ $amount }**.
        [lost] In all, you lost **{ $amount }**.
       *[even] In all, you broke even.
    }
why-mistake = On { $hand }, you chose { $move }, and the coach would have chosen **{ $best }**. That is worth { $amount } more on average.
why-mistake-insurance = You chose { $move }, and the coach would have chosen **{ $best }**. That is worth { $amount } more on average.
why-table-moved = On { $hand }, the table chose { $move } for you, and the coach would have chosen **{ $best }**.
why-more-mistakes = Other moves that the coach would have changed: { $count }.
why-no-mistake = The coach found no mistake in your play.
why-timed-out = Your time ran out, so the table played for you.
why-left = You pressed **Leave**, so the table played for you.
why-forced = The table played for you, through no doing of yours.
why-pending = The coach has not marked this round yet.
why-tournament = This was a tournament hand, for tournament chips. Its moves are not judged.

## /strategy with a hand

strategy-stand-in = You gave a total, so these cards stand for it.
typed-rank =
    { $rank ->
        [A] ace
        [K] king
        [Q] queen
        [J] jack
        [T] 10
       *[other] { $rank }
    }
typed-pair = a pair
typed-hard = hard { $points }
typed-asked = Your hand is **{ $hand }**, and the dealer's card is **{ $up }**.
typed-asked-always = With **{ $hand }**, the best move is **{ $move }**, whatever the dealer shows.
typed-asked-row = With **{ $hand }**, the best move depends on the dealer's card. { $moves }
strategy-counts-as-hint = You have a hand in play, so your next move counts as hinted.
refused-not-a-hand = “{ $text }” is not a hand. Give its cards, such as A 7 or 10 2 4, or write soft 18, hard 16 or pair of 8s.
refused-not-an-up-card = “{ $text }” is not one card. Give the card that the dealer shows, such as 9, K or ace.
refused-needs-hand = Give your own cards too, as `hand`, such as A 7 or hard 16.
refused-hand-misspelt = A word beside your cards looks like a misspelt card or kind of hand, and could change the answer. Check it, and ask again.
refused-ace-or-article = Is that “a” an ace? If so, write “ace”. If not, leave it out.
refused-hand-one-card = A hand has at least two cards.
refused-hand-is-bust = That hand comes to { $count }, which is over 21. It has already lost, so there is no move to make.
refused-hand-is-21 = That hand is 21, so it ends by itself, and there is no move to make.
refused-hand-is-full = Under these rules a hand ends by itself at { $count } cards, so there is no move to make.
refused-no-such-soft-total = A soft hand has an ace that counts 11, so it is at least 12 and at most 21.
refused-no-such-hard-total = The lowest hand is 4, from a pair of twos.
refused-too-many-alike = These rules' shoe does not hold that many of one card. Decks in it: { $count }.
