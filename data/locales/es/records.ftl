## Leaderboards

board-title = { $by } · { $period }
board-footer = { $about } · Página { $page }
board-chips = Más fichas
    .about = Sube ganando rondas y usando /diario. Este ranking muestra saldos, así que el periodo no influye
    .empty = Aquí nadie tiene fichas todavía. Juega una mano con `/blackjack` para entrar en el ranking.
board-profit = Mayor ganancia
    .about = Sube ganando más de lo que pierdes en las mesas. Los regalos y las fichas gratis no cuentan
    .empty = Nadie ha terminado una ronda en este periodo. Juega una con `/blackjack` para entrar en el ranking.
board-win = Mayor victoria
    .about = Sube ganando más en una sola ronda: apuesta más, dobla o separa
    .empty = Nadie ha ganado una ronda en este periodo. Gana una con `/blackjack` para entrar en el ranking.
board-streak = Mejor racha de victorias
    .about = Sube ganando rondas seguidas. Un empate no corta la racha
    .empty = Nadie ha ganado una ronda en este periodo. Gana una con `/blackjack` para entrar en el ranking.
board-skill = Mejor habilidad
    .about = Sube haciendo la mejor jugada, sin pistas, en { $count } decisiones o más. Menos es mejor: es la parte de la apuesta que te cuestan tus errores en cada decisión
    .empty = Toma { $count } decisiones sin pistas en `/blackjack` para entrar en el ranking.
board-past-empty = Nadie entró en este ranking esa temporada.
board-period-now = ahora mismo
board-period-all = desde siempre
board-period-day = hoy
board-period-week = esta semana
board-period-month = este mes
board-period-season = temporada { $season }
rank-below = más allá del { $count }
board-own = Puesto **{ $rank }** · { $value }
board-unranked = Aún no estás en este ranking
board-menu = Elige un ranking
board-period-menu = Elige un periodo
board-past-season = Temporada { $season }
board-gap-chips = { $name } te lleva { chips }.
board-gap-points = { $name } te lleva { $count } puntos.
board-gap-streak =
    { $count ->
        [one] { $name } te lleva { $count } victoria.
       *[other] { $name } te lleva { $count } victorias.
    }
board-gap-skill = { $name } te lleva un { $share }.
board-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }

## /stats

stats-none = **{ $name }** aún no ha terminado ninguna ronda en este servidor. `/blackjack` reparte una.
stats-title = Estadísticas de { $name }
stats-ranked = **{ chips }** · puesto **{ $rank }**
stats-unranked = **{ chips }**
stats-picture = Ganancia en fichas, ronda a ronda
curve-alt = { $title }. La línea va de { $start } el { $first } a { $end } el { $last }. Su punto más bajo es { $low } y el más alto, { $high }.
coach-chart = La tabla de estrategia · { $rules }
    .count =
        {""}**{ $count }** de sus { $of } situaciones { $count ->
            [one] está dominada
           *[other] están dominadas
        }, en la mesa o practicando.
coach-all-time = Desde siempre
coach-no-recent = Aún no hay decisiones recientes que comparar. Aquí saldrán las tomadas en una mesa, sin pistas.
coach-earlier =
    { $count ->
        [one] En la anterior: **{ $share }**
       *[other] En las { $count } anteriores: **{ $share }**
    }
coach-latest =
    { $count ->
        [one] ### Última decisión: { $share } de acierto
       *[other] ### Últimas { $count } decisiones: { $share } de acierto
    }
coach-title = Entrenador · { $name }
button-drill-misses = Practicar mis errores
button-history = Historial
button-stats-badges = Insignias
button-stats-coach = Entrenador
button-stats-overview = Resumen
stats-shared-lately = Compartiste tus estadísticas aquí hace menos de diez minutos.
stats-no-ordinary-round = Los resultados y el gráfico de ganancias aparecen tras la primera ronda fuera de un torneo.
stats-points = Puntos: **{ $week }** esta semana, **{ $points }** en total
stats-results =
    Ganancia **{ $profit }** tras apostar { $staked }
    Rondas **{ $rounds }**: ganadas { $wins }, perdidas { $losses }, empatadas { $pushes }
    Mayor victoria **{ $best }** · blackjacks **{ $blackjacks }**
    Racha: ahora **{ $now }**, la mejor { $run }, la peor { $worst }
stats-losing =
    { $count ->
        [one] { $count } derrota
       *[other] { $count } derrotas
    }
stats-accuracy =
    Acierto del **{ $share }** en { $count ->
        [one] { $count } decisión
       *[other] { $count } decisiones
    }
stats-skill = Habilidad: los errores cuestan el **{ $share }** de la apuesta por decisión. Menos es mejor, y 0% es perfecto
stats-skill-rank = Puesto **{ $rank }** en el ranking de habilidad
stats-skill-progress = **{ $count }** de las { $needed } decisiones que exige el ranking de habilidad
stats-habit =
    Hábito más caro{ $under }: **{ $move }** { $situation }, cuando lo mejor es **{ $best }** ({ $count ->
        [one] una vez
       *[other] { $count } veces
    }, y costó { chips })
stats-habit-under = , en { $rules }
stats-luck = Suerte **{ $luck }**: una ganancia de { $actual }, cuando jugando igual el promedio es { $expected }
situation-hard = con { $points } duro contra { $up }
situation-soft = con { $points } blando contra { $up }
# "8-8" and "as-as" need no plural.
situation-pair = con el par { $points }-{ $points } contra { $up }
situation-insurance = contra un as

## /history

history-title = Tus últimas rondas
history-empty = Aún no has terminado ninguna ronda en este servidor. `/blackjack` reparte una.
history-no-round = Este servidor no tiene una ronda { $number } terminada. El número aparece arriba en la mesa.
history-dropped = Las cartas de la ronda { $number } ya no se guardan. Su resultado sigue contando.
history-not-kept =
    No hay cartas que mostrar de la ronda { $number }. No ha terminado o tiene más de { $days ->
        [one] un día
       *[other] { $days } días
    }, que es lo que este bot las guarda.
history-line = #{ $number } · apuesta { $chips } · **{ $net }** · { $when }
history-round = Ronda { $number }
history-open = Ver una ronda carta por carta
history-footer = Registrada tal como se jugó
history-deal = El reparto
history-play = Las jugadas
history-payments = Los pagos
history-rules = Las reglas
history-dealer = Crupier
history-dealer-turns = El **crupier** descubre { $hole }: **{ $total }**
history-dealer-draws = El **crupier** descubre { $hole } y saca { $drawn }: **{ $total }**
history-paid = Apostó { $staked }, cobró { $paid }
verdict-best = ✓ La mejor jugada
verdict-tip = ✓ Como dice la tabla. Consejo: estas cartas en concreto rinden más con { $best }
verdict-mistake = ✗ Error: { $best } rendía { chips } más en promedio
verdict-full-double = Doblar por el total
verdict-pending = Aún sin evaluar
manner-hinted = con pista
manner-forced = Esta jugada la hizo el bot, así que no se evalúa
manner-timed-out = Se acabó el tiempo. El ranking de habilidad cuenta esta jugada como propia
manner-left = El bot hizo esta jugada después de que saliera. El ranking de habilidad la cuenta como propia

## A step of a round. Each follows a player's name.

step-hit = pide con { $total }
step-stand = se planta con { $total }
step-double = dobla con { $total } por { $chips }
step-split = separa por { $chips }
step-surrender = se rinde con { $total }
step-insure = asegura por { $chips }
step-decline = rechaza el seguro
step-card = recibe carta en la mano { $hand }
