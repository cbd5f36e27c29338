## Buttons

# C for carta, since P is taken.
move-hit = Pedir
    .letter = C
move-stand = Plantarse
    .letter = P
move-double = Doblar
    .letter = D
move-split = Separar
    .letter = S
move-surrender = Rendirse
    .letter = R
move-insure = Asegurar
move-decline = Sin seguro
button-bet = Apostar
button-half-bet = ½
button-twice-bet = ×2
button-change-bet = Otra cantidad
button-leave = Salir
button-hint = Pista
button-rules = Reglas
button-my-hand = Mi mano
button-double-for-less = Doblar por menos
button-offer = Apostar { $chips }

## Forms

form-bet = Cambiar la apuesta
    .label = Entre { $least } y { $most }
    .help = { $chips ->
        [0] Tienes { $balance }.
       *[other] Tienes { $balance }, contando tu apuesta actual de { $chips }.
    }
    .example = 250, 2k, mitad, 25%, mín o todo
form-less = Doblar por menos
    .label = Segunda apuesta (1 a { $most })
    .help = Recibes una sola carta más.

## The table

table-title = { $rules } · Ronda { $number }
table-limits = Apuestas de { $least } a { $most }
table-shuffled = 🔀 Mazo nuevo
table-shuffled-always = Se baraja tras cada ronda
table-shoe =
    { $count ->
        [0] Se baraja antes de la próxima ronda
        [one] Falta { $count } carta para barajar
       *[other] Faltan { $count } cartas para barajar
    }
table-open = La mesa está abierta.
table-voided = No se pudo recuperar la última ronda. Se devolvieron sus apuestas.
table-moved = La mesa está ahora más abajo en el canal.
dealer-shows = El **crupier** muestra un **{ $total }**
dealer-has = El **crupier** tiene **{ $total }**
dealer-busts = El **crupier** se pasa con **{ $total }**
total-ace = as
total-soft = { $points } blando
total-blackjack = blackjack
total-hidden = boca abajo
hand-doubled = doblada
hand-stopped = Este mensaje ya no se actualiza
    .about = Ya no tienes asiento. La mesa del canal muestra lo que pasa ahora.
hand-ace-low = el as ahora vale 1
    .brief = (as = 1)
seat-stake = apuesta { $chips }
seat-balance = Saldo { $balance }
seat-total = { $net } desde que se sentó
seat-streak = 🔥 { $count } victorias seguidas
seat-best-win = 🏅 Su mayor victoria
seat-daily-due = ¿Pocas fichas? En `/diario` tienes las de hoy, gratis.
seat-insure = ¿Seguro por { $chips }?
seat-insured = seguro de { $chips }

## Why a hand won or lost

outcome-blackjack = paga { blackjack-pays }
outcome-higher = gana a { $dealer }
outcome-dealer-bust = el crupier se pasa
outcome-push = empata con { $dealer }
outcome-both-blackjack = empata con el blackjack del crupier
outcome-lower = pierde ante { $dealer }
outcome-bust = se pasa
outcome-dealer-blackjack = pierde ante blackjack
outcome-surrender = se rinde
outcome-charlie = gana por número de cartas
insurance-won = el seguro paga { $net }
insurance-lost = seguro perdido { $net }
insurance-lost-at-once = El crupier no tiene blackjack y el seguro se pierde: { $net }
net-won = Gana { $chips }
net-lost = Pierde { $chips }
net-even = Ni gana ni pierde

## The last field of the table

status-play = Esperando a { $names }
    .timer = Las manos sin jugar se plantan { $when }.
status-players = { $count } jugadores
status-face-down = Pulsa **Mi mano** para ver tus cartas y jugar.
status-insurance = ¿Seguro para { $names }?
    .timer = Es una apuesta aparte que paga el doble de lo que cuesta si el crupier tiene blackjack. La oferta termina { $when }.
status-insurance-half = El seguro cuesta la mitad de tu apuesta.
status-insurance-full = El seguro cuesta lo mismo que tu apuesta.
status-next = Próxima ronda
    .timer = Se reparte { $when }.
status-new-rules = Reglas nuevas desde el próximo reparto: { $rules }.
status-has-bet = ☑️ { $name } apuesta { $chips } en la próxima ronda
status-have-bet = ☑️ Apuestas para la próxima ronda: { $bets }
status-leaving = Deja la mesa tras esta ronda: { $name }
status-empty = Pulsa **Apostar** para sentarte. Se repite tu última apuesta o, si no hay, apuestas { $chips }.
status-default-rules = Quien llegue empieza con el reglamento { $rules }.
status-short = Sin fichas para repetir la apuesta: { $names }. **Apostar** muestra qué puedes hacer.
status-hurry = ⏰ **Quedan 10 segundos o menos.**
status-revealing = El crupier descubre su carta…
status-guests = Por sentarse
status-held = 🪑 Asiento reservado para { $name }: **Apostar** pone { $chips } en juego.
status-waiting-list =
    Lista de espera: { $names }{ $more ->
        [0] {""}
       *[other] {" "}y { $more } más
    }

## What the table did for the players in $names, and why

status-notices = Qué pasó
notice-timer-stood = ⏱️ Se acabó el tiempo y la mesa se plantó por { $names }.
notice-timer-declined = ⏱️ Se acabó el tiempo y la mesa rechazó el seguro por { $names }.
notice-left-stood = 🚪 Tras **Salir**, la mesa terminó sin más cartas la mano de { $names }.
notice-left = 🚪 Salida de la mesa, con la apuesta devuelta: { $names }.
notice-closed = 🔒 Se cerró la mesa y quedó libre el asiento de { $names }. Las manos en juego se plantaron y las apuestas pendientes se devolvieron.
notice-limits = ↩️ La mesa tiene límites nuevos, así que se devolvió la apuesta a { $names }.
notice-channel = ↩️ Aquí ya no se permiten mesas, así que se devolvió la apuesta a { $names }.
notice-season = ↩️ La temporada estaba terminando, así que se devolvió la apuesta a { $names }.
notice-missed-deal = 🪑 Asiento liberado por no apostar antes del reparto: { $names }.
notice-idle = 🪑 Asiento liberado por no apostar en 2 minutos: { $names }.

## A full table

thread-name = Mesa de blackjack { $number }
seat-held = Esta mesa está llena, así que tienes un asiento reservado en { $channel }. Aún no hay nada en juego: ve allí y pulsa **Apostar** para poner { $chips }. La reserva vence { $when }.
seat-elsewhere = Esta mesa está llena, pero ya tienes asiento en { $channel }.
seat-waiting-list = Esta mesa está llena. Tienes el puesto **{ $place }** en la lista de espera y nada en juego. Te avisaremos aquí cuando tengas asiento. **Apostar** muestra tu puesto y lo guarda { $minutes } minutos más, y con **Salir** lo dejas.
seat-ready = 🪑 Ya tienes un asiento reservado. La reserva vence { $when }.
seat-list-reserved = Un torneo ocupó esta mesa, así que se vació su lista de espera. No se apostó nada.
seat-list-cleared = Ya no estás en la lista de espera de esta mesa. No se apostó nada.

## In private

no-bet-own-hand = Estás en mitad de una mano, así que no se apostó nada. Aquí tienes la mesa otra vez.
no-bet-already-in = Ya hiciste tu apuesta, así que no se apostó nada más. Aquí tienes la mesa otra vez.
told-timer-stood = ⏱️ Se te acabó el tiempo en la ronda { $number } y la mesa se plantó por ti.
told-timer-declined = ⏱️ Se te acabó el tiempo en la ronda { $number } y la mesa rechazó el seguro por ti.
told-result = Resultado: **{ $result }**.
button-see-round = Ver esa ronda

## Chips

balance = **{ $name }**: **{ $balance }** de saldo y **{ $staked }** en juego.
button-daily = Recibir fichas diarias
button-top-up = Recargar hasta { $chips }
button-take-break = Pausa de un día
broke-daily-later = Tus próximas fichas diarias llegan { $when }.
broke-top-up-later = Tu próxima recarga llega { $when }. Intenta apostar entonces y te la ofreceremos.
broke-elsewhere = Te alcanza para jugar en un canal con la apuesta mínima habitual del servidor.
broke-staked = Aún tienes { chips } en una mesa, un torneo o un duelo. Cuando termine, podrás recargar si hace falta.
daily-paid =
    🪙 Recibes **{ chips }**{ $streak ->
        [one] {""}
       *[other] {" "}por { $streak } días seguidos
    } y ahora tienes **{ $balance }**.
daily-next = Tus próximas fichas diarias llegan { $when }. Cada día seguido suma un bono, hasta un límite.
top-up-paid = 🪙 Recibes **{ chips }** y ahora tienes **{ $balance }**. Podrás recargar otra vez { $when }.
gift-given = 🎁 **{ $giver }** le regaló **{ chips }** a **{ $receiver }**.
gift-cut = Esa parte equivalía a { $asked }, pero solo se puede regalar o recibir { $limit } al día. Quedaba margen para { $chips }.

## Breaks and privacy

button-start-break = Empezar mi pausa
break-confirm =
    ¿Quieres dejar de apostar en este servidor hasta el **{ $date }** ({ $when })?
    Nadie puede acortar la pausa, ni siquiera un admin. Si tienes una apuesta pendiente, se te devuelve. Si tienes una mano en juego, la terminas, y aún puedes doblar, separar o asegurar.
break-started = Tu pausa ya empezó. Termina el **{ $date }** ({ $when }).
break-already = Ya tienes una pausa más larga, hasta el **{ $date }** ({ $when }). Se queda como está.
button-delete-here = Borrar en este servidor
button-delete-everywhere = Borrar en todos
privacy-exported = Esto es todo lo que Upcard guarda sobre ti, en todos los servidores.
privacy-confirm =
    ¿Borrar tus datos? Tu nombre, tus fichas, tus estadísticas y tus puestos en los rankings se pierden para siempre.

    No recibirás fichas iniciales en 30 días ni otro intento en el reto de hoy, y las pausas y los vetos siguen vigentes. Para eso solo se guardan tu ID de Discord y la fecha de fin, hasta esa fecha. Lo mismo ocurre con los roles temporales de la tienda. Si sales del servidor, la tienda ya no podrá devolverte ningún rol.

    Tu nombre sigue en los mensajes ya publicados en los canales. Un moderador puede borrarlos.
privacy-backups =
    { $days ->
        [0] Este bot no hace copias de seguridad diarias. Las anteriores se borran en 7 días como máximo, pero quien lo administra puede guardar otras.
        [one] Tus datos siguen en la copia de seguridad diaria hasta que se reemplace, normalmente en un día. Quien administra el bot puede guardar otras copias.
       *[other] Tus datos siguen en las copias de seguridad diarias hasta que se reemplacen, normalmente en { $days } días. Quien administra el bot puede guardar otras copias.
    }
privacy-deleted = Se borraron tus datos.
