language-name = English

number = { $value }
percent-0 = { NUMBER($value, maximumFractionDigits: 0) }%
percent-1 = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
percent-2 = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }%
percent-4 = { NUMBER($value, minimumFractionDigits: 4, maximumFractionDigits: 4) }%

# Other messages use this for "250 chips". Their own $chips fills it in.
chips =
    { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }

## Players may also type these names, so they hold no comma.

preset-strip = Las Vegas Strip
preset-single-deck = Single Deck
preset-pitch = Face-Down Pitch
preset-greek = Greek

## What players may type, separated by commas. Letter case and accents do not matter.
## Every language's words are taken everywhere, and the member's own go first.
## A word of a moment may be a phrase of up to four words, and one of a hand a phrase of two.

amount-all = all, all in, allin, everything
amount-half = half
amount-min = min, minimum
amount-max = max, maximum
amount-chips = chips, chip
amount-thousand = k, thousand
amount-million = m, million
# A million in English, and a thousand in Spanish and Portuguese. Such a word is refused.
amount-unclear = mil
amount-one = a, one
rule-value-true = yes
rule-value-false = no
hand-word-A = a, ace, 1
hand-word-2 = 2, two, deuce
hand-word-3 = 3, three
hand-word-4 = 4, four
hand-word-5 = 5, five
hand-word-6 = 6, six
hand-word-7 = 7, seven
hand-word-8 = 8, eight
hand-word-9 = 9, nine
hand-word-T = 10, t, ten
hand-word-J = j, jack
hand-word-Q = q, queen
hand-word-K = k, king, face, picture
hand-word-11 = eleven
hand-word-12 = twelve
hand-word-13 = thirteen
hand-word-14 = fourteen
hand-word-15 = fifteen
hand-word-16 = sixteen
hand-word-17 = seventeen
hand-word-18 = eighteen
hand-word-19 = nineteen
hand-word-20 = twenty
# These are the endings that make a card's name plural, as in 8s, eights and sixes.
hand-word-plural = s, es
hand-word-soft = soft
hand-word-hard = hard
hand-word-pair = pair, pairs, pocket
hand-word-against = against, vs, v, versus, dealer, dealers, house
hand-word-mine = i, ive, im, my, me
hand-word-aces = aces
hand-word-queens = queens
hand-word-on = on, into, facing
hand-word-asking = do, does, what, whats, with, down, or, to, is, it, move, play, when, if, have, has, got, shows, showing, show, up, upcard, hold, holding, how, would, you, really, please, help, hand, be, for, at, take, another, now, are, than, then, that, this, there
hand-word-and = and, plus
hand-word-advice = should, shud, shld, best, better, good, bad, smart, dumb, stupid, wise, right, correct, ok, okay, ever, always, advice
hand-word-move = hit, hitting, stand, standing, stay, stick, twist, double, doubling, surrender
hand-word-split = split, splitting
hand-word-story = why, y, can, may, allowed, cant, cannot, able, possible, let, did, didnt, happens, happen, mean, means, count, counts, won, win, wins, lost, lose, loses, beat, beats, bust, busted, tie, tied, push, pay, pays, paid, payout, rigged, times, chips, bet, decks, seconds, players, rounds, insurance, insure, blackjack, charlie, after, again, hits, stands, draws, drew, stops, only, points, odds, chance, chances
hand-word-filler = of, an, card, cards, the, spades, hearts, diamonds, clubs, total
moment-today = today
moment-tonight = tonight
moment-tomorrow = tomorrow, tmrw, tmr
moment-day-after = overmorrow
moment-am = am
moment-morning = morning, in the morning
moment-pm = pm, afternoon, in the afternoon
moment-evening = evening, night, in the evening
moment-noon = noon, midday
moment-midnight = midnight
# These follow an hour, as in 20h and in 8 thirty.
moment-hour = h, hrs
moment-half = thirty
moment-next = next
moment-every = every, each
# The first word of these two is also shown in a suggestion.
moment-daily = daily, every day, everyday, each day
moment-weekly = weekly, every week, each week
moment-filler = on, the, this, of, st, nd, rd, th, t, oclock
# The ending of a weekday that comes again, as in Saturdays.
moment-plural = s
# The words around a zone that follows a time, as in 8pm London time.
moment-zone = time, timezone
moment-at = at
# Everyday names of countries, by their ISO codes, and of time zones, by their names. Babel has the official ones.
country-names =
    GB: UK, U.K., Britain, Great Britain, England, Scotland, Wales, Northern Ireland
    US: US, U.S., USA, U.S.A., America, United States of America
    AE: UAE
    CD: Congo, DRC
    CG: Congo
    CZ: Czech Republic
    KR: Korea
    MM: Myanmar, Burma
    NL: Holland, the Netherlands
    CI: Ivory Coast
    TR: Turkey, Türkiye
duration-second = s, sec, secs, second, seconds
duration-minute = min, mins, minute, minutes
duration-hour = h, hr, hrs, hour, hours
duration-day = d, day, days
duration-week = w, wk, wks, week, weeks
duration-month = mo, month, months
duration-year = y, yr, yrs, year, years
duration-ambiguous = m
duration-filler = a, an, for, in, one
duration-and = and
duration-2 = two
duration-3 = three
duration-4 = four
duration-5 = five
duration-6 = six
duration-7 = seven
duration-8 = eight
duration-9 = nine
duration-10 = ten
duration-11 = eleven
duration-12 = twelve
duration-14 = fourteen
duration-30 = thirty
duration-half = half
duration-15 = fifteen

# Suggested by /break. Each must be a duration made of the words above.
duration-examples = 1 hour, 12 hours, 1 day, 3 days, 1 week, 1 month, 6 months, 1 year
# Suggested for the start of a tournament.
moment-examples = 20:00, tomorrow 20:00, Friday 20:00, Saturday 20:00, Sunday 20:00

button-previous = ‹ Back
button-next = Next ›
button-cancel = Cancel
page-number = Page { $page }
cancelled = Cancelled. Anything that you had already confirmed still stands.
answer-below = Done. The answer is below.
already-done = That was already done, and counts once.
unexpected-error = Something went wrong on our side, and it has been logged. No chip is lost. Check the table or `/balance`, then try again. If you report this, give the code `{ $code }`.
deleted-player = Deleted player
whole-server = the whole server
link-privacy = Privacy policy
link-support = Report a problem

demo-topic = Press Bet to play, or type /help
