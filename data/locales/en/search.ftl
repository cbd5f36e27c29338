## The words by which a typed question is matched. Nobody reads them. docs/translating.md explains the format.

search-stemmer = english

# Words that say little by themselves. They count only as part of a phrase.
search-small-words =
    a, an, the, i, im, ive, me, my, mine, myself, we, us, our, you, u, ur, your, it, its, he, she, him, his, they, them, their, this, that, these,
    those, there, here, is, are, am, was, were, be, been, being, do, does, did, doing, done, have, has, had, having, will, would, could, should, can,
    may, might, must, what, whats, wat, wut, which, who, why, y, how, hows, when, where, if, of, to, in, into, on, at, for, from, by, with, about, as,
    and, or, but, so, than, then, also, just, even, still, really, actually, exactly, please, pls, plz, help, lol, bro, bruh, wtf, omg, ok, hey, hi,
    like, get, got, getting, gets, make, makes, made, go, goes, going, went, mean, means, meaning, work, works, happen, happens, happened, thing,
    things, stuff, way, any, some, anything, something, there, theres, not, no, only, ever, now, too, very, kinda, want, wanna, need, know, tell, explain,
    say, says, said, use, possible, allowed, able, supposed, one, up, out, off, game, bot, question, let, lets, keep, keeps, all, every, each,
    after, before, more, much, many, other, another, again, back, down, over, same, put, take, see, show, good, new, dont, doesnt, didnt, cant, wont, isnt,
    thats, thanks, guys, man, dude, yet, already, anymore, own, come, came, look, find, think, thought, someone, anyone, per, while, without, between

# Each line gives a word that the phrases use, and then other words that mean the same.
search-synonyms =
    dealer: house, bank, banker, croupier, bot, computer, casino, cpu, ai
    chips: chip, coins, credits, tokens, money, cash, currency, balance, funds, bankroll, gold, wallet
    ace: aces, aa
    21: twentyone
    points: pts
    press: click, tap, push
    picture: face, faces, king, queen, jack, court, royal, royals, paint, k, q, j, kq, qk, jq, kj, qj, kk, qq, jj, letters
    ten: tens, 10s
    hit: draw, drew, drawn, twist, pull, grab, hitting
    stand: stay, stick, stop, stood, hold, pass
    bust: busted, burst, exceed, overshoot
    over: above, past, beyond, exceed
    tie: push, tied, standoff, draw, tying
    same: equal, identical, matching, match, duplicate
    lose: lost, loss, losing, loses, beaten
    win: won, beat, winner, victory
    pay: paid, payout, payment, reward, prize, payoff
    blackjack: bj, natural, blackjacks
    double: dd, x2, 2x, dbl, doubledown
    split: separate, divide, spliting
    total: score, sum, number, count, value
    drop: down, lower, decrease, shrink, shrank, less, smaller, fell, fall, reduce, backwards
    change: switch, swap, turn, became, become, flip, adjust, modify
    bet: wager, stake, betting
    max: maximum, highest, biggest, largest, most, cap, ceiling, limit
    min: minimum, lowest, smallest, least
    not: no, cant, cannot, dont, doesnt, didnt, wont, isnt, wasnt, never, unable, couldnt, arent, without
    disabled: greyed, grayed, grey, gray, locked, unavailable, missing
    friend: friends, buddy, mate, someone, somebody, bestie, homie, brother, sister, girlfriend, gf, boyfriend, pal, member, user, person, cousin
    others: players, people, guy, neighbour, opponents, friends, noob, idiot, else
    give: send, sent, transfer, gift, donate, tip, lend, loan, share, gave
    again: twice, another, second, third, thrice, re, multiple, repeatedly
    instantly: immediately, instant, straight, automatically, auto, suddenly
    end: ended, finish, over
    see: view, show, visible, look, reveal, check, read
    hidden: hide, facedown, covered, invisible, secret, concealed, unknown, upside
    delete: remove, erase, wipe, forget, purge, clear
    data: info, information, account, profile, records, details
    reset: wiped, restart, zeroed, resets
    gone: disappeared, vanished, missing, wiped
    buy: purchase, deposit, bought
    real: actual, irl, true
    better: improve, well, best, optimal, correct, perfect, properly, pro, smart
    many: number, amount, several, multiple, lots
    five: 5, fifth
    six: 6, 7, seven
    three: 3, 4, four, third
    two: 2, both, pair, second
    one: 1, single
    eleven: 11
    seventeen: 17, 17s
    time: seconds, secs, minutes, clock
    slow: late, afk, idle, inactive, away, wait
    leave: quit, exit, left, close, walk
    rules: rule, ruleset, mode, modes, variant, variants, version, variation, style, preset
    different: other, another, custom, alternative, own
    stop: block, ban, lock, prevent, restrict, exclude, quit, limit
    shuffle: reshuffle, mix, reshuffled
    deck: decks, pack, packs, shoe
    chance: chances, odds, probability, likely, percent, percentage, likelihood
    daily: day, today, todays, everyday
    leaderboard: board, ranking, rank, ranked, scoreboard, ladder, lb
    earn: get, gain, collect, obtain, farm, grind, unlock, claim, receive
    count: counting, track, memorise, memorize, remember

# Subjects that no answer covers.
search-elsewhere =
    poker, roulette, slots, slot machine, baccarat, craps, dice, chess, uno, bingo, lottery, coinflip, coin flip, rummy, solitaire, holdem, flush,
    full house, minecraft, fortnite, valorant, roblox, football, soccer, sports, horse, music, song, playlist, weather, joke, meme, recipe, pizza,
    nickname, avatar, nitro, emoji, voice, mute, microphone, password, invite, prefix, homework, movie, anime, rob, steal, fishing, pet, marry, trivia,
    giveaway, translate, dark mode, profile picture, xp, birthday, stocks, reminder, poll, ticket, welcome message, channel, car, graphics, phone number, hello, morning, coffee, calories, walkthrough, netflix, series

## Each question's phrases. A phrase matches when all of its words were typed, in any order.

terms-goal = how play, how win, how blackjack work, how game work, goal, aim, objective, object game, point game, basics, beginner, newbie, never played, first time, im new, new here, eli5, zero idea, trying achieve, who wins round, tutorial, instructions, how start, get started, rules, basic rules, explain game, explain rules, explain blackjack, what supposed do, win dealer, closer 21, who win, teach play, no idea, no clue, win condition, play blackjack, start game, trying do
terms-card-values = suit difference, card worth, card value, worth, picture, picture worth, picture total, picture ten, picture points, picture higher, picture mean, card points, suit, suit matter, hearts, spades, clubs, diamonds, card colour, card color, red black, add cards, add up, total calculated, card count as, joker, each card
terms-ace = ace, ace one, ace eleven, one eleven, ace worth, ace total, ace change, ace high, ace low, ace choose, ace points, total drop, total change, hand drop, hit drop, went down, went from, had now card, a card worth, what a counts, two aces 12, 12 22, points drop, two totals, total wrong, ace drop
terms-soft-hand = soft, hard, soft hand, hard hand, soft hard, soft total, hard total, soft mean, hard mean, what soft, says soft, soft difference, stiff
terms-hit-stand = hit, stand, hit stand, hit mean, stand mean, hit button, stand button, another card, more cards, extra card, hit card, take card, press stand, press hit, many hit, many times hit, max cards, many cards hit, buttons, keep cards, keep hand, end turn, enough cards, stop cards, hit limit, ask card, happy hand
terms-bust = over twenty one, bust, over 21, more than 21, higher than 21, go over, went over, both bust, both over, dealer bust, dealer bust lose, dealer over lose, dealer over too, dealer also bust, 22, 23, 24, 25, 26, too high, too many, bust mean, blew up, blow, too many cards lose
terms-tie = tie, push, same total, same dealer, same hand, both same, both blackjack, both 20, both 19, both 18, bet back, bet returned, nobody win, who win tie, draw dealer, broke even, neither, tie mean, not win not lose, dealer win tie, tie lose, both blackjack dealer
terms-blackjack = blackjack pay, what blackjack, blackjack mean, natural, 3:2, 6:5, 7:5, 3 to 2, 6 to 5, 1.5, 1.5x, pay, ace picture, ace ten, ace ten pay, blackjack bonus, blackjack extra, blackjack much, 21 two cards, 21 first cards, pay extra, pay more, count as blackjack, win more than bet, blackjack win much, cards make blackjack, dealt 21, 21 right away, 21 bonus, 21 first two, 150, 3 2, ace ten count, any ten ace
terms-twenty-one = 21, 21 lose, 21 tie, 21 not win, 21 not blackjack, 21 three cards, 21 blackjack, 21 blackjack difference, 21 same blackjack, 21 dealer win, 21 dealer blackjack, 21 still lose, both 21, 21 not pay, 21 not bonus, 21 always win, 21 automatic win, 21 vs blackjack, 21 only pay, 777, twenty one, twenty one lose
terms-dealer-draws = dealer, dealer take card, dealer took, dealer hit, dealer stand, dealer hit when, dealer stand when, dealer rules, dealer 16, dealer keep hit, dealer cards, dealer another card, dealer decide, dealer choose, dealer choice, dealer play, dealer logic, dealer ahead, dealer hit already win, dealer must, dealer until, dealer turn, dealer strategy, dealer not hit, dealer stand seventeen, dealer behaviour, dealer see my hand
terms-soft-17 = soft seventeen, dealer soft seventeen, dealer soft, h17, s17, dealer ace 6, dealer ace six, dealer hit seventeen, dealer seventeen ace, seventeen, dealer a6, dealer had seventeen hit, seventeen another card, dealer stand all seventeen, stand all seventeen, seventeen ace, seventeen ace another, seventeen ace hit
terms-peek = peek, round end instantly, end instantly, lose instantly, end before, lose before, round end, hand end, game end instantly, not chance play, not get play, not get turn, not even play, before move, before turn, before play, before press, before anything, dealer blackjack, dealer check, dealer blackjack instantly, dealer see blackjack, hole card, no hole, enhc, skipped turn, lose without, dealer blackjack double lose, dealer look hidden, dealer blackjack start, not move, check blackjack, check blackjack start, not my turn
terms-double = double, double down, double mean, when double, not double, double disabled, double button, double one card, double bet, double less, double any, double after hit, double eleven, double three cards, raise bet mid, increase bet after cards, double ace, twice bet, bet second time one card
terms-double-after-split = double split, double after split, das, ndas, double split hand, not double split, double disabled split, double split each, double split button, split pair double, double split two hands, double after split hands
terms-split = split free, split, split mean, what split, split button, split pair, pair, same cards, two same cards, same two hands, split cost, how split, split two hands, not split, split disabled, 8s, eights, break pair, pair two hands, suddenly two hands, hand became two, why two hands
terms-split-tens = split picture, split ten, split ten picture, split 20, split different, split same value, split same rank, split rank, split value, picture pair, ten picture pair, not split picture, split unlike, split mixed, split 10, pair rank value, split must same, splittable, mixed ten
terms-split-aces = split ace, two aces, pair ace, split ace one card, split ace hit, split ace blackjack, split ace 21, resplit ace, split ace again, split ace not hit, split ace ten, rsa, split ace picture, 21 after split, blackjack after split, one card each ace, split two aces, ace each one card
terms-resplit = split fourth, split twice round, resplit, split again, many split, many times split, often split, max split, split max hands, max hands, split three, split more than once, split after split, keep split, another pair split, many hands split, split same again, split forever, split times, split once
terms-insurance = insurance, insure, insurance worth, take insurance, insurance pay, insurance cost, dealer ace, dealer shows ace, dealer ace bet, dealer ace asks, dealer ace offer, protect dealer blackjack, 2:1, side bet dealer ace, bet dealer blackjack, insurance scam, insurance lose, insurance good
terms-even-money = even money, evenmoney, insure blackjack, insurance my blackjack, insurance have blackjack, blackjack dealer ace, guaranteed, guaranteed pay, sure win, 1:1, 1:1 blackjack, lock blackjack, lock win, blackjack pay early, safe pay blackjack, secure blackjack, cash blackjack, insurance own blackjack, evens, evens blackjack, sure win blackjack, risk push blackjack
terms-surrender = surrender, give up, fold, forfeit, half back, half bet back, lose half, half, bad hand, terrible hand, abandon hand, concede, bail, throw hand, quit hand, back out, ff, resign, trash hand, late surrender, cut losses, drop hand half
terms-charlie = charlie, five cards, six cards, five cards win, five card trick, five cards not bust, many cards win, many cards not bust, many cards bonus, five cards lose, five card rule, five under 21, number cards win, bunch cards, loads cards, lots cards win, many cards under, win number cards
terms-decks = deck, many deck, shuffle, when shuffle, often shuffle, shoe, new shoe, penetration, cut card, one deck, same card twice, duplicate card, many cards deck, cards run out, until shuffle, shuffle every, infinite deck, 52, deck reset, fresh deck, two same card suit, cards put back, same card twice round, twice one round, picture hearts twice, picture spades twice, shuffle after round
terms-counting = counting, count cards, card counter, hi lo, hilo, true count, running count, count allowed, count deck, track cards, remember cards, count banned, count work, rain man, count advantage, count high cards, cards already played, countable, track ten, track gone
terms-house-edge = chance, edge, house edge, rtp, advantage, chance win, win rate, often win, long run, long term, expected value, ev, expected lose, return player, profitable, profit, average lose, dealer advantage, 50 50, beatable, favour, favor, statistically, math, come out ahead
terms-fair = rigged, rig, fair, unfair, cheat, cheater, dealer cheat, scam, fixed, random, rng, legit, sus, fake, manipulate, biased, scripted, dealer always, dealer always win, dealer always 21, dealer always blackjack, trust, honest, stacked, bs, bullshit, shuffle random, coincidence, suspicious, lucky dealer, bet big lose, programmed, dealer 21 every, dealer many blackjack, dealer perfect, magically, fix deck, dealer too lucky
terms-best-play = right move, better, get better, play better, better move, strategy, basic strategy, chart, cheat sheet, tips, advice, hint, practice, practise, train, trainer, coach, learn, win more, stop lose, lose less, suck, bad at, when hit stand, what should do, know when hit, which move, mistakes fewer, drill, git gud, tricks, know better move
terms-other-players = made them lose, my hit them, others, against others, against each other, other players, others move, others affect, others hit, others bad, took my card, stole card, dealer bust card, pvp, compete, versus, against dealer, table players, seat matter, third base, others fault, ruin, hurt, team, win others, others lose, seat order, friend both win, win others table
terms-side-bets = side bet, sidebet, perfect pairs, 21+3, lucky ladies, jackpot, progressive, bonus bet, extra bet, many hands, play two hands, play three hands, bet two hands, hands at once, hands same time, more than one hand, multi hand, multihand, two seats, many seats, spots, boxes, bet behind, bet pair, additional bet, other bets, simultaneously
terms-limits = bet, max bet, min bet, bet limit, limits, table limit, much bet, bet size, bet amount, all in, bet everything, bet all, bet range, bet too high, bet too low, not bet more, bet more, bet less, bet higher, change bet, bet million, min, max, high roller, bet refused, bet rejected, bet one chips, stakes, accept bet, put one hand, 50k, 100k, 10k
terms-timer = timer, timeout, timed out, time limit, how long, much time, many seconds, time, countdown, slow, time run out, too long, time decide, time move, time bet, stand instantly, stood for me, not press time, not respond, long turn, think time, too fast, deadline, played for me, hurry, ran out time, forever, others slow, too slow, skipped slow, slow press
terms-leave = up seat, leave, disconnect, dc, connection, internet, wifi, offline, crash, bot restart, restart, reboot, bot down, leave mid, leave hand, leave table, leave bet, close discord, close app, phone died, battery, lag, rage quit, have to go, gotta go, power, outage, leave middle, log off, get up table, wifi died, get up seat, mid hand chips, wifi mid
terms-face-down = face down, hidden, cards hidden, not see cards, not see hand, where cards, where my hand, see my cards, my hand, my hand button, cards back, question marks, cards not showing, blank cards, cards private, cards flipped, not see others cards, cards turned, cards missing, not see total, see dealt, not see own, blind, nothing showing
terms-rule-sets = different rules, change rules, ruleset, rule sets, variant, modes, house rules, custom rules, european, vegas, strip, atlantic, greek, pitch, spanish, pontoon, choose rules, pick rules, play single deck, different blackjack, different game type, types blackjack, set rules, switch single deck, different table rules, rules available
terms-free-chips = broke, bankrupt, out of chips, no chips, zero chips, 0 chips, more chips, free chips, earn chips, need chips, run out chips, ran out chips, freebie, claim, lose all chips, lose everything, daily, daily chips, daily reward, daily bonus, top up, topup, refill, rebuy, reload, not enough chips, not afford, chips empty, poor, bailout, allowance, free, nothing left, chips left, skint
terms-real-money = real money, real chips, buy chips, buy, cash out, cashout, withdraw, redeem, paypal, crypto, bitcoin, credit card, dollars, euros, usd, sell chips, chips worth, convert chips, exchange chips, real gambling, real prizes, pay chips, microtransactions, pay to win, cost money, play money, fake money, chips nitro, robux, bank account, free play, spend money, chips value
terms-give = give chips, give friend, gift, transfer, donate, send, lend, borrow, trade chips, chips friend, pay friend, gift limit, give command, tip friend, share chips, give others, friend broke, give max, not give, alt
terms-points = points, earn points, points for, points work, points leaderboard, leaderboard, climb leaderboard, goals, daily goals, weekly points, points chips difference, quests, missions, tasks, top leaderboard, more points, points system, weekly leaderboard, not points
terms-skill = skill, skill leaderboard, skill total, skill rating, accuracy, rating, elo, mmr, skill calculated, decisions, graded, grade, mistakes leaderboard, better player, measure, skill percent, skill luck, how good am, hint leaderboard, judged, rated, better play leaderboard, hint skill, skill drop, quality moves, grade moves
terms-badges = badge, achievement, trophy, medal, awards, unlock, milestones, collectibles, icons, emblem, earn badge, accolades, icon name
terms-season = season, reset, chips reset, chips gone, new season, season end, back to 1000, back 1,000, back starting, starting chips again, wipe, leaderboard reset, progress gone, where chips go, overnight, start over, chips yesterday, everyone chips, monthly reset, chips month, lose chips not play, long season, season last, back starting amount, set back, everyone same chips, vanish overnight
terms-tournament = tournament, tourney, tourny, competition, join tournament, buy in, buyin, bracket, heats, final, prize pool, event, contest, championship, knockout, elimination, sign up, tournament chips, tournament pay, entry fee, qualify, tournament win, cup, tournament own chips
terms-challenge = challenge, daily challenge, puzzle, daily puzzle, quiz, daily quiz, ten hands, 10 hands, daily hands, hand of the day, wordle, squares, green red, challenge daily points, daily test, challenge reset, same hands everyone, challenge again, one attempt, once day puzzle, challenge same cards
terms-break = break, take break, self exclude, exclusion, addicted, addiction, gambling problem, stop myself, stop me, stop playing, stop gambling, play too much, too much time, pause, cool off, cooldown myself, timeout myself, time off, not stop, responsible, self control, detox, hooked, stop betting, self ban, lock out, obsessed, not let me bet, stop me bet, lock me
terms-privacy = bot forget, privacy, data, delete data, gdpr, export, download data, stored, store, personal, delete me, delete stats, delete history, collect data, know about me, track me, save about me, see data, opt out, read messages, logs, copy data, delete everything, keep about me, forget me, download copy, copy everything, have on me
terms-why-lost = why lose, why lose that, why lose hand, why lose round, how lose, how lose that, lose last, lose just, explain last round, explain last hand, what happened, what went wrong, thought won, why dealer win, how dealer win, why not win, last round
terms-bad-run = keep lose, always lose, lose row, lose streak, lose every, lose all time, lose much, lose again, not win anything, never win, bad luck, unlucky, cursed, bad run, cold streak, lose straight, lose nonstop, constantly lose, tilted
terms-daily = daily reset, streak, my streak, lose my streak, daily streak, streak end, streak broke, streak gone, streak reset, streak bonus, next daily, when daily, daily again, daily cooldown, daily time, miss day, claim again, midnight, daily refresh, daily timezone
terms-champion = champion, champ, week, week end, last week, who win week, win week, weekly winner, weekly champion, weekly reset, weekly title, crown, champion role, become champion, reigning
terms-friends = play friend, play friends, friend join, invite, invite friend, play together, multiplayer, same table friend, 1v1, duel, challenge friend, against friend, join table, join friend, two player, head to head, squad, coop
terms-set-up = set up, setup, configure, config, admin, owner, scoreboard, start tournament, host, host tournament, create tournament, make tournament, run tournament, schedule, enable, game night, set season, start season, my server, settings, organise, organize
