coach-spot = { $hand } against { $up }

hint-title = Best move: { $move }
hint-for-less = Double for { $chips }
hint-unaffordable = { $move }: not enough chips
hint-footer = Worked out exactly, from a full shoe
hint-figures = On average, with your bet of { $chips }:
hint-figures-losing = This hand is at a disadvantage, so the best move is the one that loses least. On average, with your bet of { $chips }:
hint-gains = { $move } wins { $chips }
hint-loses = { $move } loses { $chips }
hint-even = { $move } breaks even
hint-exception = The chart says { $move } for this total, which also counts as right. These exact cards are an exception.
# $chance is that of busting on one more card or, for insurance, of a dealer blackjack.
hint-why-hit-safe = Take a card: it cannot bust you, and it may improve your hand.
hint-why-hit = Take a card. It busts you { $chance } of the time, but stopping on this total costs more.
hint-why-hit-charlie = Take a card: one more without busting wins by number of cards. It busts you { $chance } of the time.
hint-why-stand-good = Keep what you have: on average, no other move does better with this hand.
hint-why-stand-weak-dealer = Stop here. A card would bust you { $chance } of the time, while the dealer must draw to a weak card and may bust.
hint-why-stand = Stop here: another card would bust you { $chance } of the time, which is not worth the risk.
hint-why-double = Double your stake: with just one more card, you win often enough to want more chips on this hand.
hint-why-split = Split the pair: these cards win more as two hands than as one.
hint-why-split-to-save = Split the pair: these cards lose less as two hands than as one.
hint-why-surrender = Give the hand up: played out, it loses more than half your bet on average.
hint-why-decline = Turn insurance down: the dealer has blackjack { $chance } of the time, and it needs over one in three to pay.
hint-why-insure = Take insurance: the dealer has blackjack { $chance } of the time, which is enough for it to pay.

chart-title = Best play · { $rules }
chart-about = Your first two cards are down the side, and the dealer's up card is along the top. Where you may not double or surrender, hit, unless the key says otherwise.
chart-hard = Hard totals
chart-soft = Soft totals
chart-pairs = Pairs
chart-otherwise = { $move }, else { $otherwise }
chart-exceptions = A red dot marks a total where two particular cards do slightly better with another move. Following the chart is never marked wrong.
chart-exception = { $hand } against { $up }: **{ $move }**

practice-title = Practice · { $rules }
practice-intro = No chips are at stake. Pick the best move.
practice-question = What would you do?
practice-score = { $right } right out of { $count }
practice-right = ✅ **{ $move }** was right.
practice-tip = ✅ **{ $move }** was right, as the chart says. Tip: with these exact cards, **{ $best }** does better.
practice-wrong = ❌ **{ $best }** was best. { $move } gives up { chips } on a bet of { $bet }.
practice-rules-changed = An admin has changed these rules, so here is a new hand.
