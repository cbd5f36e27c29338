## The daily challenge

button-challenge = Today's challenge
button-share = Share
challenge-title = 🧩 Daily challenge · { $day }
challenge-intro = Ten hands, the same for everyone here, with no chips at stake. You have one try, and it closes { $when }.
challenge-rules = **Today, unlike { $usual }:** { $rules }.
challenge-usual-rules = Today's rules play as this server's usual ones do.
challenge-no-charlie = No hand wins by its number of cards
challenge-surrender =
    { $surrender ->
        [yes] You may surrender your first two cards, and lose only half the bet
       *[no] There is no surrender
    }
challenge-peek =
    { $dealer_peeks ->
        [yes] The dealer checks for blackjack before you play
       *[no] The dealer does not check for blackjack first, so a dealer blackjack also wins whatever you add by doubling or splitting
    }
challenge-decks =
    { $decks ->
        [one] There is only one deck
       *[other] There are { $decks } decks
    }
challenge-soft-17 =
    { $dealer_hits_soft_17 ->
        [yes] The dealer draws on a 17 that counts an ace as 11
       *[no] The dealer stands on every 17
    }
challenge-double = You may double on any two cards
challenge-double-after-split =
    { $double_after_split ->
        [yes] You may double after a split
       *[no] You may not double after a split
    }
challenge-turned = 💡 Under { preset-strip } rules, the chart says { $move }. Today's rules make that worse, by { chips } on a bet of { $bet }.
challenge-answered = You had already answered that hand, and your first answer stands.
challenge-score = { $right } out of { $count }
challenge-place =
    { $count ->
        [one] You are the first here to finish today.
       *[other] You are in place **{ $place }** of { $count } so far.
    }
challenge-next = The next challenge opens { $when }.
challenge-solved = How many of the { $count } got each hand right
challenge-leaders = Today's best
challenge-shared = 🧩 **{ $name }** got **{ $right }/{ $count }** in the daily challenge of { $day }.
refused-challenge-over = That day's challenge has closed. `/challenge` has today's.
refused-challenge-tried = You had your try at today's challenge before you deleted your data. There is a new one tomorrow.
refused-challenge-shared = You have already shared that result.
refused-already-answered = That hand has already been answered, or is too old to count. `/practice` deals new ones.
