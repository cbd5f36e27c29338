## The tournament's message

button-join = Unirse
button-withdraw = Retirarse
button-start-now = Empezar ya
button-my-place = ¿Dónde estoy?
button-max-bet = Máx.
button-leave-tournament = Salir del torneo
tournament-title = 🏆 Torneo · { $rules }
tournament-thread = Torneo · fase { $stage } · mesa { $number }
tournament-starts = ⏰ Empieza **{ $when }**, el { $date }.
tournament-about = 🔶 Todos reciben 1.000 fichas de torneo y juegan { $hands } manos. Gana quien termine con más.
tournament-buy-in = 🎟️ Entrada: **{ chips }**.
tournament-buy-in-as-gift = Cuenta para tu límite diario de regalos.
tournament-free = 🎟️ Entrada gratis.
tournament-pool = 💰 Bolsa de premios: **{ chips }** · { $shares }
tournament-no-pool = 🏆 Se juega solo por el trofeo.
tournament-points-need = ⭐ Solo da puntos para el ranking si juegan { $count } o más participantes.
tournament-size = 👥 De 2 a { $count } jugadores. Si hay más de 7, los mejores de cada mesa avanzan hacia la final.
tournament-size-one-table = 👥 De 2 a { $count } jugadores, porque el bot no puede abrir hilos aquí.
tournament-repeat-daily = 🔁 Se juega cada día.
tournament-repeat-weekly = 🔁 Se juega cada semana.
tournament-entrants = Participantes: { $count }
tournament-nobody = Nadie todavía. Pulsa **Unirse**.
tournament-heats = ### Fase { $stage } · avanza el top { $count } de cada mesa
tournament-final =
    ### La final está en marcha
    { $count } finalistas juegan { $hands } manos, y su mesa muestra las posiciones.
tournament-out = fuera
tournament-prize = gana { chips }
tournament-over = El torneo terminó. Tuvo { $count } participantes.
tournament-cancelled-organiser = La organización canceló este torneo.
tournament-cancelled-moved = La organización movió este torneo fijo. Si te habías unido, vuelve a unirte en su nuevo mensaje.
tournament-cancelled-too-few = Cancelado: hacían falta al menos 2 participantes.
tournament-cancelled-late = Cancelado: el bot estuvo caído hasta más de 15 minutos después de la hora de inicio.
tournament-cancelled-no-table = Cancelado: no se pudo abrir o mostrar una de sus mesas, o se borró su hilo.
tournament-cancelled-nobody-played = Cancelado: nadie jugó ninguna mano.
tournament-cancelled-no-winner = Cancelado: se retiró del torneo a todos los que jugaron alguna mano, así que nadie gana.
tournament-cancelled-season = Cancelado: se terminó la temporada.
tournament-cancelled-supply = Cancelado: con su premio, el servidor habría superado su límite de fichas.
tournament-cancelled-no-channel = Cancelado: el bot ya no podía abrir mesas en este canal.
tournament-refunded = Se devolvieron todas las entradas.
tournament-ping = 🏆 { $role } Aquí empieza un torneo { $when } ({ $time }).
tournament-reminder = ⏰ Aviso para { $players }: el torneo empieza { $when } ({ $time }).
tournament-call = 🏆 { $players }: su mesa del torneo se está abriendo en { $channel }. Cuando aparezca, tendrán 60 segundos para la primera apuesta.
tournament-call-final = 🏆 { $players }: la mesa final se abre en { $channel } en cuanto no haya otra ronda en curso allí. Entonces tendrán 60 segundos para la primera apuesta.

## Private replies

tournament-joined = ¡Ya estás dentro! Empieza { $when }, y te mencionaremos con un enlace a tu mesa.
tournament-paid = Pagaste { chips }. Hasta que empiece, puedes recuperar la entrada con **Retirarse**.
tournament-withdrawn =
    { $chips ->
        [0] Te retiraste.
       *[other] Te retiraste y recuperas { chips }.
    }
tournament-cancel-done = El torneo está cancelado.
tournament-started = El torneo está empezando.
tournament-cancel-repeats = No se repetirá.
place-not-entered = No estás en este torneo.
place-table-opening = Tu mesa se está abriendo. Te mencionaremos allí.
place-playing = Tu mesa está en { $channel }. Vas en el puesto **{ $place }**, con { $chips } 🔶. Manos restantes, sin contar desempates: **{ $count }**.
place-through = ¡Pasaste de fase! Lo que sigue se anunciará cuando terminen todas las mesas.
place-out = No te quedan manos por jugar. Los puestos se dan al final.
place-final = Terminaste en el puesto **{ $place }** de { $count }.
place-prize = Ganaste { chips }.
place-gone = Saliste, empezaste una pausa o te saltaste tres apuestas seguidas, así que quedas por debajo de quienes jugaron y se quedaron.
place-never-played = No apostaste en ninguna mano repartida, así que no puedes ganar premio.
place-banned = Recibiste un veto durante este torneo, así que no puedes ganar nada en él.
heat-leave-confirm = ¿Salir del torneo? No podrás volver y quedarás por debajo de quienes jueguen y se queden. Si pagaste entrada, se queda en la bolsa de premios.
heat-left = Saliste del torneo.
form-heat-bet =
    .help = { $chips ->
        [0] Es secreta hasta el reparto.
       *[other] Es secreta hasta el reparto, y ahora es de { $chips }.
    }
    .example = 175, mitad, 25% o máx
stats-trophies = 🏆 Torneos ganados: **{ $count }**

## A tournament's table

heat-name = Mesa { $number }
heat-final = Final
heat-title = 🏆 { $name } · Mano { $hand } de { $hands }
heat-title-play-off = 🏆 { $name } · Desempate, mano { $hand } de hasta { $hands }
heat-footer = 🔶 Fichas de torneo · Apuestas de 25 a 500
heat-footer-round = 🔶 Fichas de torneo · Ronda { $number }
heat-standings = Posiciones
heat-stack = { $chips } 🔶
heat-of-stack = de
heat-no-bet = sin apostar
heat-tied-on = empate a { $chips }
heat-out-broke = sin fichas
heat-out-left = salió
heat-out-silent = fuera: faltó a 3 manos
heat-hands-left =
    { $count ->
        [0] Esta es la última mano.
        [one] Queda 1 mano.
       *[other] Quedan { $count } manos.
    }
heat-play-off = Solo reciben cartas quienes empataron.
heat-play-off-rule = El desempate solo decide el orden entre quienes empataron. Frente al resto, cuentan las fichas que tenían antes.
heat-goal =
    { $count ->
        [one] Avanza el primer puesto.
       *[other] Avanzan los { $count } primeros puestos.
    }
heat-goal-final = Gana quien termine con más fichas.
heat-over =
    { $count ->
        [0] Esta mesa terminó y nadie avanza.
       *[other] Esta mesa terminó. 🎟️ marca quién avanza.
    }
heat-over-final = La final terminó. El resultado se publica en este canal.
heat-cancelled = El torneo se canceló.
heat-deserted = Todos salieron antes de la primera mano.
heat-bets = Apuestas secretas
    .timer = Se reparte { $when }. Si no apuestas, pones 25 y te plantas.
heat-bets-placed = ☑️ marca a quienes ya apostaron en la próxima mano.
heat-bets-again = Elige una cantidad. En las manos siguientes, **Apostar** repite tu última apuesta.
heat-bets-own = Tu apuesta: { $chips } 🔶
heat-bet-confirmed = 🤫 Tu apuesta secreta para la mano { $hand } es ahora de **{ $chips }** 🔶.
status-reserved = Un torneo ocupará esta mesa a continuación
notice-tournament = ↩️ Un torneo necesitaba la mesa, así que se devolvió la apuesta a { $names }.
notice-missed-bet = ⏱️ No hubo apuesta, así que la mesa puso 25 por { $names }.

## At a tournament's table, each of these takes the place of the message without `in-heat-`.

in-heat-table-open = Todos empiezan con 1.000 🔶. Las apuestas son secretas hasta el reparto.
in-heat-seat-stake = { seat-stake } 🔶
in-heat-seat-insure = ¿Seguro por { $chips } 🔶?
in-heat-seat-insured = { seat-insured } 🔶
in-heat-net-won = { net-won } 🔶
in-heat-net-lost = { net-lost } 🔶
in-heat-history-line = 🔶 { history-line }
in-heat-history-paid = { history-paid } 🔶
in-heat-history-footer = Mano de torneo, con fichas de torneo. Sus jugadas no se evalúan
in-heat-no-bet-own-hand = Esta es una mesa de torneo. Apuesta con sus botones.
in-heat-no-bet-already-in = { in-heat-no-bet-own-hand }
in-heat-refused-spectator = No estás en esta mano del torneo.

## Refusals

refused-not-a-delay = «{ $text }» no es una duración de un minuto a 7 días. Prueba con 10 minutos, 1h30 o 3 días.
refused-tournament-none = Este canal no tiene torneo. Si estás en el hilo de un torneo, usa el canal donde se abrió.
refused-tournament-exists = Este canal tiene un torneo en curso o que empieza antes. Con `/torneo mostrar` lo ves, y con `/torneo cancelar` lo cancelas.
refused-tournament-too-many = Un servidor puede tener { $count } torneos a la vez, contando los que se repiten. Cancela uno primero.
refused-tournament-channel-closed = { check-channel-closed }
refused-tournament-prize-needs-admin = Solo un admin puede hacer que la casa añada un premio.
refused-tournament-buy-in-above-cap = Solo un admin puede fijar una entrada mayor que el límite diario de regalos, que es { $limit }.
refused-tournament-buy-in-gifts-off = Los regalos están desactivados en este servidor, así que solo un admin puede fijar una entrada.
refused-tournament-not-yet-open = Un torneo que se repite solo se puede adelantar en la hora previa a su inicio. Esa hora empieza { $when }.
refused-tournament-far-off = Este torneo está previsto para el { $date }, y puede que sus { $count } participantes no estén ahora. Cuando empiece, tendrán 60 segundos para apostar. ¿Empezarlo ya?
refused-tournament-started = El torneo ya empezó, así que la inscripción está cerrada.
refused-tournament-ended = Ese torneo terminó o se canceló.
refused-tournament-full = El torneo está lleno: admite { $count } jugadores.
refused-tournament-joined = Ya estás en el torneo. Empieza { $when }.
refused-tournament-not-joined = No te has unido a este torneo.
refused-tournament-too-new = Tu cuenta de Discord debe tener { $count } días para pagar una entrada. Los cumple { $when }.
refused-tournament-unaffordable = La entrada cuesta { chips } y tienes { $balance } de saldo.
refused-tournament-too-few = El torneo necesita al menos 2 participantes para empezar.
refused-tournament-cancel-needs-admin = Este torneo ya empezó, así que un moderador no puede cancelarlo. Pídeselo a un admin.
refused-tournament-start-needs-admin = Este torneo lo abrió un admin, así que solo un admin puede adelantarlo. Empezará por sí solo { $when }.
refused-tournament-unconfirmed-ban = Vetaste a un miembro mientras esta inscripción estaba abierta, así que no puedes unirte hasta que un admin confirme el veto repitiéndolo.
refused-tournament-join-gifts-off = Este torneo lo abrió un moderador, así que su entrada cuenta como regalo, y ahora los regalos están desactivados en este servidor. Un admin puede activarlos o abrir otro torneo.
refused-tournament-join-above-cap = Este torneo lo abrió un moderador, así que su entrada cuenta para tu límite diario de regalos, que es { $limit }. Hoy tu margen es de solo { $chips }, y el nuevo día empieza { $when }. Los torneos que abre un admin no tienen ese límite.
refused-in-tournament = Estás en un torneo. Pulsa **Retirarse** o, si ya empezó, espera a que termine. Luego vuelve a intentarlo.
refused-table-reserved = Por ahora un torneo ocupa esta mesa. El juego normal seguirá aquí cuando termine.
refused-close-tournament-table = Un torneo ocupa esa mesa. Para terminarlo, usa `/torneo cancelar` en su canal.
refused-heat-over = Esa mesa del torneo ya terminó.
refused-heat-spectator = No estás en esta mesa del torneo. **¿Dónde estoy?**, en el mensaje del torneo, te dice dónde juegas.
refused-heat-out = Quedaste fuera en esta mesa y no tienes más manos aquí.
refused-heat-not-in-play-off = En el desempate solo juegan quienes empataron.
refused-heat-hand-live = Las apuestas de una mano se abren cuando termina la anterior.
refused-heat-bet-range = Puedes apostar de { $chips } a { $limit } 🔶.
refused-move-above-stack = Esa jugada cuesta { $chips } 🔶 más y solo dispones de { $balance }.
refused-no-hints-in-tournament = En los torneos no hay pistas, porque la mejor jugada depende también de las fichas de los demás.

## The page in /rules

topic-tournaments = Los torneos
    .text =
        Todos empiezan con 1.000 🔶 fichas de torneo y juegan el mismo número de manos contra el crupier. Gana quien termina con más. Estas fichas nunca pasan a tu saldo.

        Las apuestas van de 25 a 500 y son secretas hasta el reparto. Si te saltas una, pones 25 y te plantas. Quedas fuera si tienes menos de 25 fichas, si sales o si faltas a tres manos seguidas. Quien sale o falta a esas manos queda por debajo de quienes jugaron y se quedaron.

        Con más de siete participantes, los mejores de cada mesa pasan a la siguiente fase y vuelven a empezar con 1.000. Si un empate importa, se desempata en tres manos como máximo.

        Las últimas apuestas son las que más pesan, porque la mesa suele ganar o perder a la vez: si vas por detrás, apuesta más que quien lidera.
example-tournament = Antes de la última mano tienes 1.100, y quien lidera tiene 1.200 y apuesta 100. Si ambos ganan, apostar 100 te deja en segundo lugar, y apostar 250, en el primero.

## Repeats, and the time of the start

tournament-emptied = ♻️ Las fichas se reiniciaron por la nueva temporada, así que se devolvieron las entradas. Quien se había unido antes debe unirse de nuevo.
tournament-dropped = ♻️ Las fichas se reiniciaron por la nueva temporada, y ya no te alcanzan para la entrada de { $chips } del torneo del { $date }. Se anuló tu inscripción. Podrás unirte de nuevo cuando tengas suficientes.
tournament-cancel-other = El próximo torneo de este canal sigue en pie y empieza { $when }.
action-repeats-stopped = Dejó de repetir el torneo de { $channel }, porque nadie se unió { $count } veces seguidas
action-repeat-moved = Pasó el torneo de { $channel } al { $date }, que es su hora habitual en la nueva zona horaria
refused-tournament-would-overlap = El próximo torneo de este canal empieza { $when }, y el tuyo podría durar hasta { $count } minutos. Empieza antes, pon menos manos o usa otro canal.
refused-tournament-second-repeat = El próximo torneo de este canal empieza { $when }. Uno que vaya antes no puede repetirse. Omite `repetir` o usa otro canal.
refused-delay-is-a-time = «{ $text }» parece una hora del día. Ponla en `cuándo`, o pon en `empieza-en` una duración como 1h30.
refused-two-starts = Indica `cuándo` o `empieza-en`, pero no los dos.
refused-game-night-exists = Este servidor ya tiene un torneo fijo. Pulsa **Torneo fijo** para moverlo.
refused-ping-needs-admin = Solo un admin puede pedir que se mencione un rol.
refused-may-not-mention = No tienes permiso para mencionar a { $role } aquí, así que el bot no lo hará por ti.
refused-bot-may-not-mention = El bot no puede mencionar a { $role } aquí. En los ajustes de ese rol, permite que cualquiera lo mencione, o dale al bot el permiso Mencionar a todos en este canal.
refused-two-repeats = «{ $text }» ya dice cada cuánto se repite el torneo, y `repetir` dice otra cosa. Omite `repetir`.
refused-not-a-moment = El bot no entiende «{ $text }» como fecha u hora. Prueba con 20:00, 8pm, sábado 20:00, mañana 8pm o 2027-01-16 20:00. Para una duración, usa `empieza-en`.
refused-moment-hour-ambiguous = No está claro qué hora del día es «{ $text }». Añade am o pm, o usa el formato de 24 horas, como 08:30 o 20:30.
refused-moment-day-ambiguous = No está claro qué día es «{ $text }». Indica el mes, como en 16 de enero 20:00, o escribe 2027-01-16 20:00.
refused-moment-zone-ambiguous = En «{ $text }», la zona horaria puede ser más de una. Indica una ciudad grande, como en 20:00 Madrid o 8pm Monterrey.
refused-moment-clocks-change = Esa noche cambia la hora en { $zone }, así que «{ $text }» ocurre dos veces o ninguna. Elige otra hora.
refused-moment-past = «{ $text }» es el { $date }, que ya pasó. La zona horaria de este servidor es { $zone }.
refused-moment-too-far = «{ $text }» es el { $date }, y falta demasiado. Un torneo debe empezar en dos años como máximo.
