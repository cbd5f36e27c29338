## Each names the cause and, where there is one, the way on. $text is what the player typed.
## $when reads "in 5 minutes", and $date is a day and time.

## Moves

refused-round-over = That round is over. Press **Bet** to play the next.
refused-earlier-round = That button is from an earlier round. Use the latest table in this channel.
refused-no-round = No round is being played. Press **Bet** to start one.
refused-spectator = You are not in this round. Press **Bet** to join the next.
refused-no-such-seat = The round has no such seat.
refused-insurance-first = The dealer shows an ace. Choose **Insure** or **No insurance** first.
refused-awaiting-insurance = Play starts once everyone has taken or declined insurance.
refused-no-insurance = Insurance is not on offer to you now.
refused-hand-done = That hand is finished.
refused-split-ace = A split ace gets only one card in this game.
refused-double-two-cards = You can double only on two cards.
refused-double-after-split = This game allows no double after a split.
refused-double-with-ace = This game allows no double on a hand with an ace.
refused-double-total = This game allows a double only on two cards that total { $totals }.
refused-double-in-full = This game allows a double only for the full bet.
refused-double-amount = The second stake must be a whole amount from 1 to { $limit }.
refused-no-splitting = This game has no splitting.
refused-split-value = You can split only two cards of equal value.
refused-split-rank = In this game you can split only two cards of equal rank, such as two queens.
refused-split-limit = This game allows at most { $count } hands.
refused-resplit-aces = This game does not allow aces to be split again.
refused-no-surrender = This game has no surrender.
refused-surrender-first = You can surrender only as your first move.
refused-move-unaffordable = That move takes another { chips }, and you have { $balance }.
refused-double-unaffordable = A full double takes another { chips }, and you have { $balance }. Try **Double for less**.
refused-hints-off = An admin has turned hints off in this server.
refused-no-advice = The cards ran out and were reshuffled during this hand, so there are no exact odds for it.

## Bets

refused-channel-closed = Tables may not open here. Play in { $channels }.
refused-cannot-show-table = The table cannot be shown here, so nothing was bet. The bot lacks: { $allowed }. An admin can grant that in the channel's permissions.
refused-read-only-channel = Members may not write in this channel, so no table opens here. Send `/blackjack` in a channel where they can.
refused-bot-timed-out = The bot is timed out in this server until { $date }, so it cannot post here. An admin can remove the timeout in the member list.
refused-own-hand = You are in this round. You can bet again once it is over.
refused-already-bet = Your bet of { chips } is already in. **Leave** takes it back, and `/blackjack` with an amount changes it.
refused-table-full = All { $count } seats are taken.
refused-waiting-list-full = This table is full, and so is its waiting list of { $count }. Nothing was bet. Try another channel.
refused-player-rules-off = An admin chooses the rules in this server, and this table plays **{ $rules }**. Nothing was bet.
refused-rules-in-use = This table is playing **{ $rules }**, and its rules can change only when nobody else is seated and no round is live. Nothing was bet. Join this game, or use another channel.
refused-below-minimum = { $chips } is below this table's minimum bet of { $limit }.
refused-above-maximum = { $chips } is above this table's maximum bet of { $limit }.
refused-bet-unaffordable = You cannot cover a bet of { $chips }: you have { $balance }.
refused-broke = The minimum bet here is { $limit }, and you have { $balance }.
refused-not-seated = You are not seated at this table.
refused-on-break = You are on a break from betting until **{ $date }** ({ $when }).
refused-banned = You are banned from playing in this server.
refused-being-deleted = Your data in this server is being deleted. You can play again once that is done.
refused-season-ending = The season is ending. Try again once the last live round or tournament is over.

## Amounts and durations

refused-not-an-amount = “{ $text }” is not an amount. Try 250, 1.5k, half, 25%, min or all.
refused-amount-ambiguous = “{ $text }” could mean two different amounts. Write the number out in full.
refused-amount-not-positive = “{ $text }” is not more than zero.
refused-amount-not-whole = “{ $text }” is not a whole number of chips.
refused-amount-too-large = “{ $text }” is too large: nobody can hold that many chips.
refused-share-too-large = “{ $text }” is more than the whole balance. A share goes up to 100%.
refused-needs-a-number = “{ $text }” is not a number of chips. Try 500 or 2k.
refused-not-a-duration = “{ $text }” is not a length of time. Try 12 hours, 3 days or 1 month.
refused-duration-ambiguous = “{ $text }” could mean two different lengths. Write the word out, such as minutes or months.
refused-duration-range = A break lasts from an hour to a year, and “{ $text }” is outside that.

## Chips

refused-daily-claimed = You have had today's chips. The next are due { $when }, on { $date }.
refused-top-up-too-soon = You can top up once an hour. The next is due { $when }.
refused-top-up-staked = You still have chips staked on a table, a tournament or a duel. You can top up once that is settled.
refused-top-up-not-needed = You have { $balance }, so no top-up is due. It is for those who cannot cover the server's usual minimum bet.
refused-balance-limit = That would take the balance past { $limit }, so no chips moved.
refused-gifts-off = An admin has turned gifts off in this server.
refused-gift-to-self = You cannot give chips to yourself.
refused-giver-too-new = Your Discord account must be { $count } days old to give chips. It will be old enough { $when }.
refused-receiver-too-new = Their Discord account must be { $count } days old to receive chips. It will be old enough { $when }.
refused-receiver-away = That member is not playing here at the moment, and cannot receive chips.
refused-gift-unaffordable = You cannot give that: you have { $balance } in hand, and stakes on tables do not count.
refused-gift-sent-cap = You may give { $limit } a day, and have { $chips } of that left. Stakes in duels, and buy-ins for a moderator's tournament, count too. A new day starts { $when }.
refused-gift-received-cap = A member may receive { $limit } a day, and they have room for { $chips } more. A new day starts { $when }.
refused-is-a-bot = That is a bot, and bots have no chips.
refused-not-a-member = That person is not in this server.
refused-stake-on-table = You have a stake on a table. Finish the hand or press **Leave**, then try again.
refused-no-such-season = That season has not happened yet. This is season { $count }.

## Rule sets and rule files

refused-unknown-rule-set = No rule set is called “{ $text }”. Choose from: { $rule_sets }.
refused-rule-set-name = A rule set's name needs 1 to { $count } visible characters.
refused-rule-set-exists = A rule set called “{ $text }” already exists. Choose another name, or use `/casino rules change`.
refused-rule-set-is-preset = “{ $rules }” is a preset, and stays as it is. Make your own under another name with `/casino rules create`.
refused-too-many-rule-sets = A server can keep { $count } house rule sets. Delete one first.
refused-file-too-large = A rule file can be at most { $count } KiB.
refused-file-not-utf8 = The file is not UTF-8 text. Save it as UTF-8 and try again.
refused-file-not-toml = The file is not valid TOML: { $detail }.
refused-unknown-key = “{ $text }” is not a rule key. The keys are: { $allowed }.
refused-repeated-key = The key { $key } is set twice.
refused-bad-rule-value = { $key } cannot be “{ $text }”. It takes: { $allowed }.
refused-surrender-needs-peek = Surrender is allowed only where the dealer peeks for blackjack before anyone plays. Set `surrender` to false, or `dealer_peeks` to true.

## Written rounds

refused-not-a-card = “{ $text }” is not a card. Write a rank from A23456789TJQK, then a suit from shdc.
refused-not-a-move = “{ $text }” is not a move. The moves are: { $allowed }.
refused-too-few-cards = There are too few cards to finish the round.
refused-too-few-moves = There are too few moves: seat { $count } has still to act.
refused-too-many-moves = There are too many moves: the round is over before “{ $text }”.

## Admins

refused-not-an-admin = That needs the Manage Server permission.
refused-cannot-announce = The final standings could not be posted here, so the season goes on. The bot lacks: { $allowed }. Grant that, or use another channel.
refused-not-in-thread = The bot has not been added to this private thread, so it cannot post a tournament or a season's result here. Mention the bot in a message here to add it, and try again.
refused-unknown-time-zone = No time zone was found for “{ $text }”. Type your country, a large city that has your time, or an offset such as UTC+2.
refused-ambiguous-time-zone = “{ $text }” has more than one time zone. Choose the one that shows your time now.
refused-not-in-range = “{ $text }” is not a whole number from { $count } to { $most }.
refused-lacks-in-server = In { $channels }, the bot lacks: { $allowed }. [This link]({ $link }) grants that.
refused-lacks-in-channel = In { $channels }, the bot lacks: { $allowed }. That channel's own permissions deny it, so add the bot under Edit Channel > Permissions.
refused-limits-crossed = The minimum bet cannot be above the maximum.
refused-too-many-channels = At most { $count } channels can be listed. Remove or reset one first.
refused-last-channel = That is the only channel where tables may open. Allow another first, or use `/casino channels all`.
refused-channel-not-listed = That channel is not on the list. `/casino channels allow` keeps tables to the channels that you name.
refused-channel-already-listed = That channel is already on the list of channels where tables may open, so nothing changed.
refused-all-channels-already = Tables may already open in any channel, so nothing changed.
refused-grant-needs-number = Give the grant as a number of chips, such as 500 or 2k.
refused-take-too-much = That cannot be taken: they have { $balance } in hand, and stakes on tables are out of reach.
refused-already-banned = That member is already banned.
refused-not-banned = That member is not banned.
refused-admins-ban = An admin made or confirmed that ban, so a moderator cannot lift it. Ask an admin.
refused-data-deleted = That member has deleted their data, and this command would store their name again. You can use it once they play again.
refused-share-too-small = That share of { $balance } comes to less than one chip, so nothing moved.
refused-empty-rule-file = The file sets no rule, so **{ $rules }** is left as it was. `/casino rules download` gives a file to start from.
refused-stale-preview = Since that preview, the next season's chips have changed or a member has been banned, so the season has not ended. Here it is again.
refused-season-already-ended = Season { $count } has already ended.

## The bot

refused-storage = The bot cannot save right now, so that did not count. Your chips and cards are safe. Try again shortly.
refused-busy = The bot is too busy for that right now. Try again in a moment.
refused-slow-down = Slow down a little, then try again in a few seconds.
refused-servers-only = Upcard works only inside a server.
refused-unknown-control = That button no longer works. `/help` lists the commands.
refused-one-job-at-a-time = Your last request is still being prepared. Try this again once it has come.
refused-download-failed = The file could not be fetched from Discord, so nothing was changed. Send it again.
refused-file-too-deep = Line { $count } has over { $detail } parts joined by dots. A rule file holds plain lines, such as decks = 6.
refused-no-channel-left = Tables were kept to channels that have since been deleted. An admin can open a channel with `/casino channels allow`, or all of them with `/casino channels all`.
refused-bot-not-added = Upcard's commands were added to this server without the bot itself, so it cannot post or keep a table here. Someone with Manage Server can add it, and everyone's chips stay: { $link }
refused-not-a-moderator = That needs the Manage Server permission, or the server's moderator role.
refused-moderator-banned = You are banned from playing here, so you cannot act as a moderator. Only an admin can lift your ban.
refused-staff-need-admin = A moderator cannot ban or unban an admin, another moderator or themselves. Ask an admin.
refused-role-is-everyone = Every member has that role, so anyone could ban others. Choose another role.
