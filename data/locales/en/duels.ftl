## The public message

duel-title = ⚔️ Duel · { $rules }
duel-invitation = ⚔️ **{ $name }** challenges { $rival } to a duel.
duel-open-invitation = ⚔️ **{ $name }** challenges anyone to a duel. The first to accept plays.
duel-about = Both play the same { $hands } hands in private, each in their own time, from 1,000 🔶. The larger stack wins.
duel-stake = 💰 Each stakes **{ chips }**, and the winner takes both.
duel-lapses = ⏰ The invitation lapses on { $date }.
duel-is-on = **{ $name }** and **{ $rival }** have until { $date } to play their hands. Nothing is shown until the duel is over.
duel-declined = The invitation was declined.
duel-lapsed = Nobody accepted the invitation in time.
duel-withdrawn = The invitation was withdrawn.
duel-called-off = The duel was called off.
duel-unplayed = Neither player finished in time, so nobody wins.
duel-stakes-back = Every stake has gone back.
duel-tied = 🤝 A tie
duel-won = 🏆 { $name } wins
duel-walkover = { duel-won }
    .why = { $name } did not finish in time.
duel-forfeit = { duel-won }
    .why = { $name } is out of the duel.
duel-stake-won = 💰 { $name } gains **{ chips }**.
duel-score = ⚔️ Duels so far: { $name } **{ $won }–{ $lost }** { $rival }
duel-decided = Hand { $number } decided it
duel-comparison = The duel, hand by hand
duel-hand = **Hand { $number }**
duel-not-played = not played
duel-no-hands = There are no hands to show.
duel-rules = Each hand has a shuffle of its own, which is the same for both players. Bets are 25 to 500 🔶, and these chips never reach your balance. With under 25 left, you have finished. A player who finishes in time beats one who does not.
button-accept-duel =
    { $chips ->
        [0] Accept
       *[other] Accept for { $chips }
    }
button-decline-duel = Decline
button-rematch =
    { $chips ->
        [0] Rematch
       *[other] Rematch for { $chips }
    }
button-compare = Compare

## A player's own hands

duel-hand-title = ⚔️ Duel · Hand { $hand } of { $hands }
duel-own-stack = Your stack: { $chips } 🔶
duel-footer = { $rules } · Bets { $least } to { $most }
duel-begin = You are playing **{ $rival }**, and have until { $date }. Choose your first bet.
duel-begin-early = Your invitation is being posted here. You can play now, but after your first bet you cannot withdraw. Once it is accepted, you have 48 hours to finish.
duel-bet-next = Hands left: { $count }. **Bet** repeats your last bet.
duel-finished = You have finished. The result is posted once **{ $rival }** has too, or on { $date }.
duel-finished-early = You have finished. The result is posted once someone has accepted and played.
duel-you-declined = You have declined. They cannot invite you again for a day.

## A member's duels

button-duels = Duels
button-invitations-off = Turn invitations off
button-invitations-on = Turn invitations on
duels-title = Your open duels
duels-none = You have none. `/duel` starts one.
duels-are-off = Nobody can invite you to a duel. To change that later, press **Duels** in `/stats`.
duels-invited = **{ $rival }** has invited you, until { $date }.
duels-sent = You have invited { $rival }, until { $date }.
duels-open = You have invited anyone, until { $date }.
duels-playing = You have until { $date } to finish against **{ $rival }**.
duels-finished = You have finished, and **{ $rival }** has until { $date }.
stats-duels = ⚔️ Duels: **{ $won }** won · { $lost } lost · { $tied } tied
stats-duels-against = Against you: **{ $won }** won · { $lost } lost · { $tied } tied
entry-duel-stake = stake in a duel
entry-duel-return = duel stake returned
entry-duel-won = both stakes of a duel
economy-duels = Members won { chips } from each other in duels.

## Refusals

refused-duel-with-self = You cannot duel yourself. Name another member, or nobody.
refused-duel-unavailable = That member cannot be invited to this duel.
refused-duel-exists = You two already have a duel. It must end before the next begins.
refused-duel-too-many = You have { $count } invitations out, which is the most. Wait for an answer, or withdraw one in which you have not yet bet.
refused-duel-too-soon = Your last such invitation was not accepted. You can send another { $when }.
refused-duel-rules-off = Players may not choose the rules in this server. Leave out `rules` to play { $rules }.
refused-duel-over = That duel is over, or its time has run out.
refused-duel-taken = Someone else has accepted that duel. `/duel` starts one of your own.
refused-duel-not-yours = That duel is between other members. `/duel` starts one of your own.
refused-duel-begun = The duel has begun, so you can no longer withdraw.
refused-duel-gifts-off = A stake counts as a gift, and gifts are off in this server. You can still duel with no stake.
refused-duel-too-new = Your Discord account must be { $count } days old to stake chips on a duel. It will be old enough { $when }.
refused-duel-unaffordable = The stake is { chips }, and you have { $balance } in hand.
refused-duel-above-cap = A stake counts towards the { $limit } that you may give, and receive, in a day. You have room for { $chips } more, and a new day starts { $when }.
refused-duel-near-reset = Every balance is reset on { $date }, and this duel could still be open then. Until then, duel with no stake.
refused-duel-rival-gone = Your rival is no longer on record. `/duel` starts a new duel.
refused-duel-not-settled = The hands are shown only once the duel has a result.
refused-in-duel = You have made or accepted a duel that is still open. Try again once it has ended. **Duels** in `/stats` lists it.
