## The words by which a typed question is matched. Nobody reads them. docs/translating.md explains the format.

search-stemmer = spanish

search-small-words =
    el, la, los, las, lo, un, una, unos, unas, al, del, de, a, en, con, sin, por, para, pa, pal, sobre, entre, desde, hasta, y, e, o, u, ni, pero, si, aunque,
    que, q, ke, k, xq, pq, porq, xk, porque, cómo, cuándo, dónde, cuál, cuáles, quién, cuánto, cuánta, cuántos, cuántas, yo, me, mi, mis, mío, tú, te, tus, vos,
    usted, se, su, sus, le, les, nos, nosotros, ella, ellos, este, esta, esto, estos, estas, ese, esa, eso, esos, esas, aquí, acá, ahí, es, son, soy, eres, somos,
    ser, sea, era, fue, estoy, están, estaba, estamos, hay, había, hubo, he, ha, han, tengo, tiene, tienes, tenés, tienen, tenía, teníamos, tener, teniendo, traigo,
    llevo, puedo, puede, puedes, podés, pueden, podemos, podría, poder, posible, hago, hace, haces, hacen, hacer, hice, hizo, quiero, quiere, quisiera, necesito,
    debo, debe, significa, decir, dice, dime, sirve, sirven, funciona, funcionan, pasa, ocurre, sucede, existe, va, voy, ir, sale, salen, salió, da, dan, dio, deja,
    dejan, pone, pongo, poner, saber, entiendo, no, ya, aún, todavía, solo, nomás, también, muy, más, tan, tanto, mucho, algo, algún, alguna, alguien, nada, todo,
    toda, todos, todas, cada, otro, otra, ahora, ahorita, antes, después, luego, entonces, así, bien, vez, cosa, forma, manera, juego, porfa, xfa, gracias, oye, pues,
    bueno, che, wey, güey, we, tío, parce, po, weón, wn, wea, boludo, onda, neta, mames, manches, joder

# Each line gives a word that the English phrases use, and then Spanish words that mean the same.
search-synonyms =
    dealer: crupier, croupier, cupier, banca, banquero, casa, repartidor, tallador, díler, máquina
    chips: fichas, fichitas, monedas, créditos, saldo, dinero, plata, lana, guita, pasta, varo, feria, lucas, fondos
    money: dinero, plata, lana, guita, pasta, varo
    card: carta, cartas, naipe, naipes
    hand: mano, manos
    round: ronda, partida
    ace: as, ases, az
    picture: figura, figuras, rey, reyes, reina, dama, jota, sota, monos, letras
    ten: diez, dieces
    hit: pedir, pido, pide, pides, pedís, pedí, pidió, pida, pidiendo, robar, roba, jalar, jala, agarró, hitear
    stand: plantarse, plantarme, planto, planta, quedarse, quedarme, detiene
    bust: pasarse, pasarme, pasé, pasamos, volarse, volé, vuelo, quemarse, quemé, reventar, revienta, excederse
    over: encima, arriba, superar, exceder, sobrepasar
    tie: empate, empatar, empato, empatamos, desempate, igualar
    same: mismo, misma, igual, iguales, idénticas, repetida
    lose: perder, pierdo, pierde, pierdes, perdés, pierda, perdí, perdió, perdiendo, pérdida, derrota, palmar
    win: ganar, gano, gana, gané, ganarle, ganador, ganancia, victoria, vencer
    pay: pagar, paga, pago, pagó, pagué, pagaron, cobrar, cobro, garpa, premio
    blackjack: blakjack, blacjack, blackyack, blayak
    double: doblar, doblo, doble, doblé, duplicar, duplico, dupliqué
    split: dividir, divido, dividí, división, divisiones, separar, separo, partir, splitear, spliteo, splitié, esplit, abrir, desdoblar
    pair: par, pares, pareja
    total: suma, sumar, puntaje, puntuación, número
    worth: vale, valen, valer, valga, valor
    value: valor, valores
    drop: bajar, bajó, disminuyó, disminuye, restó, redujo, menor
    change: cambiar, cambio, cambia, modificar
    bet: apuesta, apuestas, apostar, apuesto, aposté, apostás
    max: máximo, máxima, tope, límite
    limit: límite, tope
    min: mínimo, mínima
    not: ni, sin, nunca, tampoco, jamás
    never: nunca, jamás
    without: sin
    disabled: gris, desactivado, deshabilitado
    friend: amigo, amiga, amix, colega, compa, cuate, pana, parcero, carnal, hermano, novia, novio, alguien, miembro, usuario
    others: otros, demás, jugadores, gente, rivales, vecino
    player: jugador
    against: contra
    give: dar, doy, darle, regalar, enviar, envío, mandar, transferir, transfiero, donar, prestar, pasarle, compartir
    again: volver, vuelvo, nuevamente, repetir, segunda, tercera
    instantly: instante, instantáneo, inmediatamente, enseguida, altiro, automáticamente, apenas
    end: terminar, termina, acabar, acabó, finalizar, fin, cierra, cerró
    start: empezar, empiezo, empieza, empecé, comenzar, comienzo, iniciar, inicio, inicial, arrancar, principio
    before: antes
    after: después, tras, luego
    see: ver, veo, ve, ven, mirar, mira, mostrar, muestra, enseña, aparece
    check: revisa, comprueba, comprobar, checa, chequea
    hidden: oculta, tapada, escondida, volteada, cubierta
    delete: borrar, borro, eliminar, suprimir
    data: datos, información, perfil
    reset: reiniciar, reinicio, resetear, reseteo, resetearon, restablecer, renueva, renovar
    gone: desaparecieron, desapareció, esfumaron, quitaron
    buy: comprar, compro, depositar
    real: verdad, reales
    better: mejor, mejorar, mejoro, óptima, correcta
    many: cuántas, cuántos, varias, varios, muchas, montón, cantidad
    much: cuánto, mucho, tanto
    times: veces
    five: cinco
    six: seis, siete
    three: tres, cuatro, tercer
    two: dos
    both: ambos, dos
    one: uno, una
    eleven: once
    seventeen: diecisiete
    21: veintiuno, veintiuna, ventiuno
    time: tiempo, segundos, minutos, hora, reloj
    slow: lento, tardar, tardo, demorar, demoro, inactivo, ausente
    leave: salir, salgo, salirme, irme, irse, abandonar, marcharme, levantarme
    rules: reglas, normas, reglamento, variante, modalidad, modo, versión
    different: diferentes, distintas, otras, propias, personalizadas
    shuffle: barajar, barajear, barajean, mezclar, revolver, revuelve
    deck: baraja, mazo, zapato, sabot
    chance: probabilidad, probabilidades, probable, posibilidad, posibilidades, porcentaje
    daily: diario, diaria, día, días, hoy
    leaderboard: clasificación, tabla, posiciones, marcador
    earn: conseguir, consigo, obtener, obtengo, obtienen, farmear, farmeo, reclamar, recibir
    count: contar, cuento, cuenta, conteo, contando, memorizar
    soft: blanda, blando, suave
    hard: dura, duro
    insurance: seguro, asegurar, aseguro, asegurarse
    surrender: rendirse, rendirme, rendir, rindo, rinde, rendición
    points: puntos
    play: jugar, juego, juega, juegas, jugás, jugué, juegue, jugando
    move: jugada, movimiento, mover, muevo
    turn: turno
    button: botón, botones, opción
    press: pulsar, apretar, aprieto, presionar, picar, picarle, clic, oprimir
    half: mitad
    back: devolver, devuelven, devolvió, regresan, recuperar, reembolso
    always: siempre
    keep: sigo, sigue, seguir, siguió
    row: seguidas, consecutivas, hilo
    more: más
    less: menos
    another: otra, otro
    extra: adicional, aparte
    how: cómo
    what: qué
    why: porque, pq, xq, porq, xk
    when: cuándo
    where: dónde
    who: quién
    mean: significa, significado
    my: mi, mis
    free: gratis, gratuito
    table: mesa
    difference: diferencia
    choose: elegir, elijo, elige, escoger, escojo, seleccionar
    decide: decidir
    explain: explicar, explícame, explicación, explíqueme
    game: juego
    work: funciona, sirve
    all: todo, todos, todas
    everything: todo
    each: cada
    first: primera, primero, primeras
    last: última, último, anterior
    new: nuevo, nueva
    next: próximo, siguiente
    seat: asiento, silla, casilla
    bonus: bono, bonificación, recompensa
    cost: cuesta, costar, costo, coste
    allowed: permitido, permite
    bad: mala, malo, malísima, horrible, pésima
    join: unirse, unirme, une, entrar, entro
    create: crear, armar, montar
    tournament: torneo, campeonato
    season: temporada
    streak: racha
    week: semana
    weekly: semanal
    challenge: reto, desafío
    skill: habilidad, destreza
    hint: pista
    mistakes: errores, error, fallos
    server: servidor

search-elsewhere =
    póker, póquer, ruleta, tragamonedas, tragaperras, bacará, tirar dado, ajedrez, dominó, parchís, mus, brisca, tute, chinchón, envido, solitario, escalera, lotería,
    quiniela, cara cruz, siete y medio, tarot, horóscopo, pokémon, free fire, clash royale, gta, steam, fútbol, libertadores, música, canción, clima, llover, chiste,
    receta, apodo, micrófono, voz, contraseña, correo, notificaciones, pantalla, foto, modo oscuro, película, pescar, mascota, perro, gato, cumpleaños, sorteo,
    encuesta, recordatorio, traducir, buenos días, buenas noches, adiós, café, coche, vacaciones

## Each question's phrases, beyond the English ones that the synonyms lead to.

terms-goal = cómo se juega, objetivo del juego, principiante, novato, soy nuevo, primera vez, nunca he jugado, instrucciones, reglas básicas, de qué va, de qué se trata, consiste juego, ni idea, no sé jugar, acercarse 21, no entiendo juego, mecánica
terms-card-values = cuánto vale carta, valor cartas, cuánto vale figura, palo, pinta, corazones, picas, tréboles, diamantes, rojas negras, sumar cartas, comodín
terms-ace = cuánto vale as, as 1 11, as uno once, valor as, bajó total, bajó suma, sumo menos, ahora tengo menos, as cuenta, restó puntos, as alto bajo
terms-soft-hand = mano blanda, mano suave, mano dura, blanda dura, suave dura, total duro
terms-hit-stand = pedir plantarse, otra carta, pedir carta, más cartas, qué es pedir, qué es plantarse, cuántas veces pedir, me quedo con lo que tengo, pasar turno
terms-bust = paso de 21, pasarse 21, más de 21, dos pasamos, crupier se pasa, banca se pasó, me volé, me quemé, reventar, me fui de 21
terms-tie = empate, quedamos tablas, quedamos iguales, quedamos parejos, mismo que crupier, devuelven apuesta, ni gané ni perdí, dos blackjack, dos 20
terms-blackjack = cuánto paga blackjack, qué es blackjack, 3 a 2, 6 a 5, 21 de entrada, 21 de mano, 21 dos primeras, as rey blackjack, cuánto dan blackjack
terms-twenty-one = tenía 21, hice 21, saqué 21, perdí con 21, 21 empate, 21 no ganó, 21 tres cartas, 21 exacto, llegué 21
terms-dealer-draws = cuándo pide crupier, crupier saca carta, banca hasta, banca obligada, banca se queda, dealer se queda, crupier sigue, cómo juega crupier
terms-soft-17 = 17 blando, 17 suave, crupier pide 17, crupier as seis, banca 17 as, todos 17
terms-peek = terminó antes, perdí sin jugar, perdí sin hacer nada, ni me dejó jugar, no tuve turno, ni alcancé, acabó de una, crupier revisa, crupier mira blackjack, crupier blackjack de entrada, acabó sola
terms-double = doblar, duplicar, cuándo doblar, no deja doblar, doblar una carta, doblar por menos, subir apuesta mitad mano
terms-double-after-split = doblar después dividir, doblar tras separar, doblar mano dividida, dividí no deja doblar, doblar segunda mano
terms-split = dividir, separar, abrir par, partir pareja, dos cartas iguales, ahora tengo dos manos, dividir cuesta
terms-split-tens = dividir rey reina, dividir figuras, dividir dieces, separar 20, dividir mismo valor, dividir rango, figuras distintas, rey reina par
terms-split-aces = dividir ases, separar ases, abrir ases, ases una carta, pedir ases divididos, volver dividir ases
terms-resplit = redividir, resplitear, volver a dividir, dividir otra vez, dividir de nuevo, cuántas veces dividir, máximo manos, dividir una vez, seguir separando
terms-insurance = seguro, conviene seguro, seguro vale la pena, cuánto paga seguro, crupier muestra as, protegerme blackjack
terms-even-money = dinero parejo, pago parejo, dinero igualado, pago a la par, asegurar mi blackjack, seguro tengo blackjack, garantizado, ganancia asegurada, pago anticipado, cobrar ya blackjack, pago 1 a 1
terms-surrender = rendirse, rindo, rendición, retirarse mano, me retiro, abandonar mano, tirar mano, botar mano, recuperar mitad, ir al mazo, tirar toalla, darme por vencido, foldear, rajarse, renunciar mano
terms-charlie = charly, cinco cartas, seis cartas, siete cartas, cinco cartas sin pasarse, cantidad cartas ganar, juntar cartas
terms-decks = cuántas barajas, cuántos mazos, cuándo baraja, cada cuánto mezclan, carta repetida, misma carta dos veces, acaban cartas, carta de corte, penetración
terms-counting = contar cartas, conteo, contador cartas, llevar la cuenta, memorizar, cartas ya salieron, banean contar, cuenta corrida, anotar cartas
terms-house-edge = ventaja, ventaja casa, margen, a la larga, largo plazo, promedio, valor esperado, rentable, retorno, probabilidad ganar, matemáticas
terms-fair = trucado, amañado, arreglado, trampa, tramposo, tongo, tongueado, trucho, estafa, fraude, chanchullo, aleatorio, azar, es justo, injusto, juega limpio, sospechoso, manipulado, casualidad, programado perder, crupier siempre saca, qué robo
terms-best-play = estrategia, consejos, practicar, entrenar, entrenamiento, aprender, jugar bien, jugar mejor, cómo mejoro, tabla estrategia, chuleta, guía, algún truco, táctica, manco, soy malo, jugada correcta
terms-other-players = contra demás, afecta otros, perjudica, culpa, robó mi carta, quitó carta, llevó mi carta, entre nosotros, arruinar mano, otro jugador, de al lado, mesa llena, equipo rivales, orden jugadores
terms-side-bets = laterales, apuestas secundarias, apuestas paralelas, apuestas adicionales, pares perfectos, bote progresivo, pozo acumulado, multimano, manos a la vez, manos mismo tiempo, simultáneas, varios asientos, dos puestos
terms-limits = apuesta máxima, apuesta mínima, cuánto apostar, apostar todo, monto, importe, otra cantidad, subir apuesta, bajar apuesta, rechaza apuesta, apuesta alta, millón
terms-timer = cuánto tiempo, temporizador, cronómetro, cuenta regresiva, cuenta atrás, acabó tiempo, cuánto dura turno, cuánto esperar, plantó solo, jugó por mí, tiempo pensar, prisa, plazo apostar
terms-leave = desconectar, desconexión, conexión, se cayó, me caí, cortó luz, fue luz, batería, apagó celular, apagó móvil, crasheó, reinició bot, cerré discord, salir mesa, si me voy, me tengo que ir, plena ronda, medio partida
terms-face-down = boca abajo, no veo cartas, cartas tapadas, dadas vuelta, interrogación, reverso, dorso, destapar, voltear, a ciegas, botón mi mano, no cargan cartas, imágenes cartas
terms-rule-sets = otras reglas, cambiar reglas, variantes, modalidad, europeo, americano, español, reglas de la casa, reglas personalizadas, tipos blackjack, otros modos, otra versión
terms-free-chips = sin fichas, más fichas, fichas gratis, acabaron fichas, estoy en cero, bancarrota, quiebra, arruinado, recarga, rescate, pelado, quedé pato, me fundí, sin blanca, no tengo un mango, no me alcanza, insuficiente, perdí todo, dame fichas, necesito fichas, pobre
terms-real-money = dinero real, dinero de verdad, comprar fichas, retirar dinero, sacar ganancias, canjear, vender fichas, pesos, dólares, efectivo, tarjeta, mercado pago, bizum, cripto, micropagos, de mentira, gastar fichas, tienda, fichas valen algo
terms-give = regalar, regalo, transferir, transferencia, donar, prestar, préstamo, propina, pasar fichas, dar fichas amigo, enviar fichas, fichas otra cuenta
terms-points = ganar puntos, sumar puntos, sirven puntos, objetivos diarios, metas, misiones, subir ranking, subir clasificación, escalar, sistema puntos
terms-skill = habilidad, destreza, precisión, decisiones, calificar, evaluar, medir juega mejor, miden juega, qué tan bueno, ranking habilidad, sin clasificar, errores rango
terms-badges = insignias, logros, medallas, medallita, trofeos, emblemas, chapas, distintivos, desbloquear, coleccionable, icono
terms-season = temporada, reinició saldo, fichas desaparecieron, saldo inicial, volví 1000, ayer tenía, empezar de cero, progreso, borró fichas, dónde fueron fichas, conservo fichas
terms-tournament = torneo, campeonato, competición, competencia, inscripción, inscribirme, apuntarme, anotarme torneo, eliminatorias, copa, participar, premio torneo, fichas torneo
terms-challenge = reto diario, desafío diario, desafío del día, reto de hoy, repetir reto, otro intento, prueba diaria, acertijo, cuadritos, verdes rojos
terms-break = descanso, pausa, autoexclusión, autoexcluir, adicto, adicción, ludopatía, ludópata, enganchado, viciado, enviciado, vicio, dejar de jugar, parar de apostar, bloquearme, bloquéame, me bloqueo, banéame, vetarme, impedirme, juego demasiado, juego responsable, problemas juego
terms-privacy = privacidad, mis datos, datos personales, borrar datos, eliminar cuenta, borrar historial, rgpd, guardan, almacenan, exportar, descargar, lee mensajes, sabe de mí, derecho olvido, bot olvide, rastrear, espía
terms-why-lost = por qué perdí, cómo perdí, perdí esa, última ronda, última mano, qué hice mal, por qué ganó crupier, creí ganado, motivo derrota, acaba de pasar
terms-bad-run = siempre pierdo, mala racha, mala suerte, no paro de perder, sigo perdiendo, perder seguidas, racha derrotas, nunca gano, no gano una, pierdo tanto, pierdo todo el rato, ando salado, gafe, mufa, mala cueva, maldito
terms-daily = racha, mi racha, racha diaria, perdí mi racha, reinicia diario, hora reclamar, volver reclamar, medianoche, zona horaria, días seguidos, salto día, nuevo día, reclamé ayer, 24 horas
terms-champion = campeón, campeona, semana, termina semana, semana pasada, ganador semanal, ranking semanal, corona, trono
terms-friends = jugar con amigo, contra amigo, jugar juntos, multijugador, invitar amigo, invitar mesa, duelo, revancha, rematch, retar amigo, desafiar amigo, uno contra uno, 1vs1, 1 vs 1, unirse mesa, cuántos caben, jugar varios
terms-set-up = configurar, configuración, ajustes, administrador, dueño, permisos, crear torneo, abrir torneo, organizar, hostear, noche de juegos, poner marcador, activar, activar temporadas, duración temporada, mi servidor
