## Titles show beside a name, so keep them short.

title-regular = Regular
title-hustler = Hustler
title-shark = Card Shark
title-high-roller = High Roller
title-tycoon = Tycoon
title-legend = Legend

## The shop

button-buy = Buy for { $chips }
shop-title = Shop
shop-about = You have **{ chips }** in hand.
shop-titles = Titles, shown beside your name and kept across seasons
shop-roles = Roles
shop-menu = Choose something…
shop-wearing = ✅ showing
shop-owned = yours
shop-no-title = Show no title
shop-terms =
    { $count ->
        [0] { chips }, for good
        [one] { chips }, for 1 day
       *[other] { chips }, for { $count } days
    }
shop-confirm-title = Buy the title **{ $title }** for { chips }? It cannot be sold back.
shop-confirm-role = Buy { $role }: { $terms }? It cannot be sold back.
shop-extends = This extends the time that you have already paid for.
shop-title-worn = Done. Your title shows on boards now, and at a table from your next bet.
shop-title-off = No title shows beside your name now. You keep any titles that you bought.
shop-role-given = { $role } is yours.
shop-role-given-until = { $role } is yours until { $date }.
shop-role-extended = Your time with { $role } is extended, and now ends on { $date }.
shop-role-refunded = You did not get { $role }, so your chips have come back.
shop-given-back = You lost { $role } when you left the server. It is yours again, at no charge, for any time that is left.
shop-not-given-back = You lost { $role } when you left the server, and the bot could not give it back. `/shop` will try again, at no charge. { $cause }
shop-cause-permissions = An admin can check that the bot has Manage Roles, and that its role is above this one.
shop-cause-two-factor = This server requires two-factor authentication to manage roles, and whoever runs the bot has not turned it on for their Discord account.
shop-cause-paused = Discord has lately refused many of the bot's requests, so the bot is pausing them. Try again in ten minutes.
shop-cause-absent = Discord does not list you as a member of this server.
shop-cause-unknown = Discord is not answering properly just now.
shop-held = ✅ yours
shop-held-until = ✅ yours until { $date }
shop-extends-to = It will then end on { $date }.
shop-hidden-channels = The bot cannot see { $count } of this server's channels, so it could not check whether { $role } may moderate or manage anything there: { $channels }
    Look at the permissions there yourself. Put the role on sale only if it has no such power, since any member could buy it.
button-sell = Sell it
shop-role-failed = The bot could not give you { $role }, so your chips come back. { $cause }
shop-role-unknown = Discord has not said whether you got { $role }. The bot will check shortly, and return your chips if you did not.
shop-added = { $role } is on sale. A buyer also gets any private channel that it opens.
shop-removed = { $role } is no longer on sale. Buyers keep it for as long as they paid for.
action-shop-add =
    { $count ->
        [0] Put { $role } on sale for { chips }
       *[other] Put { $role } on sale for { chips }. Days that it lasts: { $count }
    }
action-shop-remove = Stopped selling { $role }
action-role-stuck-permissions = Could not take { $role } off members whose time has run out, and will keep trying. { shop-cause-permissions }
action-role-stuck-two-factor = Could not take { $role } off members whose time has run out, and will keep trying. { shop-cause-two-factor }
entry-shop =
    { $known ->
        [yes] bought in the shop: { $item }
       *[no] spent in the shop
    }
entry-shop-refund =
    { $known ->
        [yes] returned, since { $item } was not given
       *[no] returned: the role was not given
    }

## Refusals

refused-shop-unaffordable = That costs { chips }, and you have { $balance } in hand.
refused-not-for-sale = That is not on sale here.
refused-too-many-roles = The shop holds { $count } roles. Remove one first.
refused-role-is-moderators = That is the moderator role, so it cannot be sold.
refused-role-is-for-sale = That role is on sale, so anyone could become a moderator. Choose another.
refused-role-held = You already have that role, with no end date to extend.
refused-role-terms-changed = That role's price or length has changed, so nothing was bought. `/shop` has the new terms.
refused-already-bought = That purchase is already made, and you paid once.
refused-purchase-pending = A purchase of yours is still being completed. Try again in a minute.
refused-role-ending = Your time with that role has run out. You can buy it again once Discord confirms that the role has been taken off you.
refused-bot-cannot-manage-roles = The bot needs Manage Roles to give roles. An admin can grant that with [this link]({ $link }).
refused-admin-cannot-manage-roles = You need the Manage Roles permission to sell a role or make it a prize.
refused-role-is-managed = Discord or another app manages who has that role, so it cannot be sold or won.
refused-role-is-powerful = That role gives **{ $permission }** in { $channels }, which other members lack, so it cannot be sold or won.
refused-role-above-bot = The bot can give only roles below its own. An admin can drag the bot's role higher under Server Settings > Roles.
refused-role-above-admin = You can use only roles below your own highest role.
