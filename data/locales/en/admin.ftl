## Settings

greeting = 👋 Hi! I am Upcard, and I deal blackjack here. Chips are free, and only for play. An admin can press **Set up** for a scoreboard and a game night.
button-how-to-play = How to play
button-set-up = Set up
# The four pages' buttons share a row.
settings-start = ‹
    .title = Set up Upcard
settings-chips = Chips
    .title = Settings · Chips
    .more = `/casino import` brings balances from another bot, and `/casino shop add` sells roles.
settings-tables = Tables
    .title = Settings · Tables
    .more = `/casino rules create` makes house rules. `/casino set rules` and `/casino set limits` also work for one channel.
settings-staff = Moderators
    .title = Settings · Moderators
    .more = Moderators may run tournaments, close tables, ban ordinary members and read the log. They cannot make or take chips, or change settings.
pick-channels = Choose the channels for tables
pick-scoreboard = Choose the scoreboard's channel
pick-champion-role = Choose a role for the champion
# These three share a row.
button-time-zone = Time zone
button-seasons = Seasons
button-game-night = Game night
button-more-settings = More settings
setting-needs-roles = needs [Manage Roles]({ $link })
setting-zone = { $time } now
form-zone = Your country or city
    .example = India, São Paulo or UTC+2
form-range = From { $least } to { $most }
form-chips = How many chips?
form-limits = Bet limits
language-question = Which language should tables and other public messages use? Private replies always follow each member's own language.
role-needs-scoreboard = The champion is announced in the scoreboard's channel, so choose that first.
seasons-need-scoreboard = A season's result is announced in the scoreboard's channel, so choose that first.
scoreboard-off-question = Seasons are announced in the scoreboard's channel. Without a scoreboard, they will no longer end by themselves.
button-scoreboard-off = Turn off both
seasons-question = When a season ends, it gets a champion and its boards are kept. How long should one last, and should every balance then return to the starting chips?
seasons-keep-chips = chips are kept
seasons-reset-chips = chips are reset
button-seasons-keep =
    { $length ->
        [monthly] Month, keep chips
       *[quarterly] Quarter, keep chips
    }
button-seasons-reset =
    { $length ->
        [monthly] Month, reset chips
       *[quarterly] Quarter, reset chips
    }
button-seasons-manual = Until an admin ends it
form-game-night = Channel
    .label = Day and time
    .help = A free tournament is held then each week, in the server's time zone.
    .example = Saturday 8pm
form-game-night-moved =
    .help = In the server's time zone. It keeps its buy-in, prize and rules.
game-night-next = { $date } in { $channel }
game-night-question =
    { $count ->
        [0] Nobody has joined the next one yet.
       *[other] Members who have joined the next one: { $count }. If you move or stop it, they are withdrawn and get any buy-in back.
    }
game-night-playing = The game night is being played in { $channel }. You can move or stop it once it is over.
channel-kept = { $channel } stays on the list, since a tournament is due there. Move or cancel that first.
game-night-ping-dropped = You or the bot may not mention { $role } there, so a game night that you move will not mention it.
game-night-needs-tables = Tables may not open in { $channel }, and a game night needs them.
button-allow-tables = Allow tables there
button-move-game-night = Move it
button-stop-game-night = Stop it
setting-saved = Saved.
nothing-to-reset = That channel has no rules or bet limits of its own, so there was nothing to reset.
setting-starting-chips = Starting chips
setting-daily = Daily chips
setting-time-zone = Time zone
setting-fixed-offset = { $time } now, and no summer time
setting-gifts = Gifts
setting-gift-cap = Daily gift limit
setting-hints = Hints
setting-bet-timer = Time to bet
setting-move-timer = Time to move
setting-language = Language
setting-player-rules = Players may choose the rules
setting-channels = Tables may open in
setting-default = Default table
setting-rooms = Channels with their own rules or limits
setting-any-channel = **any channel**
setting-no-channel = **no channel**, since all that were listed have been deleted
setting-on = on
setting-off = off
setting-seconds = { $count } seconds

check-fine = ✅ The bot has every permission that play needs here.
check-missing = ❌ The bot lacks these permissions here:
check-threads = Optional: with Create Public Threads, a full table opens another in a thread. Without it, players join a waiting list.
check-roles = Optional: a champion role, and roles for sale, need [Manage Roles]({ $link }).
check-channel-closed = Tables may not open in this channel. `/casino channels allow` changes that.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-embed-links = Embed Links
permission-attach-files = Attach Files
permission-administrator = Administrator
permission-kick-members = Kick Members
permission-ban-members = Ban Members
permission-moderate-members = Timeout Members
permission-mute-members = Mute Members
permission-deafen-members = Deafen Members
permission-move-members = Move Members
permission-mention-everyone = Mention Everyone
permission-view-audit-log = View Audit Log
permission-pin-messages = Pin Messages
permission-manage-channels = Manage Channels
permission-manage-guild = Manage Server
permission-manage-messages = Manage Messages
permission-manage-nicknames = Manage Nicknames
permission-manage-roles = Manage Roles
permission-manage-webhooks = Manage Webhooks
permission-manage-expressions = Manage Expressions
permission-manage-events = Manage Events
permission-manage-threads = Manage Threads

## House rules

house-rules-title = Rule sets
house-rules-count = { $count } of { $most } house rule sets used
house-rules-created = Created. Change any rule with `/casino rules change`.
house-rules-saved = Saved, with these changes:
house-rules-same = Saved. No rule has changed.
house-rules-in-use = Tables that play this rule set will use the new rules from their next deal.
house-rules-unused = This rule set is not the default anywhere yet. `/casino set rules` puts it to use, in the server or in one channel.
house-rules-new-default = It was the server's default, which is now **{ $rules }**.
house-rules-channels-reset = These channels had it as their default, and now play **{ $rules }**: { $channels }
house-rules-deleted = **{ $rules }** is deleted. Rounds that have already been dealt finish under its rules, and past rounds still show them.
house-rules-file = **{ $rules }** as a file. Edit it, then send it back with `/casino rules upload`.
edge-exact = To four decimals: { $edge }
edge-warning = ⚠️ **The players have the advantage.** Those who play well will gain chips without limit.

## Shown beside each rule key as it is typed

key-decks = How many decks are shuffled together
key-penetration = Share of the cards dealt before a shuffle
key-cards-face-down = Players' first two cards are face down
key-dealer-hits-soft-17 = Dealer draws on a 17 that counts an ace as 11
key-dealer-peeks = Dealer peeks for blackjack
key-blackjack-pays = What a blackjack pays
key-double-on = Totals that may double
key-double-with-ace = A hand with an ace may double
key-double-after-split = Double after a split
key-double-for-less = Double for less than the bet
key-split-by = Split any equal values (10 and K), or only equal ranks (K and K)
key-max-hands = Most hands after splitting
key-resplit-aces = Split aces may be split again
key-hit-split-aces = A split ace may take more than one card
key-surrender = Players may give up a hand for half the bet
key-insurance = What insurance costs
key-insure-blackjack = A blackjack may be insured
key-max-cards = Most cards in a hand

## Members, tables and seasons

granted = Granted **{ chips }** to **{ $name }**, who now has { $balance } in hand.
taken = Took **{ chips }** from **{ $name }**, who now has { $balance } in hand.
banned = **{ $name }** is banned, and off the current boards. Any live hand is played out, and any undealt bet goes back.
banned-from-open = They are withdrawn from the tournament in { $channels }, and any buy-in has gone back to them.
banned-from-playing = They are out of the tournament in { $channels }, and can win nothing in it, even if you unban them. Any buy-in stays in the pool.
unbanned = **{ $name }** is no longer banned.
bans-unconfirmed = by a moderator, not confirmed
banned-you-withdrew = You are withdrawn from the tournament in { $channels }, and any buy-in has come back to you.
banned-by-moderator = **{ $name }** is banned, and can start nothing new. Any live hand is played out, and any undealt bet goes back. To take them off the boards too, an admin must ban them again.
button-ban = Ban
ban-question =
    Ban **{ $name }**? They can then start nothing new. They stay on the boards, can still win, and play out any tournament that they have joined.

    Until an admin confirms the ban by banning them again, you win no week or season in which it stood, and join no tournament whose sign-up was open while it stood. You leave any such sign-up now, and get your buy-in back.
no-table-here = That channel has no table.
table-closed = The table is closed.
table-closed-hands = Hands in play were finished with no more cards.
table-closed-bets = Undealt bets went back.
table-closed-seats = The seats are free.
table-closed-rules = It is back on its default rules.
nothing-to-close = Nothing to close: nobody is at that table.
bans-title = Banned members
bans-empty = Nobody is banned.
button-end-season = End the season
season-preview =
    End season { $season }? The result below is announced here, and every board is kept. This cannot be undone.
    - { $resets ->
        [yes] Every balance returns to **{ chips }**.
       *[no] Everyone keeps their chips.
    } Players on the board: { $count }.
    - Live rounds finish first. Tables with stakes on them: { $tables }.
    - Lifetime records stay.
season-ending = Season { $season } ends as soon as no round is live. The standings will be posted here.
season-ended = 🏁 **Season { $season } is over.** Everyone starts season { $next } with { chips }.

## A member's ledger. $round says whether there is a round $number.

ledger-title = { $name }'s ledger
ledger-empty = No chips have moved yet.
ledger-footer = Page { $page } · An amount in brackets is a lost bet, which was already subtracted when it was placed
entry-welcome = starting chips
entry-stake =
    { $round ->
        [yes] stake in round { $number }
       *[no] bet placed
    }
entry-return =
    { $round ->
        [yes] stake back from round { $number }
       *[no] bet returned
    }
entry-won = won in round { $number }
entry-lost = stake lost in round { $number }
entry-daily = daily chips
entry-top-up = top-up
entry-gift = gift: { $other }
entry-grant = granted: { $other }
entry-take = taken: { $other }
entry-season = new season
entry-forfeit = data deleted

## The log of admin actions

log-title = Admin actions
log-empty = No admin has changed anything yet.
log-reason = Reason: { $reason }
action-grant = Granted { chips } to **{ $member }**
action-take = Took { chips } from **{ $member }**
action-ban = Banned **{ $member }**
action-moderator-ban = Banned **{ $member }**, as a moderator
action-unban = Unbanned **{ $member }**
action-close = Closed the table in { $channel }
action-end-season = Ended season { $count }
action-default-rules = Made **{ $rules }** the default in { $channel }
action-limits = Set bets of { $chips } to { $limit } in { $channel }
action-reset-channel = Returned { $channel } to the server's rules and limits
action-allow-channel = Allowed tables in { $channel }
action-remove-channel = Stopped allowing tables in { $channel }
action-all-channels = Allowed tables in every channel
action-create-rules = Created the rule set **{ $rules }**
action-change-rule = Set { $key } to { $text } in **{ $rules }**
action-upload-rules = Uploaded the rule set **{ $rules }**
action-delete-rules = Deleted the rule set **{ $rules }**
log-automatic = Upcard, by itself
action-channel-deleted = Took a deleted channel ({ $text }) out of the settings
action-last-channel-deleted = Took a deleted channel ({ $text }) out of the settings. It was the last that allowed tables, so none can open until another is allowed
key-charlie = A hand wins with this many cards, if it is not over 21
setting-moderator-role = Moderator role
setting-none = none
moderator-role-saved = One step is left, since Discord hides `/casino` from moderators: in Server Settings > Integrations, open this bot, pick that command and add the role.
season-preview-tournaments = Tournaments that will be cancelled, with any buy-ins returned first: { $count }.
season-preview-banned = Banned members, who get no place: { $count }. `/casino bans` lists them.
season-preview-unchecked = Imported members who get no place, because Discord has not yet confirmed that they are in this server: { $count }. The bot is checking them now.
action-tournament-start = Opened a tournament in { $channel }, with a buy-in of { $chips } and a prize of { $limit }
action-tournament-now = Started the tournament in { $channel } early
action-tournament-cancel = Cancelled the tournament in { $channel }
entry-buy-in = tournament buy-in
entry-withdrawn = buy-in returned
entry-refund = buy-in returned after a cancellation
entry-prize = tournament prize
