## Settings

greeting = 👋 ¡Hola! Soy Upcard, el crupier de blackjack de este servidor. Las fichas son gratis y solo sirven para jugar. Un admin puede pulsar **Configurar** para poner un marcador y un torneo semanal.
button-how-to-play = Cómo jugar
button-set-up = Configurar
settings-start = ‹
    .title = Configurar Upcard
settings-chips = Fichas
    .title = Ajustes · Fichas
    .more = Con `/casino importar` traes los saldos de otro bot, y con `/casino tienda añadir` vendes roles.
settings-tables = Mesas
    .title = Ajustes · Mesas
    .more = Con `/casino reglas crear` haces un reglamento propio. `/casino definir reglas` y `/casino definir límites` también sirven para un solo canal.
settings-staff = Moderadores
    .title = Ajustes · Moderadores
    .more = Los moderadores pueden organizar torneos, cerrar mesas, vetar a miembros comunes y leer el registro. No pueden crear ni quitar fichas, ni cambiar ajustes.
pick-channels = Elige los canales de las mesas
pick-scoreboard = Elige el canal del marcador
pick-champion-role = Elige el rol de campeón
# These three share a row, which has no room for "Zona horaria".
button-time-zone = Hora
button-seasons = Temporadas
button-game-night = Torneo fijo
button-more-settings = Más ajustes
setting-needs-roles = requiere [Gestionar roles]({ $link })
setting-zone = hora actual: { $time }
form-zone = Tu país o ciudad
    .example = Colombia, Madrid o UTC-6
form-range = De { $least } a { $most }
form-chips = ¿Cuántas fichas?
form-limits = Límites de apuesta
language-question = ¿En qué idioma quieres las mesas y los demás mensajes públicos? Las respuestas privadas siempre van en el idioma de cada miembro.
role-needs-scoreboard = El campeón se anuncia en el canal del marcador, así que elige primero ese canal.
seasons-need-scoreboard = El resultado de la temporada se anuncia en el canal del marcador, así que elige primero ese canal.
scoreboard-off-question = Las temporadas se anuncian en el canal del marcador. Sin marcador, ya no terminarán solas.
button-scoreboard-off = Desactivar ambos
seasons-question = Al terminar una temporada, se anuncia quién ganó y se guardan sus rankings. ¿Cuánto debe durar cada una? ¿Las fichas se conservan, o se reinician y todos vuelven al saldo inicial?
seasons-keep-chips = las fichas se conservan
seasons-reset-chips = las fichas se reinician
button-seasons-keep =
    { $length ->
        [monthly] Mes, conservar
       *[quarterly] Trimestre, conservar
    }
button-seasons-reset =
    { $length ->
        [monthly] Mes, reiniciar
       *[quarterly] Trimestre, reiniciar
    }
button-seasons-manual = Hasta que un admin la termine
form-game-night = Canal
    .label = Día y hora
    .help = Cada semana habrá un torneo gratis a esa hora, en la zona horaria del servidor.
    .example = sábado 20:00
form-game-night-moved =
    .help = En la zona horaria del servidor. La entrada, el premio y las reglas no cambian.
game-night-next = { $date } en { $channel }
game-night-question =
    { $count ->
        [0] Nadie se ha unido al próximo todavía.
       *[other] Participantes en el próximo: { $count }. Si lo mueves o lo quitas, se anula su inscripción y, si pagaron entrada, la recuperan.
    }
game-night-playing = El torneo fijo se está jugando en { $channel }. Podrás moverlo o quitarlo cuando termine.
channel-kept = { $channel } sigue en la lista, porque tiene un torneo programado. Muévelo o cancélalo primero.
game-night-ping-dropped = Al bot o a ti les falta permiso para mencionar a { $role } allí, así que, si mueves el torneo fijo, ya no se mencionará ese rol.
game-night-needs-tables = En { $channel } no se pueden abrir mesas, y el torneo fijo las necesita.
button-allow-tables = Permitir mesas allí
button-move-game-night = Moverlo
button-stop-game-night = Quitarlo
setting-saved = Guardado.
nothing-to-reset = Ese canal no tiene reglas ni límites propios, así que no había nada que restaurar.
setting-starting-chips = Fichas iniciales
setting-daily = Fichas diarias
setting-time-zone = Zona horaria
setting-fixed-offset = hora actual: { $time }, sin horario de verano
setting-gifts = Regalos
setting-gift-cap = Límite diario de regalos
setting-hints = Pistas
setting-bet-timer = Tiempo para apostar
setting-move-timer = Tiempo para jugar
setting-language = Idioma
setting-player-rules = Los jugadores eligen reglas
setting-channels = Se pueden abrir mesas en
setting-default = Mesa por defecto
setting-rooms = Canales con reglas o límites propios
setting-any-channel = **cualquier canal**
setting-no-channel = **ningún canal**, porque se borraron todos los de la lista
# Not adjectives, which would have to agree with each setting.
setting-on = sí
setting-off = no
setting-seconds = { $count } segundos
setting-moderator-role = Rol de moderador
setting-none = ninguno
moderator-role-saved = Falta un paso, porque Discord oculta `/casino` a los moderadores: en Ajustes del servidor > Integraciones, abre este bot, elige ese comando y añade el rol.

check-fine = ✅ El bot tiene todos los permisos necesarios para jugar aquí.
check-missing = ❌ Al bot le faltan aquí estos permisos:
check-threads = Opcional: con Crear hilos públicos, una mesa llena abre otra en un hilo. Sin ese permiso, hay una lista de espera.
check-roles = Opcional: para dar un rol de campeón o vender roles hace falta [Gestionar roles]({ $link }).
check-channel-closed = En este canal no se pueden abrir mesas. Se cambia con `/casino canales permitir`.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos
permission-embed-links = Insertar enlaces
permission-attach-files = Adjuntar archivos
permission-administrator = Administrador
permission-kick-members = Expulsar miembros
permission-ban-members = Banear miembros
permission-moderate-members = Aislar temporalmente a miembros
permission-mute-members = Silenciar miembros
permission-deafen-members = Ensordecer miembros
permission-move-members = Mover miembros
permission-mention-everyone = Mencionar a todos
permission-view-audit-log = Ver el registro de auditoría
permission-pin-messages = Fijar mensajes
permission-manage-channels = Gestionar canales
permission-manage-guild = Gestionar servidor
permission-manage-messages = Gestionar mensajes
permission-manage-nicknames = Gestionar apodos
permission-manage-roles = Gestionar roles
permission-manage-webhooks = Gestionar webhooks
permission-manage-expressions = Gestionar expresiones
permission-manage-events = Gestionar eventos
permission-manage-threads = Gestionar hilos

## House rules

house-rules-title = Reglamentos
house-rules-count = Reglamentos propios: { $count } de { $most }
house-rules-created = Creado. Cambia cualquier regla con `/casino reglas editar`.
house-rules-saved = Guardado, con estos cambios:
house-rules-same = Guardado. No cambió ninguna regla.
house-rules-in-use = Las mesas con este reglamento usarán las reglas nuevas desde el próximo reparto.
house-rules-unused = Este reglamento aún no se usa por defecto en ningún sitio. Con `/casino definir reglas` lo aplicas al servidor o a un canal.
house-rules-new-default = Era el reglamento por defecto del servidor, que ahora es **{ $rules }**.
house-rules-channels-reset = Estos canales lo usaban por defecto y ahora juegan con **{ $rules }**: { $channels }
house-rules-deleted = Se borró **{ $rules }**. Las rondas ya repartidas terminan con sus reglas, y las pasadas las siguen mostrando.
house-rules-file = Aquí tienes **{ $rules }** como archivo. Edítalo y envíalo con `/casino reglas subir`.
edge-exact = Con cuatro decimales: { $edge }
edge-warning = ⚠️ **La ventaja es de los jugadores.** Quien juegue bien ganará fichas sin límite.

## Shown beside each rule key as it is typed

key-decks = Cuántas barajas se mezclan
key-penetration = Parte de las cartas que se reparte antes de barajar
key-cards-face-down = Las dos primeras cartas de cada jugador van boca abajo
key-dealer-hits-soft-17 = El crupier pide con un 17 en el que un as vale 11
key-dealer-peeks = El crupier mira si tiene blackjack
key-blackjack-pays = Cuánto paga un blackjack
key-double-on = Totales con los que se puede doblar
key-double-with-ace = Se puede doblar con un as en la mano
key-double-after-split = Doblar después de separar
key-double-for-less = Doblar por menos de la apuesta
key-split-by = Separar cartas de igual valor (10 y K) o solo iguales (K y K)
key-max-hands = Máximo de manos al separar
key-resplit-aces = Los ases separados se pueden volver a separar
key-hit-split-aces = Un as separado puede recibir más de una carta
key-surrender = Se puede abandonar una mano por media apuesta
key-insurance = Cuánto cuesta el seguro
key-insure-blackjack = Se puede asegurar un blackjack
key-max-cards = Máximo de cartas en una mano
key-charlie = Con estas cartas, una mano gana si no se pasa de 21

## Members, tables and seasons

granted = Diste **{ chips }** a **{ $name }**, que ahora tiene { $balance } de saldo.
taken = Quitaste **{ chips }** a **{ $name }**, que ahora tiene { $balance } de saldo.
banned = **{ $name }** tiene un veto y sale de los rankings actuales. Si tiene una mano en juego, se termina, y si tiene una apuesta pendiente, se le devuelve.
banned-from-open = Se anuló su inscripción al torneo de { $channels } y, si pagó entrada, se le devolvió.
banned-from-playing = Queda fuera del torneo de { $channels } y no puede ganar nada en él, aunque le quites el veto. Si pagó entrada, se queda en la bolsa de premios.
unbanned = **{ $name }** ya no tiene veto.
bans-unconfirmed = de un moderador, sin confirmar
banned-you-withdrew = Se anuló tu inscripción al torneo de { $channels } y, si pagaste entrada, se te devolvió.
banned-by-moderator = **{ $name }** tiene un veto y no puede empezar nada nuevo. Si tiene una mano en juego, se termina, y si tiene una apuesta pendiente, se le devuelve. Para que salga también de los rankings, un admin debe repetir el veto.
button-ban = Vetar
ban-question =
    ¿Vetar a **{ $name }**? No podrá empezar nada nuevo. Seguirá en los rankings, aún podrá ganar y terminará los torneos en los que ya esté.

    Hasta que un admin confirme el veto repitiéndolo, no podrás ganar ninguna semana ni temporada en la que haya estado vigente, ni entrar en un torneo cuya inscripción haya coincidido con él. Si ya estás en una inscripción así, sales ahora y recuperas tu entrada.
no-table-here = Ese canal no tiene mesa.
table-closed = La mesa está cerrada.
table-closed-hands = Las manos en juego terminaron sin más cartas.
table-closed-bets = Se devolvieron las apuestas pendientes.
table-closed-seats = Los asientos están libres.
table-closed-rules = Vuelve a sus reglas por defecto.
nothing-to-close = No hay nada que cerrar: esa mesa está vacía.
bans-title = Miembros vetados
bans-empty = Nadie tiene veto.
button-end-season = Terminar la temporada
season-preview =
    ¿Terminar la temporada { $season }? El resultado de abajo se anuncia aquí y se guardan todos los rankings. No se puede deshacer.
    - { $resets ->
        [yes] Todos los saldos vuelven a **{ chips }**.
       *[no] Todos conservan sus fichas.
    } Jugadores en el ranking: { $count }.
    - Antes terminan las rondas en curso. Mesas con apuestas: { $tables }.
    - Las estadísticas históricas se conservan.
season-preview-tournaments = Torneos que se cancelarán, tras devolver las entradas: { $count }.
season-preview-banned = Miembros vetados, que se quedan sin puesto: { $count }. Puedes verlos con `/casino vetos`.
season-preview-unchecked = Miembros importados que se quedan sin puesto porque Discord aún no confirma que estén en este servidor: { $count }. El bot lo está comprobando.
season-ending = La temporada { $season } termina en cuanto no quede ninguna ronda en curso. Las posiciones se publicarán aquí.
season-ended = 🏁 **Terminó la temporada { $season }.** Todos empiezan la temporada { $next } con { chips }.

## A member's ledger

ledger-title = Movimientos de { $name }
ledger-empty = Aún no hay movimientos.
ledger-footer = Página { $page } · Una cantidad entre paréntesis es una apuesta perdida, que ya se restó al hacerla
entry-welcome = fichas iniciales
entry-stake =
    { $round ->
        [yes] apuesta en la ronda { $number }
       *[no] apuesta hecha
    }
entry-return =
    { $round ->
        [yes] apuesta devuelta de la ronda { $number }
       *[no] apuesta devuelta
    }
entry-won = ganancia en la ronda { $number }
entry-lost = apuesta perdida en la ronda { $number }
entry-daily = fichas diarias
entry-top-up = recarga
entry-gift = regalo: { $other }
entry-grant = fichas dadas: { $other }
entry-take = fichas quitadas: { $other }
entry-season = nueva temporada
entry-forfeit = datos borrados
entry-buy-in = entrada de torneo
entry-withdrawn = entrada devuelta
entry-refund = entrada devuelta por cancelación
entry-prize = premio de torneo

## The log of admin actions

log-title = Acciones de los admins
log-empty = Ningún admin ha cambiado nada todavía.
log-reason = Motivo: { $reason }
log-automatic = Upcard, por su cuenta
action-grant = Dio { chips } a **{ $member }**
action-take = Quitó { chips } a **{ $member }**
action-ban = Vetó a **{ $member }**
action-moderator-ban = Vetó a **{ $member }**, como moderador
action-unban = Quitó el veto a **{ $member }**
action-close = Cerró la mesa de { $channel }
action-end-season = Terminó la temporada { $count }
action-default-rules = Puso **{ $rules }** por defecto en { $channel }
action-limits = Fijó apuestas de { $chips } a { $limit } en { $channel }
action-reset-channel = Devolvió { $channel } a las reglas y límites del servidor
action-allow-channel = Permitió mesas en { $channel }
action-remove-channel = Dejó de permitir mesas en { $channel }
action-all-channels = Permitió mesas en todos los canales
action-create-rules = Creó el reglamento **{ $rules }**
action-change-rule = Cambió { $key } a { $text } en **{ $rules }**
action-upload-rules = Subió el reglamento **{ $rules }**
action-delete-rules = Borró el reglamento **{ $rules }**
action-channel-deleted = Quitó de los ajustes un canal borrado ({ $text })
action-last-channel-deleted = Quitó de los ajustes un canal borrado ({ $text }). Era el último que permitía mesas, así que no se abrirá ninguna hasta que se permita otro
action-tournament-start = Abrió un torneo en { $channel }, con entrada de { $chips } y premio de { $limit }
action-tournament-now = Adelantó el inicio del torneo de { $channel }
action-tournament-cancel = Canceló el torneo de { $channel }
