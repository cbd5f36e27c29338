coach-spot = { $hand } against { $up }

hint-title = Best move: { $move }
hint-for-less = Double for { $chips }
hint-unaffordable = { $move } · not enough chips
hint-bust = Chance to bust on a hit: **{ $chance }**
hint-insurance = Chance of a dealer blackjack: **{ $chance }**. Insurance needs more than one in three to pay its way.
hint-footer = Average gain in chips on your bet of { $chips }, from a full shoe

chart-title = Best play · { $rules }
chart-about = Your first two cards are down the side, and the dealer's up card is along the top. Where you may not double or surrender, hit, unless the key says otherwise.
chart-hard = Hard totals
chart-soft = Soft totals
chart-pairs = Pairs
chart-otherwise = { $move }, else { $otherwise }

practice-title = Practice · { $rules }
practice-intro = No chips are at stake. Pick the best move.
practice-question = What would you do?
practice-score = { $right } right out of { $count }
practice-right = ✅ **{ $move }** was right.
practice-wrong = ❌ **{ $best }** was best. { $move } gives up { chips } on a bet of { $bet }.
practice-rules-changed = An admin has changed these rules, so here is a new hand.
