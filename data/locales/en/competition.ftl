## The scoreboard

scoreboard-title = 📊 Scoreboard · { $week }
scoreboard-race = The week ends { $when }. Its champion has the most points among those who play { $count } rounds.
scoreboard-how = ⭐ Goals in `/daily`, right answers in `/challenge` and tournaments give points. { $days ->
        [all] This week, every day counts.
       *[best] Your best five days count.
    }
scoreboard-champions =
    { $count ->
        [one] 👑 Reigning champion: { $names }
       *[other] 👑 Reigning champions: { $names }
    }
scoreboard-points = ⭐ Points this week
    .empty = Nobody has any yet.
scoreboard-skill = 🎯 Skill this week
    .empty = Nobody has made { $count } decisions yet.
scoreboard-chips = 💰 Chips
    .empty = Nobody is on this board yet.
scoreboard-events = What is on
scoreboard-challenge-untried = 🧩 Today's challenge closes { $when }. Nobody has finished it yet.
scoreboard-challenge = 🧩 Today's challenge closes { $when }. { $count ->
        [one] One member has finished, with { $best }/{ $hands }.
       *[other] { $count } have finished, and the best score is { $best }/{ $hands }.
    }
scoreboard-tournament = 🏆 The next tournament is on { $date }, in { $channel }. Entrants: { $count }.
scoreboard-tournament-playing = 🏆 A tournament is being played in { $channel }.
scoreboard-footer = Skill measures what a player's mistakes cost, so lower is better. /leaderboard has every board.
button-my-rank = My rank
button-scoreboard-challenge = Challenge
button-play = Play
button-join-next =
    { $chips ->
        [0] Join the tournament
       *[other] Join the tournament for { chips }
    }
own-ranks-title = Your ranks
own-ranks-short = Rounds that you have played this week: **{ $rounds }**. A champion needs { $count }.
own-ranks-kept-out = You cannot win this week, because a ban that you made stood in it and no admin has confirmed it.
own-ranks-eligible = You have played **{ $rounds }** rounds this week. A champion needs { $count }, so you have enough.
own-points = ⭐ Today you can add up to **{ $count }** to your week's points, with { $ways ->
        [goals] the goals in `/daily`
        [challenge] right answers in `/challenge`
       *[both] the goals in `/daily` and right answers in `/challenge`
    }.
own-points-to-beat = Only your best five days count, so today must first pass { $count }.
own-points-none = ⭐ Today's goals and challenge can add no more to your week's points. Only a tournament could.
season-has-no-date = 🏁 Season { $season } has no end date.
season-date-resets = 🏁 Season { $season } ends on { $date }. Every balance then returns to { chips }.
season-date-keeps = 🏁 Season { $season } ends on { $date }. Everyone keeps their chips.
chips-reset-on = 🏁 Every balance returns to { chips } when the season ends, on { $date }.
chips-reset-soon = 🏁 The season is past its date and waiting to end. Every balance may then return to { chips }.

## The recap of a week, and the end of a season

recap-title = Weekly recap · { $week }
season-title = Season { $season }
week-champion =
    { $count ->
        [one] Champion of the week · **{ award-points }**
       *[other] { $count } champions share the week · **{ award-points }** each
    }
season-champion =
    { $count ->
        [one] Champion of the season · **{ award-points }**
       *[other] { $count } champions share the season · **{ award-points }** each
    }
week-no-champion = The week has no champion. The title needs { $rounds } rounds, and at least one point.
season-no-champion = The season has no champion. The title needs some points and { $rounds } rounds, and at least { $count } members who are still on the boards must have played that many.
champion-deleted = The champion is no longer on record.
award-points = { $points } points
names-more = and { $count } more
award-skill = 🎯 Best skill: { $names } · { $value }
week-awards = Best of the week
season-awards = Best of the season
award-profit = 💰 Biggest profit: { $names } · { $value }
award-tournament =
    { $count ->
        [one] 🏆 Tournament winner: { $names }
       *[other] 🏆 Tournament winners: { $names }
    }
award-hand = Hand of the week
feat-win = { $name } won with { $total }.
feat-blackjack = { $name } was dealt a blackjack.
feat-suited-blackjack = { $name } was dealt a blackjack in one suit.
feat-doubled = { $name } doubled, and drew to exactly 21.
feat-cards = { $name } took { $count } cards without going bust, and won with { $total }.
feat-split = { $name } split into { $count } hands, and won every one.
feat-678 = { $name } made 21 from a six, a seven and an eight.
feat-777 = { $name } made 21 from three sevens.
feat-dealer = The dealer had { $cards }
feat-dealer-bust = The dealer went bust with { $cards }
result-totals =
    { $count ->
        [one] Rounds played: { $rounds }, by one member.
       *[other] Rounds played: { $rounds }, by { $count } members.
    }
result-tie-note = Members with equal points are ranked by skill.
result-skill-note = Skill is the share of a bet that mistakes cost per decision.
season-ended-chips-kept = 🏁 **Season { $season } is over.** Season { $next } has begun, and everyone keeps their chips.
season-boards-menu = See the season's final boards
board-champions = Past champions
    .empty = Nobody has won a week or a season yet. A week has a champion only while the server has a scoreboard.
stats-titles = 👑 Weeks won: **{ $weeks }** · Seasons: **{ $seasons }**

## Setting up

scoreboard-is-on = The scoreboard is kept in { $channel }. A recap of the week is posted there each Monday at midnight, { $zone } time, if anyone has played.
scoreboard-is-off = The scoreboard is off, and so are the weekly recap and the champion role. To turn them on, use `/casino scoreboard` with a channel.
champion-role-is = Each week's champion gets { $role }, and any private channel that it opens.
champion-role-is-none = There is no champion role. The option `champion-role` sets one.
champion-role-not-set = The champion role has not been changed.
champion-role-hidden-channels = The champion role has not been changed yet. The bot cannot see { $count } of this server's channels, so it could not check whether { $role } may moderate or manage anything there: { $channels }
    Look at the permissions there yourself. Use the role only if it has no such power, since any member could win it.
button-use-role = Use this role
button-no-champion-role = Stop giving the role
seasons-are-manual = Seasons end only when an admin ends them. `/casino set season` makes them monthly or quarterly.
season-reset-question = On **{ $date }**, every member's balance will return to **{ chips }**. That will happen again { $length ->
        [monthly] each month
       *[quarterly] each quarter
    }, without asking.
season-reset-option = For seasons in which everyone keeps their chips, set `reset-chips` to False instead.
button-confirm-resets = Reset chips each season
season-announced-in = A season ends by itself { $length ->
        [monthly] each month
       *[quarterly] each quarter
    }, and its result is posted in { $channel }.
season-manual-resets = A season ends only with `/casino end-season`, which returns every balance to the starting chips.
season-manual-keeps = A season ends only with `/casino end-season`, and everyone keeps their chips.
setting-scoreboard = Scoreboard
setting-champion-role = Champion role
setting-season-length = Seasons
setting-season-resets-chips = Reset chips when a season ends
action-scoreboard-on = Put the scoreboard in { $channel }
action-scoreboard-off = Turned the scoreboard off
action-champion-role = Made { $role } the champion role
action-no-champion-role = Stopped giving a champion role
action-season-due = Ended season { $count } on its date
action-scoreboard-stuck = Could not keep the scoreboard in { $channels }, and will keep trying. The bot needs View Channel, Send Messages and Embed Links there
action-moderator-role-deleted = Cleared the moderator role, since it was deleted
action-season-unannounced = Ended season { $count } without resetting chips, since it could not be announced for three days
action-season-waits-timed-out = Put off the season's end, since the bot is timed out and cannot announce it in { $channels }. Three days after its date, the season ends without a reset of chips
action-season-waits-stuck = Put off the season's end, since it cannot be announced in { $channels }. The bot needs View Channel, Send Messages and Embed Links there. Three days after its date, the season ends without a reset of chips
action-scoreboard-timed-out = Could not keep the scoreboard in { $channels }, since the bot is timed out. It will go on once the timeout is over or removed
action-scoreboard-channel-deleted = Turned the scoreboard off, since its channel was deleted. Seasons do not end by themselves until `/casino scoreboard` and `/casino set season` are used again
action-champion-role-deleted = Stopped giving the champion role, since it was deleted
action-champion-role-unfit = Cannot give { $role } to a champion, and will keep trying. Anyone who has it already keeps it. The role must exist and have no power to moderate or manage. { shop-cause-permissions }
action-champion-role-permissions = Could not give or take the champion role { $role }, and will keep trying. The champion may have left the server. { shop-cause-permissions }
action-champion-role-two-factor = Could not give or take the champion role { $role }, and will keep trying. { shop-cause-two-factor }
refused-scoreboard-needs-channel = The scoreboard has no channel yet. Give one with the option `channel`.
refused-seasons-use-scoreboard = Seasons end by themselves, and are announced in the scoreboard's channel. Set them to Manual with `/casino set season` first.
refused-seasons-need-scoreboard = A season that ends by itself is announced in the scoreboard's channel. Choose one with `/casino scoreboard` first.
refused-prize-is-for-sale = That role is on sale, or someone still has it for a time that they bought, so it cannot be a prize too. Choose another role.
refused-prize-is-moderators = That is the moderator role, so it cannot be a prize.
refused-role-is-prize = That role is the champion role, or a past champion still has it. Choose another.
refused-reset-unconfirmed = A reset of chips must be confirmed first.
refused-tournament-out-of-reach = That tournament is in a channel that you cannot see, so you cannot join it.
