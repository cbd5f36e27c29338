## Settings

setting-top-up = Top-up
setting-min-rounds = Minimum rounds
refused-daily-off = This server gives no daily chips.
refused-top-up-off = This server gives no top-ups.
refused-too-few-rounds = This server lets you give chips, pay a buy-in or stake a duel once you have played some rounds. Still to play: { $count }.

## The report

economy-counting = In circulation: **{ chips }**. Adding up the last { $days } days…
economy-title = This server's economy
economy-supply = In circulation: **{ chips }** ({ $change } in { $days } days). Accounts: { $count }.
economy-picture = Chips in circulation, day by day
economy-in = What added chips overall
economy-out = What removed chips overall
economy-spread = Who has the chips
    .lines = The richest member has **{ $richest }**, and the richest tenth **{ $tenth }**.
economy-collectors = Chips from accounts that pass on most of what they get
economy-collector = **{ $name }** got { chips } from { $count } of these accounts
economy-advice = This counts gifts, and buy-ins that their payers walked away from. `/casino ledger` shows a member's gifts, `/casino set gift-cap` limits them, and `/casino set min-rounds` (now { $count }) makes an account play first.
flow-welcome = Starting chips
flow-daily = Daily chips
flow-top-up = Top-ups
flow-play = Play against the dealer
flow-grant = Granted or taken by admins
flow-season = New seasons
flow-forfeit = Deleted accounts
flow-house-prize = Tournament prizes
flow-shop = The shop
flow-import = Imports

## Imports. Each column-* lists the headings that mean it.

column-id = id
column-user = user_id, userid, discord id, discordid, member id, memberid, user, member
column-server = guild, guild id, guildid, server, server id, serverid
column-name = name, username, display name, nickname
column-balance = balance, total, chips, amount, net worth, networth, worth, bal
column-part = cash, bank, wallet, purse, savings
column-currency = coins, credits, money, points, gold
column-rank = rank, ranking, #, no, place, position, pos
column-other = level, xp, staked
column-scale = k, m, b, mn, bn, 000, 1000, thousand, thousands, million, millions, billion, billions, lakh, lakhs, crore, cents
button-import = Import
import-title = Import preview
import-found = Balances to import: **{ $count }**, with **{ chips }** in all.
import-mode-set = Each member's balance becomes the amount in the file. Chips that they have already bet stay as they are.
import-mode-add = Each amount is added to the member's chips, or to a newcomer's starting chips.
import-not-yet = Nothing changes until you press **Import**, within 15 minutes. It cannot be undone.
import-changed = ⚠️ **Nothing is imported yet.** Balances have moved since the preview, so the figures below are new. If you press **Import** again, it goes ahead even if they move again.
import-one-page = ⚠️ This file is one page of { $count }. Import the others too.
import-scaled = ⚠️ The heading **{ $column }** may mean thousands or another unit, but its amounts are read as whole chips. If that is wrong, convert them in the file and send it again.
import-over-limit = ⛔ This cannot be imported as it is. It would bring this server's chips to { $chips }, and the limit is { $limit }. Use `divide-by` to make the amounts smaller.
import-effect = The import changes the server's chips by **{ $change }**.
import-starting-chips = Newcomers also get their starting chips: { $chips } in all.
import-dwarfs = ⚠️ A typical balance in this file is { $chips }, but this server starts members on { $start } and gives { $daily } a day. To bring the balances closer to that, send the file again with `divide-by:{ $divisor }`.
import-pick-column = More than one column of this file could be the balance. Pick it from the menu, and you will see what it would import.
import-menu = Which column is the balance?
import-column = column { $number }
import-how = How the file was read
import-counts =
    { $other ->
        [0] Rows: { $count } ({ $imported } to import, { $left } left out)
       *[other] Lines: { $count } ({ $imported } to import, { $left } left out, { $other } of headings or other text)
    }
import-column-id = Discord id: **{ $column }**
import-column-amount = Balance: **{ $column }**
import-column-name = Name: **{ $column }**
import-mark-point = ⚠️ The file does not show whether its decimal mark is a point or a comma. “{ $text }” is read as **{ $meaning }**. If that is wrong, press **Use a decimal comma**.
import-mark-comma = ⚠️ The file does not show whether its decimal mark is a point or a comma. “{ $text }” is read as **{ $meaning }**. If that is wrong, press **Use a decimal point**.
import-mark-mixed = ⚠️ Some amounts in the file have a decimal point, and some have a decimal comma. Those like “{ $text }” are left out. To read them and leave out the others, press **{ $button }**.
button-mark-point = Use a decimal point
button-mark-comma = Use a decimal comma
import-first = The first rows
import-largest = The largest balances
import-left-out = Rows left out: { $count }
import-row = Row { $number } ({ $text }): { $cause }
import-rest-attached = The attached file lists them all.
left-out-no-id = no Discord id
left-out-rounded-id = the id seems to have lost its last digits; keep the ids as text
left-out-no-amount = no amount that can be read
left-out-exponent = a spreadsheet has shortened the amount; format its column as a whole number
left-out-negative = a negative balance
left-out-infinite = an infinite balance
left-out-too-large = more than a member may hold; try `divide-by`
left-out-repeated = an earlier row has this member
left-out-deleted = they lately deleted their data
left-out-bot = this is the bot itself
left-out-cut-amount = a comma seems to cut the amount in two; put it in quotes, or add headings
left-out-extra-cells = more cells than the file has columns
left-out-other-mark = its decimal mark is not the one taken for this file
left-out-other-server = it is for another server
left-out-above-headings = it stands above the headings
left-out-too-long = the line has over 5,000 characters
import-done = The balances are imported. A new account appears on the leaderboard once Discord confirms that it belongs to a member of this server.
import-going-on = The import has started, and will finish by itself.
export-done = In this file, `balance` is each member's chips in hand, and `staked` is what they have on tables and in tournaments. `/casino import` reads the file as it is, and takes only `balance`. The apostrophe before an id keeps a spreadsheet from rounding it.
action-import-set = Set balances from a file: { $count }, with { chips } in all
action-import-add = Added to balances from a file: { $count }, with { chips } in all
action-import-cut-short = Left out some rows of an import, since they would have passed this server's limit on chips. Import smaller amounts, or end the season, to bring its chips down
entry-import = imported
refused-import-running = An import is still running in this server. Try again in a minute.
refused-import-done = That import was already confirmed, and happens only once.
refused-import-expired = That preview has expired or been replaced, so nothing was imported. Send the file again.
refused-import-too-large = A file may have 100,000 rows and 10 MB. Split it, and import each part.
refused-import-not-text = That file is not text. Send a CSV or a JSON file.
refused-import-workbook = That is a spreadsheet's workbook, or a compressed file. Save the sheet as CSV, or unpack the file, and send that.
refused-import-repeated-key = That file gives “{ $text }” two different values. Keep one of them, and send the file again.
refused-import-broken-json = That file's JSON is broken at line { $count }. It may have been cut short or edited, so fetch it again.
refused-import-no-rows = That file has no balances in it. It is empty, or has only titles and headings.
refused-import-no-amounts = That file has Discord ids, but no column of amounts. Head the column that has them `balance`.
refused-supply-limit = That would bring this server's chips to { $chips } in all, and the limit is { $limit }. Use a smaller amount or, for an import, `divide-by`.
refused-import-unknown-format = No balances can be read from that file. It should be CSV or JSON, with Discord ids and amounts.
refused-import-ids-rounded = A spreadsheet has taken the ids for numbers and lost their last digits. Start again from the original file, and format the id column as text when you open it.
refused-import-second-headings = Line { $count } looks like other headings, so the rows below it could be misread. Delete it if the columns stay the same, or else send each part as a file of its own.
refused-import-which-column = It is not clear which column has the members' Discord ids. Head that one `user_id`.
refused-import-other-server = That file keeps its accounts by server, and has none for this one.
# The encodings, other than Unicode, in which a spreadsheet may save a file to import.
import-encodings = cp1252, cp1253
