"""What a seat wins, from its cards and moves alone. It shares no code with the bot."""

_POINTS = dict(zip("A23456789TJQK", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10], strict=True))


def total(cards):
    low = sum(_POINTS[card[0]] for card in cards)
    return low + 10 if low <= 11 and any(card[0] == "A" for card in cards) else low


def stakes(rules, bet, moves):
    """Each hand's stake, and the insurance. `moves` holds (hand, move, the amount of a double for less)."""
    hands, insurance = [bet], 0
    for hand, move, for_less in moves:
        if move == "split":
            hands.insert(hand + 1, bet)
        elif move == "double":
            hands[hand] += for_less or bet
        elif move == "insure":
            insurance = bet if rules["insurance"] == "full" else bet // 2
    return hands, insurance


def net(rules, bet, moves, hands, dealer):
    staked, insurance = stakes(rules, bet, moves)
    theirs = total(dealer)
    dealer_natural = theirs == 21 and len(dealer) == 2
    won = 2 * insurance if dealer_natural else -insurance
    if any(move == "surrender" for _, move, _ in moves):
        return won - bet // 2
    if len(hands) == 1 and len(hands[0]) == 2 and total(hands[0]) == 21:
        pays, per = map(int, rules["blackjack_pays"].split(":"))
        return won if dealer_natural else won + bet * pays // per
    for cards, stake in zip(hands, staked, strict=True):
        mine = total(cards)
        if mine <= 21 and not dealer_natural and len(cards) == rules["charlie"]:
            won += stake
        elif mine > 21 or dealer_natural or mine < theirs <= 21:
            won -= stake
        elif mine != theirs:
            won += stake
    return won
