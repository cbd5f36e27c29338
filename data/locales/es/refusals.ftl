## Moves

refused-round-over = Esa ronda ya terminó. Pulsa **Apostar** para jugar la siguiente.
refused-earlier-round = Ese botón es de una ronda anterior. Usa la mesa más reciente de este canal.
refused-no-round = No hay ninguna ronda en curso. Pulsa **Apostar** para empezar una.
refused-spectator = No estás en esta ronda. Pulsa **Apostar** para entrar en la siguiente.
refused-no-such-seat = Ese asiento no existe en esta ronda.
refused-insurance-first = El crupier muestra un as. Primero elige **Asegurar** o **Sin seguro**.
refused-awaiting-insurance = Se juega cuando todos hayan aceptado o rechazado el seguro.
refused-no-insurance = Ahora no se te ofrece el seguro.
refused-hand-done = Esa mano ya terminó.
refused-split-ace = En este juego, un as separado recibe una sola carta.
refused-double-two-cards = Solo puedes doblar con dos cartas.
refused-double-after-split = En este juego no se puede doblar después de separar.
refused-double-with-ace = En este juego no se puede doblar con un as en la mano.
refused-double-total = En este juego solo se puede doblar con dos cartas que sumen { $totals }.
refused-double-in-full = En este juego solo se puede doblar por la apuesta completa.
refused-double-amount = La segunda apuesta debe ser un número entero de 1 a { $limit }.
refused-no-splitting = En este juego no se puede separar.
refused-split-value = Solo puedes separar dos cartas del mismo valor.
refused-split-rank = En este juego solo puedes separar dos cartas iguales, como dos reinas.
refused-split-limit = Este juego permite { $count } manos como máximo.
refused-resplit-aces = En este juego los ases no se pueden volver a separar.
refused-no-surrender = En este juego no puedes rendirte.
refused-surrender-first = Solo puedes rendirte como primera jugada.
refused-move-unaffordable = Esa jugada cuesta { chips } más y tienes { $balance }.
refused-double-unaffordable = Doblar por el total cuesta { chips } más y tienes { $balance }. Prueba **Doblar por menos**.
refused-hints-off = Un admin desactivó las pistas en este servidor.
refused-no-advice = Las cartas se acabaron y se barajaron durante esta mano, así que no hay probabilidades exactas para ella.

## Bets

refused-channel-closed = Aquí no se pueden abrir mesas. Juega en { $channels }.
refused-cannot-show-table = Aquí no se puede mostrar la mesa, así que no se apostó nada. Al bot le falta: { $allowed }. Un admin puede dárselo en los permisos del canal.
refused-read-only-channel = Los miembros no pueden escribir en este canal, así que aquí no se abren mesas. Envía `/blackjack` en uno donde sí puedan.
refused-bot-timed-out = El bot está aislado en este servidor hasta el { $date }, así que no puede publicar aquí. Un admin puede quitarle el aislamiento desde la lista de miembros.
refused-own-hand = Estás en esta ronda. Podrás apostar de nuevo cuando termine.
refused-already-bet = Ya apostaste { chips }. Con **Salir** retiras la apuesta, y con `/blackjack` y una cantidad la cambias.
refused-table-full = Los { $count } asientos están ocupados.
refused-waiting-list-full = Esta mesa está llena, y también su lista de espera de { $count }. No se apostó nada. Prueba en otro canal.
refused-player-rules-off = En este servidor las reglas las elige un admin, y esta mesa juega con **{ $rules }**. No se apostó nada.
refused-rules-in-use = Esta mesa juega con **{ $rules }**, y sus reglas solo se pueden cambiar si no hay nadie más ni una ronda en curso. No se apostó nada. Únete a esta partida o usa otro canal.
refused-below-minimum = { $chips } no llega a la apuesta mínima de esta mesa, que es { $limit }.
refused-above-maximum = { $chips } supera la apuesta máxima de esta mesa, que es { $limit }.
refused-bet-unaffordable = No te alcanza para apostar { $chips }: tienes { $balance }.
refused-broke = Aquí la apuesta mínima es { $limit } y tienes { $balance }.
refused-not-seated = No tienes asiento en esta mesa.
refused-on-break = Estás en pausa y no puedes apostar hasta el **{ $date }** ({ $when }).
refused-banned = Tienes un veto y no puedes jugar en este servidor.
refused-being-deleted = Se están borrando tus datos de este servidor. Podrás volver a jugar cuando termine.
refused-season-ending = La temporada está terminando. Inténtalo de nuevo cuando acabe la última ronda o el último torneo.

## Amounts and durations

refused-not-an-amount = «{ $text }» no es una cantidad. Prueba con 250, 2k, mitad, 25%, mín o todo.
refused-amount-ambiguous = «{ $text }» puede significar dos cantidades distintas. Escribe el número completo.
refused-amount-not-positive = «{ $text }» no es mayor que cero.
refused-amount-not-whole = «{ $text }» no es un número entero de fichas.
refused-amount-too-large = «{ $text }» es demasiado: nadie puede tener tantas fichas.
refused-share-too-large = «{ $text }» es más que todo el saldo. El máximo es 100%.
refused-needs-a-number = «{ $text }» no es un número de fichas. Prueba con 500 o 2k.
refused-not-a-duration = «{ $text }» no es una duración. Prueba con 12 horas, 3 días o 1 mes.
refused-duration-ambiguous = «{ $text }» puede significar dos duraciones distintas. Escribe la palabra completa, como minutos o meses.
refused-duration-range = Una pausa dura de una hora a un año, y «{ $text }» queda fuera de ese margen.

## Chips

refused-daily-claimed = Ya recibiste las fichas de hoy. Las próximas llegan { $when }, el { $date }.
refused-top-up-too-soon = Puedes recargar una vez por hora. La próxima recarga llega { $when }.
refused-top-up-staked = Aún tienes fichas en juego en una mesa, un torneo o un duelo. Podrás recargar cuando termine.
refused-top-up-not-needed = Tienes { $balance }, así que no te toca recarga. Es para quien no llega a la apuesta mínima habitual del servidor.
refused-balance-limit = Así el saldo pasaría de { $limit }, por lo que no se movió ninguna ficha.
refused-gifts-off = Un admin desactivó los regalos en este servidor.
refused-gift-to-self = No puedes regalarte fichas.
refused-giver-too-new = Tu cuenta de Discord debe tener { $count } días para regalar fichas. Los cumple { $when }.
refused-receiver-too-new = Su cuenta de Discord debe tener { $count } días para recibir fichas. Los cumple { $when }.
refused-receiver-away = Ese miembro no juega aquí por ahora y no puede recibir fichas.
refused-gift-unaffordable = No puedes regalar eso: tienes { $balance } de saldo, y lo que está en las mesas no cuenta.
refused-gift-sent-cap = Puedes regalar { $limit } al día, y hoy tu margen es de { $chips }. También cuentan las apuestas de los duelos y las entradas a torneos de moderadores. El nuevo día empieza { $when }.
refused-gift-received-cap = Un miembro puede recibir { $limit } al día, y le queda margen para { $chips } más. El nuevo día empieza { $when }.
refused-is-a-bot = Es un bot, y los bots no tienen fichas.
refused-not-a-member = Esa persona no está en este servidor.
refused-stake-on-table = Tienes una apuesta en una mesa. Termina la mano o pulsa **Salir**, y vuelve a intentarlo.
refused-no-such-season = Esa temporada aún no llega. Estamos en la temporada { $count }.

## Rule sets and rule files

refused-unknown-rule-set = Ningún reglamento se llama «{ $text }». Elige entre: { $rule_sets }.
refused-rule-set-name = El nombre de un reglamento debe tener de 1 a { $count } caracteres visibles.
refused-rule-set-exists = Ya existe un reglamento llamado «{ $text }». Elige otro nombre o usa `/casino reglas editar`.
refused-rule-set-is-preset = «{ $rules }» es un reglamento predefinido y no se puede cambiar. Crea el tuyo, con otro nombre, con `/casino reglas crear`.
refused-too-many-rule-sets = Un servidor puede tener { $count } reglamentos propios. Borra uno primero.
refused-file-too-large = Un archivo de reglas puede ocupar { $count } KiB como máximo.
refused-file-not-utf8 = El archivo no es texto UTF-8. Guárdalo como UTF-8 y vuelve a intentarlo.
refused-file-not-toml = El archivo no es TOML válido: { $detail }.
refused-file-too-deep = La línea { $count } tiene más de { $detail } partes unidas por puntos. Un archivo de reglas lleva líneas simples, como decks = 6.
refused-unknown-key = «{ $text }» no es la clave de ninguna regla. Las claves son: { $allowed }.
refused-repeated-key = La clave { $key } aparece dos veces.
refused-bad-rule-value = { $key } no puede ser «{ $text }». Admite: { $allowed }.
refused-surrender-needs-peek = Solo se permite rendirse si el crupier mira si tiene blackjack antes de que nadie juegue. Pon `surrender` en false o `dealer_peeks` en true.
refused-empty-rule-file = El archivo no define ninguna regla, así que **{ $rules }** queda como estaba. `/casino reglas bajar` te da un archivo de partida.

## Written rounds

refused-not-a-card = «{ $text }» no es una carta. Escribe un valor de A23456789TJQK y luego un palo de shdc.
refused-not-a-move = «{ $text }» no es una jugada. Las jugadas son: { $allowed }.
refused-too-few-cards = Faltan cartas para terminar la ronda.
refused-too-few-moves = Faltan jugadas: al asiento { $count } aún le toca jugar.
refused-too-many-moves = Sobran jugadas: la ronda termina antes de «{ $text }».

## Admins

refused-not-an-admin = Para eso hace falta el permiso Gestionar servidor.
refused-cannot-announce = No se pudieron publicar aquí las posiciones finales, así que la temporada sigue. Al bot le falta: { $allowed }. Dáselo o usa otro canal.
refused-not-in-thread = El bot no está en este hilo privado, así que no puede publicar aquí un torneo ni el resultado de una temporada. Menciónalo en un mensaje para añadirlo y vuelve a intentarlo.
refused-unknown-time-zone = No se encontró una zona horaria para «{ $text }». Escribe tu país, una ciudad grande con tu misma hora o la diferencia con UTC, como UTC-6.
refused-ambiguous-time-zone = «{ $text }» tiene más de una zona horaria. Elige la que marca tu hora actual.
refused-not-in-range = «{ $text }» no es un número entero de { $count } a { $most }.
refused-lacks-in-server = En { $channels }, al bot le falta: { $allowed }. Puedes dárselo con [este enlace]({ $link }).
refused-lacks-in-channel = En { $channels }, al bot le falta: { $allowed }. Se lo niegan los permisos de ese canal, así que añade el bot en Editar canal > Permisos.
refused-limits-crossed = La apuesta mínima no puede superar a la máxima.
refused-too-many-channels = En la lista caben { $count } canales como máximo. Primero quita o restaura uno.
refused-last-channel = Es el único canal donde se pueden abrir mesas. Primero permite otro, o usa `/casino canales todos`.
refused-channel-not-listed = Ese canal no está en la lista. `/casino canales permitir` limita las mesas a los canales que indiques.
refused-channel-already-listed = Ese canal ya está en la lista de canales donde se abren mesas, así que nada cambió.
refused-all-channels-already = Ya se pueden abrir mesas en cualquier canal, así que nada cambió.
refused-grant-needs-number = Indica un número de fichas, como 500 o 2k.
refused-take-too-much = No se puede quitar eso: tiene { $balance } de saldo, y lo que está en las mesas no se toca.
refused-already-banned = Ese miembro ya tiene un veto.
refused-not-banned = Ese miembro no tiene veto.
refused-admins-ban = Ese veto lo puso o lo confirmó un admin, así que un moderador no puede quitarlo. Pídeselo a un admin.
refused-data-deleted = Ese miembro borró sus datos, y este comando volvería a guardar su nombre. Podrás usarlo cuando juegue de nuevo.
refused-share-too-small = Esa parte de { $balance } es menos de una ficha, así que no se movió nada.
refused-stale-preview = Desde esa vista previa cambiaron las fichas de la próxima temporada o se vetó a un miembro, así que la temporada no terminó. Aquí la tienes de nuevo.
refused-season-already-ended = La temporada { $count } ya terminó.
refused-not-a-moderator = Para eso hace falta el permiso Gestionar servidor o el rol de moderador del servidor.
refused-moderator-banned = Tienes un veto aquí, así que no puedes moderar. Solo un admin puede quitártelo.
refused-staff-need-admin = Un moderador no puede poner ni quitar vetos a un admin, a otro moderador ni a sí mismo. Pídeselo a un admin.
refused-role-is-everyone = Todos los miembros tienen ese rol, así que cualquiera podría vetar a otros. Elige otro.

## The bot

refused-storage = El bot no puede guardar en este momento, así que eso no contó. Tus fichas y tus cartas están a salvo. Inténtalo de nuevo en un rato.
refused-busy = El bot está muy ocupado para eso ahora. Inténtalo de nuevo en un momento.
refused-slow-down = Ve un poco más despacio y vuelve a intentarlo en unos segundos.
refused-servers-only = Upcard solo funciona dentro de un servidor.
refused-unknown-control = Ese botón ya no funciona. Los comandos están en `/ayuda`.
refused-one-job-at-a-time = Aún se está preparando lo último que pediste. Vuelve a intentarlo cuando llegue.
refused-download-failed = No se pudo descargar el archivo de Discord, así que nada cambió. Envíalo de nuevo.
refused-no-channel-left = Las mesas estaban limitadas a canales que ya se borraron. Un admin puede habilitar un canal con `/casino canales permitir`, o todos con `/casino canales todos`.
refused-bot-not-added = Los comandos de Upcard se añadieron a este servidor sin el bot, así que no puede publicar ni mantener una mesa aquí. Alguien con Gestionar servidor puede añadirlo, y todos conservan sus fichas: { $link }
