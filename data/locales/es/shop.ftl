## Titles show beside any member's name, so they are short and have no gender.

title-regular = Habitual
title-hustler = Lince
title-shark = Tiburón
title-high-roller = Pez gordo
title-tycoon = Magnate
title-legend = Leyenda

## The shop

button-buy = Comprar por { $chips }
shop-title = Tienda
shop-about = Tienes **{ chips }** de saldo.
shop-titles = Títulos, que van junto a tu nombre y se conservan entre temporadas
shop-roles = Roles
shop-menu = Elige algo…
shop-wearing = ✅ en uso
shop-owned = tuyo
shop-no-title = No mostrar título
shop-terms =
    { $count ->
        [0] { chips }, para siempre
        [one] { chips }, por 1 día
       *[other] { chips }, por { $count } días
    }
shop-confirm-title = ¿Comprar el título **{ $title }** por { chips }? No se puede devolver.
shop-confirm-role = ¿Comprar { $role }: { $terms }? No se puede devolver.
shop-extends = Esto alarga el tiempo que ya pagaste.
shop-title-worn = Listo. Tu título ya sale en los rankings, y en la mesa saldrá desde tu próxima apuesta.
shop-title-off = Ya no sale ningún título junto a tu nombre. Conservas los que compraste.
shop-role-given = { $role } es tuyo.
shop-role-given-until = { $role } es tuyo hasta el { $date }.
shop-role-extended = Tu tiempo con { $role } se alargó y ahora termina el { $date }.
shop-role-refunded = No recibiste { $role }, así que se te devolvieron las fichas.
shop-given-back = Perdiste { $role } al salir del servidor. Vuelve a ser tuyo, gratis, por el tiempo que le quede.
shop-not-given-back = Perdiste { $role } al salir del servidor y el bot no pudo devolvértelo. `/tienda` lo intentará de nuevo, gratis. { $cause }
shop-cause-permissions = Un admin puede comprobar que el bot tenga Gestionar roles y que su rol esté por encima de este.
shop-cause-two-factor = Este servidor exige autenticación en dos pasos para gestionar roles, y quien administra el bot no la tiene activada en su cuenta de Discord.
shop-cause-paused = Discord rechazó hace poco muchas solicitudes del bot, así que están en pausa. Inténtalo de nuevo en diez minutos.
shop-cause-absent = Para Discord, no figuras como miembro de este servidor.
shop-cause-unknown = Discord no está respondiendo bien en este momento.
shop-held = ✅ tuyo
shop-held-until = ✅ tuyo hasta el { $date }
shop-extends-to = Entonces terminará el { $date }.
shop-hidden-channels = El bot no ve { $count } de los canales del servidor, así que no pudo comprobar si { $role } puede moderar o gestionar algo en ellos: { $channels }
    Revisa tú esos permisos. Pon el rol a la venta solo si no tiene ese poder, porque cualquier miembro podría comprarlo.
button-sell = Venderlo
shop-role-failed = El bot no pudo darte { $role }, así que recuperas tus fichas. { $cause }
shop-role-unknown = Discord no ha confirmado si recibiste { $role }. El bot lo comprobará enseguida y, si no, te devolverá las fichas.
shop-added = { $role } está a la venta. Quien lo compre recibe también los canales privados a los que dé acceso.
shop-removed = { $role } ya no está a la venta. Quienes lo compraron lo conservan el tiempo que pagaron.
action-shop-add =
    { $count ->
        [0] Puso { $role } a la venta por { chips }
       *[other] Puso { $role } a la venta por { chips }. Días que dura: { $count }
    }
action-shop-remove = Dejó de vender { $role }
action-role-stuck-permissions = No pudo quitar { $role } a quienes se les acabó el tiempo y seguirá intentándolo. { shop-cause-permissions }
action-role-stuck-two-factor = No pudo quitar { $role } a quienes se les acabó el tiempo y seguirá intentándolo. { shop-cause-two-factor }
entry-shop =
    { $known ->
        [yes] compra en la tienda: { $item }
       *[no] gasto en la tienda
    }
entry-shop-refund =
    { $known ->
        [yes] devolución: no se entregó { $item }
       *[no] devolución: no se entregó el rol
    }

## Refusals

refused-shop-unaffordable = Eso cuesta { chips } y tienes { $balance } de saldo.
refused-not-for-sale = Eso no se vende aquí.
refused-too-many-roles = En la tienda caben { $count } roles. Quita uno primero.
refused-role-is-moderators = Ese es el rol de moderador, así que no se puede vender.
refused-role-is-for-sale = Ese rol está a la venta, así que cualquiera podría moderar. Elige otro.
refused-role-held = Ya tienes ese rol, sin fecha de fin que alargar.
refused-role-terms-changed = Cambió el precio o la duración de ese rol, así que no se compró nada. Las nuevas condiciones están en `/tienda`.
refused-already-bought = Esa compra ya está hecha y pagaste una sola vez.
refused-purchase-pending = Aún se está completando una compra tuya. Inténtalo de nuevo en un minuto.
refused-role-ending = Se acabó tu tiempo con ese rol. Podrás comprarlo otra vez cuando Discord confirme que ya no lo tienes.
refused-bot-cannot-manage-roles = El bot necesita Gestionar roles para dar roles. Un admin puede darle ese permiso con [este enlace]({ $link }).
refused-admin-cannot-manage-roles = Necesitas el permiso Gestionar roles para vender un rol o darlo como premio.
refused-role-is-managed = Discord u otra aplicación decide quién tiene ese rol, así que no se puede vender ni ganar.
refused-role-is-powerful = Ese rol da **{ $permission }** en { $channels }, algo que otros miembros no tienen, así que no se puede vender ni ganar.
refused-role-above-bot = El bot solo puede dar roles que estén por debajo del suyo. Un admin puede subir el rol del bot en Ajustes del servidor > Roles.
refused-role-above-admin = Solo puedes usar roles que estén por debajo de tu rol más alto.
