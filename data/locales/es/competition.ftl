## The scoreboard

scoreboard-title = 📊 Marcador · { $week }
scoreboard-race = La semana termina { $when }. La gana quien tenga más puntos entre quienes jueguen { $count } rondas.
scoreboard-how = ⭐ Ganas puntos con los objetivos de `/diario`, los aciertos del `/reto` y los torneos. { $days ->
        [all] Esta semana cuentan todos los días.
       *[best] Cuentan tus cinco mejores días.
    }
scoreboard-champions =
    { $count ->
        [one] 👑 Defiende el título: { $names }
       *[other] 👑 Defienden el título: { $names }
    }
scoreboard-points = ⭐ Puntos de la semana
    .empty = Nadie tiene puntos todavía.
scoreboard-skill = 🎯 Habilidad de la semana
    .empty = Nadie ha tomado { $count } decisiones todavía.
scoreboard-chips = 💰 Fichas
    .empty = Aún no hay nadie en este ranking.
scoreboard-events = Agenda
scoreboard-challenge-untried = 🧩 El reto de hoy cierra { $when }. Nadie lo ha terminado todavía.
scoreboard-challenge = 🧩 El reto de hoy cierra { $when }. { $count ->
        [one] Lo terminó un miembro, con { $best }/{ $hands }.
       *[other] Lo terminaron { $count }, y el mejor resultado es { $best }/{ $hands }.
    }
scoreboard-tournament = 🏆 El próximo torneo es el { $date }, en { $channel }. Participantes: { $count }.
scoreboard-tournament-playing = 🏆 Se está jugando un torneo en { $channel }.
scoreboard-footer = La habilidad mide lo que cuestan los errores, así que menos es mejor. En /ranking están todos los rankings.
button-my-rank = Mi puesto
button-scoreboard-challenge = Reto
button-play = Jugar
button-join-next =
    { $chips ->
        [0] Unirse al torneo
       *[other] Unirse al torneo por { chips }
    }
own-ranks-title = Tus puestos
own-ranks-short = Rondas que jugaste esta semana: **{ $rounds }**. Para ganarla hacen falta { $count }.
own-ranks-kept-out = No puedes ganar esta semana, porque en ella estuvo vigente un veto que pusiste y ningún admin lo ha confirmado.
own-ranks-eligible = Llevas **{ $rounds }** rondas esta semana. Para ganarla hacen falta { $count }, así que ya tienes suficientes.
own-points = ⭐ Hoy puedes sumar hasta **{ $count }** a tus puntos de la semana, con { $ways ->
        [goals] los objetivos de `/diario`
        [challenge] aciertos en el `/reto`
       *[both] los objetivos de `/diario` y aciertos en el `/reto`
    }.
own-points-to-beat = Solo cuentan tus cinco mejores días, así que para sumar hoy debes pasar de { $count }.
own-points-none = ⭐ Los objetivos y el reto de hoy ya no pueden sumar más a tus puntos de la semana. Solo un torneo podría.
season-has-no-date = 🏁 La temporada { $season } no tiene fecha de fin.
season-date-resets = 🏁 La temporada { $season } termina el { $date }. Entonces todos los saldos vuelven a { chips }.
season-date-keeps = 🏁 La temporada { $season } termina el { $date }. Todos conservan sus fichas.
chips-reset-on = 🏁 Todos los saldos vuelven a { chips } cuando termine la temporada, el { $date }.
chips-reset-soon = 🏁 La temporada ya pasó su fecha y está por terminar. Entonces todos los saldos podrían volver a { chips }.

## The recap of a week, and the end of a season

recap-title = Resumen semanal · { $week }
season-title = Temporada { $season }
week-champion =
    { $count ->
        [one] Gana la semana · **{ award-points }**
       *[other] { $count } comparten el título de la semana · **{ award-points }** por cabeza
    }
season-champion =
    { $count ->
        [one] Gana la temporada · **{ award-points }**
       *[other] { $count } comparten el título de la temporada · **{ award-points }** por cabeza
    }
week-no-champion = La semana queda sin campeón. El título exige { $rounds } rondas y al menos un punto.
season-no-champion = La temporada queda sin campeón. El título exige algunos puntos y { $rounds } rondas, y que al menos { $count } miembros que sigan en los rankings hayan jugado esa cantidad.
champion-deleted = Ya no hay datos de quién ganó.
award-points = { $points } puntos
names-more = y { $count } más
award-skill = 🎯 Mejor habilidad: { $names } · { $value }
week-awards = Lo mejor de la semana
season-awards = Lo mejor de la temporada
award-profit = 💰 Mayor ganancia: { $names } · { $value }
award-tournament =
    { $count ->
        [one] 🏆 Ganó en torneos: { $names }
       *[other] 🏆 Ganaron en torneos: { $names }
    }
award-hand = La mano de la semana
feat-win = { $name } ganó con { $total }.
feat-blackjack = { $name } sacó un blackjack.
feat-suited-blackjack = { $name } sacó un blackjack del mismo palo.
feat-doubled = { $name } dobló y llegó justo a 21.
feat-cards = { $name } juntó { $count } cartas sin pasarse y ganó con { $total }.
feat-split = { $name } separó en { $count } manos y las ganó todas.
feat-678 = { $name } hizo 21 con un seis, un siete y un ocho.
feat-777 = { $name } hizo 21 con tres sietes.
feat-dealer = El crupier tenía { $cards }
feat-dealer-bust = El crupier se pasó con { $cards }
result-totals =
    { $count ->
        [one] Rondas jugadas: { $rounds }, por un miembro.
       *[other] Rondas jugadas: { $rounds }, entre { $count } miembros.
    }
result-tie-note = Los empates a puntos se deciden por habilidad.
result-skill-note = La habilidad es la parte de la apuesta que cuestan los errores en cada decisión.
season-ended-chips-kept = 🏁 **Terminó la temporada { $season }.** Empieza la temporada { $next } y todos conservan sus fichas.
season-boards-menu = Ver los rankings finales de la temporada
board-champions = Campeones anteriores
    .empty = Nadie ha ganado una semana ni una temporada todavía. Solo hay campeón semanal si el servidor tiene marcador.
stats-titles = 👑 Semanas ganadas: **{ $weeks }** · Temporadas: **{ $seasons }**

## Setting up

scoreboard-is-on = El marcador está en { $channel }. Si alguien jugó, allí se publica el resumen de la semana cada lunes a las 00:00, hora de { $zone }.
scoreboard-is-off = El marcador está desactivado, igual que el resumen semanal y el rol de campeón. Para activarlos, usa `/casino marcador` con un canal.
champion-role-is = Quien gane cada semana recibe { $role } y los canales privados a los que dé acceso.
champion-role-is-none = No hay rol de campeón. Se elige con la opción `rol-campeón`.
champion-role-not-set = El rol de campeón no se cambió.
champion-role-hidden-channels = El rol de campeón aún no se cambió. El bot no ve { $count } de los canales del servidor, así que no pudo comprobar si { $role } puede moderar o gestionar algo en ellos: { $channels }
    Revisa tú esos permisos. Usa el rol solo si no tiene ese poder, porque cualquier miembro podría ganarlo.
button-use-role = Usar este rol
button-no-champion-role = Dejar de dar el rol
seasons-are-manual = Las temporadas solo terminan cuando lo decide un admin. Con `/casino definir temporada` pueden ser mensuales o trimestrales.
season-reset-question = El **{ $date }**, el saldo de todos los miembros volverá a **{ chips }**. Se repetirá { $length ->
        [monthly] cada mes
       *[quarterly] cada trimestre
    }, sin preguntar.
season-reset-option = Si prefieres que todos conserven sus fichas, pon `reiniciar-fichas` en False.
button-confirm-resets = Reiniciar cada temporada
season-announced-in = La temporada termina sola { $length ->
        [monthly] cada mes
       *[quarterly] cada trimestre
    } y su resultado se publica en { $channel }.
season-manual-resets = La temporada solo termina con `/casino fin-temporada`, que devuelve todos los saldos a las fichas iniciales.
season-manual-keeps = La temporada solo termina con `/casino fin-temporada`, y todos conservan sus fichas.
setting-scoreboard = Marcador
setting-champion-role = Rol de campeón
setting-season-length = Temporadas
setting-season-resets-chips = Reiniciar las fichas al terminar la temporada
action-scoreboard-on = Puso el marcador en { $channel }
action-scoreboard-off = Desactivó el marcador
action-champion-role = Eligió { $role } como rol de campeón
action-no-champion-role = Dejó de dar un rol de campeón
action-season-due = Terminó la temporada { $count } en su fecha
action-scoreboard-stuck = No pudo mantener el marcador en { $channels } y seguirá intentándolo. El bot necesita allí Ver canal, Enviar mensajes e Insertar enlaces
action-moderator-role-deleted = Quitó el rol de moderador de los ajustes, porque se borró
action-season-unannounced = Terminó la temporada { $count } sin reiniciar las fichas, porque no pudo anunciarlo en tres días
action-season-waits-timed-out = Aplazó el fin de la temporada, porque el bot está aislado temporalmente y no puede anunciarlo en { $channels }. Tres días después de su fecha, la temporada termina sin reiniciar las fichas
action-season-waits-stuck = Aplazó el fin de la temporada, porque no puede anunciarlo en { $channels }. El bot necesita allí Ver canal, Enviar mensajes e Insertar enlaces. Tres días después de su fecha, la temporada termina sin reiniciar las fichas
action-scoreboard-timed-out = No pudo mantener el marcador en { $channels }, porque el bot está aislado temporalmente. Seguirá cuando el aislamiento termine o se quite
action-scoreboard-channel-deleted = Desactivó el marcador, porque se borró su canal. Las temporadas no terminarán solas hasta que se vuelvan a usar `/casino marcador` y `/casino definir temporada`
action-champion-role-deleted = Dejó de dar el rol de campeón, porque se borró
action-champion-role-unfit = No puede dar { $role } a quien ganó y seguirá intentándolo. Quien ya lo tiene lo conserva. El rol debe existir y no poder moderar ni gestionar nada. { shop-cause-permissions }
action-champion-role-permissions = No pudo dar o quitar el rol de campeón { $role } y seguirá intentándolo. Puede que quien ganó haya salido del servidor. { shop-cause-permissions }
action-champion-role-two-factor = No pudo dar o quitar el rol de campeón { $role } y seguirá intentándolo. { shop-cause-two-factor }
refused-scoreboard-needs-channel = El marcador aún no tiene canal. Indica uno con la opción `canal`.
refused-seasons-use-scoreboard = Las temporadas terminan solas y se anuncian en el canal del marcador. Primero ponlas en Manual con `/casino definir temporada`.
refused-seasons-need-scoreboard = Una temporada que termina sola se anuncia en el canal del marcador. Primero elige uno con `/casino marcador`.
refused-prize-is-for-sale = Ese rol está a la venta, o alguien aún lo tiene por el tiempo que compró, así que no puede ser también un premio. Elige otro.
refused-prize-is-moderators = Ese es el rol de moderador, así que no puede ser un premio.
refused-role-is-prize = Ese es el rol de campeón, o aún lo tiene alguien que ganó antes. Elige otro.
refused-reset-unconfirmed = Primero hay que confirmar el reinicio de las fichas.
refused-tournament-out-of-reach = Ese torneo está en un canal que no puedes ver, así que no puedes unirte.
