## Settings

setting-top-up = Top-up
setting-min-rounds = Rounds before gifts, buy-ins and the chips board
refused-daily-off = This server gives no daily chips.
refused-top-up-off = This server gives no top-ups.
refused-too-few-rounds = This server lets you give chips or pay a buy-in once you have played some rounds. Still to play: { $count }.

## The report

economy-title = This server's economy
economy-supply = In circulation: **{ chips }** ({ $change } in { $days } days). Accounts: { $count }.
economy-picture = Chips in circulation, day by day
economy-in = Where chips came from, on balance
economy-out = Where they went, on balance
economy-spread = Who has them
    .lines = The richest member has **{ $richest }**, and the richest tenth **{ $tenth }**.
economy-collectors = Chips from accounts that pass on most of what they get
economy-collector = **{ $name }** had { chips } from { $count } of them
economy-advice = This counts gifts, and buy-ins that their payers walked away from. `/casino ledger` shows a member's gifts, `/casino set gift-cap` limits them, and `/casino set min-rounds` (now { $count }) makes an account play first.
flow-welcome = Starting chips
flow-daily = Dailies
flow-top-up = Top-ups
flow-play = Play against the house
flow-grant = Admins' grants and takes
flow-season = New seasons
flow-forfeit = Deleted accounts
flow-house-prize = Tournament prizes
flow-shop = The shop
flow-import = Imports

## Imports. Each column-* lists the headings that mean it.

column-id = id, user_id, user id, userid, user-id, discord id, discord_id, member id
column-name = name, username, display name, nickname
column-balance = balance, total, chips, amount
column-part = cash, bank, wallet, coins, credits, money, points
button-import = Import
import-title = Import preview
import-found = Balances to import: **{ $count }**, with **{ chips }** in all.
import-mode-set = Each member's chips in hand become the file's amount. Stakes on tables stay.
import-mode-add = Each amount is added to the member's chips, or to a newcomer's starting chips.
import-not-yet = Nothing changes until you press **Import**, within 15 minutes. It cannot be undone.
import-one-page = ⚠️ This file is one page of { $count }. Import the others too.
import-largest = The largest
import-left-out = Rows left out: { $count }
import-row = Row { $number } ({ $text }): { $cause }
import-rest-attached = The attached file lists them all.
left-out-no-id = no Discord id
left-out-no-amount = no amount that can be read
left-out-negative = a negative balance
left-out-infinite = an infinite balance
left-out-too-large = over the largest balance; try dividing
left-out-repeated = an earlier row has this member
left-out-deleted = they lately deleted their data
import-done = The balances are imported.
import-going-on = The import has started, and will finish by itself.
export-done = Every member's chips in hand. The apostrophe before an id keeps a spreadsheet from rounding it, and `/casino import` reads the file as it is.
action-import-set = Set balances from a file: { $count }, with { chips } in all
action-import-add = Added to balances from a file: { $count }, with { chips } in all
entry-import = imported
refused-import-running = An import is still running in this server. Try again in a minute.
refused-import-done = That import was already confirmed, and happens only once.
refused-import-expired = That preview has expired or been replaced, so nothing was imported. Send the file again.
refused-import-too-large = A file may have 100,000 rows and 10 MB. Split it, and import each part.
refused-import-not-text = That file is not UTF-8 text. In a spreadsheet, save it as “CSV UTF-8”.
refused-import-unknown-format = No balances can be read from that file. It should be a CSV with Discord ids and amounts, the settings.json of Red's bank, or UnbelievaBoat's leaderboard as JSON.
refused-import-ids-rounded = A spreadsheet has taken the ids for numbers and lost their last digits. Start again from the original file, and format the id column as text when you open it.
refused-import-which-column = It is not clear which columns to read. Head one `user_id` and one `balance`.
refused-import-other-server = That bank has no accounts for this server.
