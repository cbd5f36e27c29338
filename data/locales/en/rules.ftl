## Messages in this file can select on any rule key. A switch is "yes" or "no".
## $dealt is the penetration as a percentage, $size the cards in the shoe, and $cut those dealt before a shuffle.

blackjack-pays =
    { $blackjack_pays } ({ $pays_bet ->
        [1] as much as the bet
       *[other] { $pays_win } chips for every { $pays_bet } bet
    })
edge-house = House edge with best play: **{ $edge }**
edge-players = House edge with best play: **{ $edge }**, in the players' favour

## The overview. One short line each.

rules-basics =
    {""}**The aim:** get closer to 21 than the dealer, without going over. Over 21, you lose at once.

    {""}**The cards:** 2 to 10 count their number. Jack, queen and king count 10. An ace counts 11, or 1 if that would take you over.

    {""}**Your turn:** press **Hit** for another card, or **Stand** to keep what you have. The dealer then draws to 17 or more.

    {""}**A win** pays as much as you bet, and a tie returns your bet. An ace with a 10 or a picture card as your first two is a **blackjack**, and pays { blackjack-pays }.

    That is enough to play. The menu below explains every other word.
rules-particulars = This game in detail
rules-menu = Learn more about…
summary-shoe =
    { $decks ->
        [one] { $decks } deck
       *[other] { $decks } decks
    }, shuffled { $penetration ->
        [0] after every round
       *[other] once { $dealt } is dealt
    }
summary-payout = Blackjack pays { blackjack-pays }
summary-soft-17 =
    Dealer { $dealer_hits_soft_17 ->
        [yes] hits
       *[no] stands on
    } soft 17
summary-peek =
    { $dealer_peeks ->
        [yes] Dealer peeks for blackjack
       *[no] No peek: a dealer blackjack takes doubles and splits too
    }
summary-double =
    Double on { $double_on ->
        [any] any two cards
       *[other]
            { $double_on }{ $double_with_ace ->
                [yes] {" "}(an ace counts as 1 here, so ace and 9 is 10)
               *[no] {""}
            }
    }{ $double_with_ace ->
        [yes] {""}
       *[no] {" "}with no ace
    }{ $double_for_less ->
        [yes] , for any amount up to the bet
       *[no] {""}
    }{ $max_hands ->
        [1] {""}
       *[other]
            , { $double_after_split ->
                [yes] also
               *[no] not
            } after a split
    }
summary-split =
    { $max_hands ->
        [1] No splitting
       *[other]
            Split equal { $split_by ->
                [rank] ranks
               *[value] values
            }, up to { $max_hands } hands
    }
summary-aces =
    Split aces { $hit_split_aces ->
        [yes] play on
       *[no] get one card each
    }{ $max_hands ->
        [2] {""}
       *[other]
            { $resplit_aces ->
                [yes] , and may be resplit
               *[no] , with no resplit
            }
    }
summary-insurance =
    { $insurance ->
        [none] No insurance
       *[other]
            Insurance costs { $insurance ->
                [full] the full bet
               *[half] half the bet
            }, { $insure_blackjack ->
                [yes] also
               *[no] not
            } on a blackjack
    }
summary-surrender =
    { $surrender ->
        [yes] Late surrender
       *[no] No surrender
    }
summary-face-down = Your first two cards are face down; a double or a split turns the hand up
summary-max-cards = A hand ends at { $max_cards } cards

## Topics

topic-overview = Overview
topic-goal = The goal
    .text =
        You play against the dealer, not against the other seats. Finish with a higher total than the dealer, without going over 21, and you win as much as you bet.

        Go over 21 and you **bust**: you lose, even if the dealer busts later. Equal totals are a **push**, and your bet comes back.

        Everyone at the table acts at the same time.{ $cards_face_down ->
            [yes] {" "}Your first two cards are face down: press **My hand** to see and play them. A double or a split turns your hand up for everyone, as does a bust or a blackjack.
           *[no] {""}
        }
topic-cards = Card values
    .text =
        - 2 to 10 count their number.
        - Jack, queen and king count 10.
        - An ace counts 11, unless that would bust the hand. Then it counts 1.

        A hand with an ace counted as 11 is **soft**: one more card cannot bust it. Suits do not matter.
topic-hit-stand = Hit and stand
    .text =
        Press **Hit** to take another card, as often as you like. Press **Stand** to keep the total you have.

        A hand ends by itself at 21 or over{ $card_limit ->
            [0] {""}
           *[other] , or when it holds { $card_limit } cards
        }. If the countdown runs out, you stand.
topic-double = Double
    .text =
        Add a second stake { $double_for_less ->
            [yes] of any whole amount up to your bet
           *[no] equal to your bet
        }, take exactly one more card, and the hand ends.

        You may double on { $double_on ->
            [any] any two cards
           *[other] two cards that total { $double_on }
        }{ $double_with_ace ->
            [yes]
                { $double_on ->
                    [any] {""}
                   *[other] . An ace counts as 1 in that total, so an ace and a 9 make 10
                }
           *[no] , as long as neither is an ace
        }.{ $max_hands ->
            [1] {""}
           *[other]
                {" "}You { $double_after_split ->
                    [yes] may also
                   *[no] may not
                } double after a split.
        }
topic-split = Split
    .text =
        { $max_hands ->
            [1] This game has no splitting. A pair is played like any other hand.
           *[other]
                Two cards of equal { $split_by ->
                    [rank] rank (two queens, but not a 10 and a queen)
                   *[value] value (even a 10 and a queen)
                } can become two hands, for a second stake equal to your bet. You play the first to its end, then the next.

                { $max_hands ->
                    [2] You may split only once.
                   *[other]
                        You may split again, up to { $max_hands } hands, { $resplit_aces ->
                            [yes] aces included.
                           *[no] but not aces.
                        }
                } { $hit_split_aces ->
                    [yes] A split ace plays like any other split hand.
                   *[no] A split ace gets just one more card.
                } 21 after a split is not a blackjack.
        }
topic-insurance = Insurance
    .text =
        { $insurance ->
            [none] This game offers no insurance.
           *[other]
                When the dealer shows an ace, you may bet that the hole card makes a blackjack. It costs { $insurance ->
                    [full] as much as your bet
                   *[half] half your bet
                } and pays 2:1, which is twice its cost. It never covers a double or a split.

                { $dealer_peeks ->
                    [yes] The dealer then peeks, so it is settled before anyone plays.
                   *[no] The dealer does not peek, so you play on, and it is settled when the hole card is turned.
                } { $insure_blackjack ->
                    [yes] You may also insure a blackjack of your own.
                   *[no] It is not offered when you hold a blackjack.
                }

                From a full shoe it loses chips in the long run.
        }
topic-surrender = Surrender
    .text =
        { $surrender ->
            [yes] As your first move, once the dealer has peeked, you may give up the hand and get half your bet back. You cannot after a hit or a split.
           *[no] This game has no surrender, so every hand is played out. Where it is offered, you give up a bad hand and get half your bet back.
        }
topic-dealer = The dealer
    .text =
        The dealer has one card up and one down, the **hole card**. { $dealer_peeks ->
            [yes] With an ace or a ten-value card up, the dealer peeks, and a blackjack ends the round at once.
           *[no] The dealer does not peek, so a blackjack shows only at the end, and takes doubles and splits too.
        }

        When everyone has played, the dealer turns the hole card and draws to 17 or more, { $dealer_hits_soft_17 ->
            [yes] hitting
           *[no] standing on
        } a soft 17. The dealer makes no choices, and draws nothing if every hand is bust, surrendered or a blackjack{ $charlie ->
            [0] {""}
           *[other] , or holds { $charlie } cards
        }.
topic-payouts = Payouts
    .text =
        - A win pays as much as you bet.
        - A **blackjack**, an ace and any ten-value card as your first two, pays { blackjack-pays }. It beats every other 21.
        - A push returns your stake. Two blackjacks push.{ $charlie ->
            [0] {""}
           *[other] {"\u000A"}- A **Charlie**, { $charlie } cards without busting, wins as much as you bet against all but a dealer blackjack.
        }{ $insurance ->
            [none] {""}
           *[other] {"\u000A"}- Insurance pays 2:1, which is twice its cost.
        }{ $surrender ->
            [yes] {"\u000A"}- Surrender returns half your bet.
           *[no] {""}
        }

        Nothing is ever rounded.
topic-shoe = The shoe
    .text =
        Cards come from { $decks ->
            [one] one deck
           *[other] { $decks } decks
        }, { $size } cards in all. { $penetration ->
            [0] They are shuffled after every round.
           *[other] The shoe carries over between rounds, and is shuffled once { $cut } cards ({ $dealt }) have been dealt.
        } The table says when it has been.

        The order comes from the operating system's randomness, and nobody's bets or results change it. If the shoe runs out within a round, the discards are shuffled into a new one. `/history` shows every card of any round.
topic-glossary = Glossary
    .text =
        - **Blackjack**, or natural: an ace and a ten-value card as the two dealt.
        - **Bust**: over 21.
        - **Hard**: a total with no ace counted as 11.
        - **Hole card**: the dealer's face-down card.
        - **House edge**: the share of your first bet that you lose on average.
        - **Peek**: the dealer's early check for a blackjack.
        - **Push**: a tie.
        - **Shoe**: the cards still to be dealt.
        - **Soft**: a total with an ace counted as 11.
        - **Up card**: the dealer's face-up card.
topic-compare = Rule sets side by side
    .text = Each ends with the same example: you bet { $chips }, hold 19 and insure, and the dealer has blackjack.

example = Example
example-elsewhere = Example, under rules that allow it
example-insurance = This only shows how insurance pays. The best play is to turn it down.
example-deal = A player bets { $chips } and gets { $hand }. The dealer shows { $up }.
example-player = The player
example-dealer = The dealer ends with { $hand } **{ $total }**.
example-shoe =
    That took { $used } cards from a full shoe and leaves { $left }, so { $shuffles ->
        [yes] a shuffle comes next.
       *[no] the next round carries on from there.
    }
example-compare = In the example: **{ $net }**

summary-charlie = { $charlie } cards without busting win at once (Charlie)
