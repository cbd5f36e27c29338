## Goals and points

goals-title = **Objetivos de hoy**, de { $points } puntos cada uno:
goal-run = Acierta { $count } jugadas seguidas en una mesa. Con pista no cuentan
goal-best-plays = Acierta { $count } jugadas en una mesa, sin pistas
goal-company = Termina el `/reto` o juega { $count } rondas con alguien más en la mesa
goal-other-rules = Termina el `/reto` o juega { $count } rondas con reglas distintas de las del canal, elegidas en `/blackjack`
button-points-board = Ranking de puntos
goal-finished =
    { $count ->
        [one] 🎯 Objetivo diario cumplido: +{ $points } puntos
       *[other] 🎯 { $count } objetivos diarios cumplidos: +{ $points } puntos
    }
goals-challenge = 🧩 Cada acierto en el `/reto` también vale un punto.
goals-not-tournaments = Las manos de torneos y duelos no cuentan para los objetivos.
board-points = Más puntos
    .about = Ganas puntos con los objetivos de /diario, el /reto y los torneos. En la semana cuentan tus cinco mejores días
    .empty = Nadie tiene puntos en este periodo. En `/diario` están los objetivos de hoy, y en `/blackjack`, la mesa.
board-min-rounds = Rondas que hay que jugar para aparecer aquí: { $count }.

## Badges

badges-title = Insignias: { $count } de { $of }
badges-earned = Conseguidas
badges-ahead = Por conseguir
seat-badge = Nueva insignia: **{ $badge }** ({ $about })
seat-badge-brief = nueva insignia, { $badge }
badge-first-win = 🌱 Primera victoria
    .about = ganar una ronda
badge-rounds-100 = 🪑 Como en casa
    .about = jugar 100 rondas
badge-rounds-1000 = 🏠 Parte del mobiliario
    .about = jugar 1.000 rondas
badge-rounds-10000 = 🏛️ Institución
    .about = jugar 10.000 rondas
badge-blackjacks-1 = 🃏 Natural
    .about = sacar un blackjack
badge-blackjacks-25 = ✨ Buena estrella
    .about = sacar 25 blackjacks
badge-blackjacks-250 = 🌟 Imán de ases
    .about = sacar 250 blackjacks
badge-streak-5 = 🔥 En racha
    .about = ganar 5 rondas seguidas
badge-streak-10 = ☄️ Imparable
    .about = ganar 10 rondas seguidas
badge-best-plays-50 = 📗 Estudiante
    .about = acertar 50 jugadas sin pistas
badge-best-plays-500 = 🎓 Con diploma
    .about = acertar 500 jugadas sin pistas
badge-best-plays-5000 = 🧠 Eminencia
    .about = acertar 5.000 jugadas sin pistas
badge-challenges-7 = 🧩 Rompecabezas
    .about = terminar 7 retos diarios
badge-challenges-30 = 🗝️ Detective
    .about = terminar 30 retos diarios
badge-challenges-100 = 🦉 Vieja escuela
    .about = terminar 100 retos diarios
badge-chart-half = 🧭 Navegante
    .about = dominar media tabla de estrategia
badge-chart-whole = 🗺️ De memoria
    .about = dominar toda la tabla de estrategia
badge-suited-blackjack = 👔 De tal palo
    .about = sacar un blackjack del mismo palo
badge-five-cards = 🖐️ Choca esos cinco
    .about = juntar cinco cartas sin pasarse
badge-three-sevens = 🎰 Triple siete
    .about = hacer 21 con tres sietes
badge-six-seven-eight = 🪜 Escalera
    .about = hacer 21 con un 6, un 7 y un 8
badge-four-hands = 🐙 Pulpo
    .about = separar en cuatro manos
badge-tournament-podium = 🎖️ Aspirante
    .about = subir al podio de un torneo, por delante de alguien que jugó
badge-tournament-win = 🏆 La copa
    .about = ganar un torneo
badge-season-podium = 🏅 Podio de temporada
    .about = terminar una temporada en el podio por puntos
badge-season-win = 👑 La corona
    .about = ganar una temporada
