language-name = Español

number = { $value }
percent-0 = { NUMBER($value, maximumFractionDigits: 0) }%
percent-1 = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
percent-2 = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }%
percent-4 = { NUMBER($value, minimumFractionDigits: 4, maximumFractionDigits: 4) }%

chips =
    { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }

## Players may also type these names, so they hold no comma.

preset-strip = Las Vegas Strip
preset-single-deck = Una baraja
preset-pitch = Boca abajo
preset-greek = Griego

## What players may type

amount-all = todo, todas, con todo, voy con todo, todo o nada, todas las fichas, todas mis fichas, todo el saldo, el resto, resto, mi resto, all in
amount-half = mitad, la mitad, medio, media, mitad del saldo
amount-min = mín, mínimo, mínima, el mínimo, lo mínimo, la mínima, apuesta mínima
amount-max = máx, máximo, máxima, el máximo, lo máximo, la máxima, apuesta máxima, tope, a tope
amount-chips = fichas, ficha, fichitas, de
amount-thousand = k, mil
amount-million = m, mill, millón, millones
amount-unclear = billón
amount-one = un, una
rule-value-true = sí, verdadero, cierto, activado, activo, activar
rule-value-false = no, falso, desactivado, inactivo, desactivar
hand-word-A = as, uno
hand-word-2 = dos
hand-word-3 = tres
hand-word-4 = cuatro
hand-word-5 = cinco
hand-word-6 = seis
hand-word-7 = siete
hand-word-8 = ocho
hand-word-9 = nueve
# "diec" is the stem of "dieces".
hand-word-T = diez, diec
hand-word-J = jota, sota
hand-word-Q = reina, dama
hand-word-K = rey, figura
hand-word-11 = once
hand-word-12 = doce
hand-word-13 = trece
hand-word-14 = catorce
hand-word-15 = quince
hand-word-16 = dieciséis
hand-word-17 = diecisiete
hand-word-18 = dieciocho
hand-word-19 = diecinueve
hand-word-20 = veinte
hand-word-plural = s, es
hand-word-soft = blando, blanda, suave
hand-word-hard = duro, dura
hand-word-pair = par, pares, pareja, parejas
hand-word-against = contra, vs, frente, ante, crupier, croupier, dealer, repartidor, tallador, banca, casa
hand-word-mine = yo, tengo, llevo, mi, mis, me
hand-word-aces = ases
hand-word-queens = reinas, damas
hand-word-on = sobre
hand-word-asking = qué, cuál, cómo, cuando, si, o, con, en, es, son, se, lo, hago, hacer, hace, haría, harías, juego, jugar, juega, jugada, mano, tiene, tienes, lleva, muestra, enseña, sale, salen, toca, visible, otra, más, ahora, hay, este, esta, esto, ese, eso, para, por, favor, porfa, ayuda, q hago, q hacer, q juego, q tal, q se, q es, q hay
hand-word-and = y, e
hand-word-advice = debo, debería, debe, conviene, convendría, mejor, bueno, buena, malo, mala, bien, mal, correcto, correcta, error, siempre, nunca, consejo, recomiendas, aconsejas, pena, q debo, q conviene, q me
hand-word-move = q pedir, q doblar, q plantarme, q plantarse, q quedarme, q rendirme, pedir, pido, robar, robo, plantarse, plantarme, plantar, planto, quedarse, quedarme, quedo, parar, paro, doblar, doblo, doblarme, duplicar, duplico, rendirse, rendirme, rindo
hand-word-split = q separar, q dividir, separar, separo, separan, separarlos, separarlas, dividir, divido, dividen, dividirlos, dividirlas, abrir, abro, partir, parto
hand-word-story = porque, xq, pq, puedo, puede, pueden, pude, permite, permitido, posible, deja, dejó, pasa, pasó, pasé, pasarse, significa, cuenta, cuentan, gana, gané, ganó, ganar, pierde, pierdo, perdí, perdió, perder, empate, empaté, empata, empató, paga, pagan, pagó, trucado, amañado, arreglado, trampa, veces, fichas, apuesta, apostar, aposté, barajas, mazos, segundos, jugadores, rondas, seguro, asegurar, después, tras, pide, pidió, planta, roba, sacó, solo, puntos, probabilidad, probabilidades, por qué, por q, q pasa
hand-word-filler = de, del, al, el, la, los, las, un, una, carta, cartas, total, picas, espadas, corazones, diamantes, rombos, tréboles
moment-today = hoy
moment-tonight = esta noche
moment-tomorrow = mañana, mñn, mñna, mñana
moment-day-after = pasado mañana, pasado
moment-am = am, madrugada
moment-morning = de la mañana, por la mañana, en la mañana, a la mañana, esta mañana, mañanas
moment-pm = pm, tarde, tardes, en la tarde
moment-evening = noche, noches, en la noche
moment-noon = mediodía, medio día
moment-next = próximo, próxima, próx, siguiente, que viene
moment-filler = a, al, el, la, las, de, del, por, para, este, esta, día, en punto, ro, ero
moment-every = cada, los, todos los, todas las
moment-daily = cada día, todos los días, a diario, diario, diariamente
moment-weekly = cada semana, todas las semanas, semanal, semanalmente
moment-midnight = medianoche, media noche
moment-at = a las, a la
moment-hour = h, hs, hrs, horas
moment-half = y media
moment-plural = s
moment-zone = hora, horario, de, del
country-names =
    US: EE. UU., EEUU, EE.UU., EUA
    GB: Inglaterra, Gran Bretaña, Escocia, Gales
    MX: Méjico
    America/Mexico_City: CDMX, DF, centro
    America/New_York: este
    America/Los_Angeles: Pacífico
    Europe/Madrid: peninsular, península, española
    Atlantic/Canary: Tenerife, Las Palmas, Gran Canaria, canaria
    NL: Holanda
    KR: Corea
    DO: Dominicana, RD
    AR: ARG, CABA, Bs As
duration-second = s, seg, segs, segundo, segundos
duration-minute = min, mins, minuto, minutos, minutitos
duration-hour = h, hr, hs, hrs, hora, horas, horita, horitas
duration-day = d, día, días
duration-week = sem, sems, semana, semanas, semanita
duration-month = mes, meses
duration-year = año, años, anio, anios
duration-ambiguous = m
duration-filler = un, una, uno, por, durante, en, dentro, de
duration-and = y, con
duration-2 = dos
duration-3 = tres
duration-4 = cuatro
duration-5 = cinco
duration-6 = seis
duration-7 = siete
duration-8 = ocho
duration-9 = nueve
duration-10 = diez
duration-11 = once
duration-12 = doce
duration-14 = catorce
duration-30 = treinta
duration-half = media, medio
duration-15 = quince

duration-examples = 1 hora, 12 horas, 1 día, 3 días, 1 semana, 1 mes, 6 meses, 1 año
moment-examples = 20:00, mañana 20:00, viernes 20:00, sábado 20:00, domingo 20:00

button-previous = ‹ Atrás
button-next = Siguiente ›
button-cancel = Cancelar
page-number = Página { $page }
cancelled = Cancelado. Lo que ya habías confirmado se mantiene.
answer-below = Listo. La respuesta está abajo.
already-done = Eso ya estaba hecho y cuenta una sola vez.
unexpected-error = Algo falló de nuestro lado y quedó registrado. No se perdió ninguna ficha. Mira la mesa o `/saldo` y vuelve a intentarlo. Si avisas del error, indica el código `{ $code }`.
deleted-player = Cuenta borrada
whole-server = todo el servidor
link-privacy = Política de privacidad
link-support = Informar de un problema

# The demo's page lists the commands by their English names.
demo-topic = Pulsa Apostar para jugar, o escribe /help
