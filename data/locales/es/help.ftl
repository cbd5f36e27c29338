## /help

help-title = Blackjack con Upcard
help-play = ### Juega
help-start = { $blackjack } te reparte cartas. Acércate a 21 más que el crupier sin pasarte: con **Pedir** recibes otra carta y con **Plantarse** paras.
help-hint = ¿Dudas? Pulsa **Pista**.
help-newcomer = Empiezas con { chips }.
help-balance = Tienes { chips }.
help-daily = { $daily } da fichas gratis.
help-on-break = Estás en pausa y no puedes apostar hasta el { $date }.
help-banned = Tienes un veto y no puedes apostar en este servidor.
help-compete =
    ### Compite
    { $leaderboard } muestra quién va ganando y { $stats }, tus resultados. Prueba un { $duel } con alguien, el { $challenge } diario o { $tournament_show }.
help-compete-no-bets =
    ### Compite
    { $leaderboard } muestra quién va ganando y { $stats }, tus resultados. En el { $challenge } diario no se apuesta nada.
help-learn =
    ### Aprende
    Pregunta lo que quieras en { $rules }. { $strategy } da la mejor jugada, con { $practice } la entrenas y en { $history } repasas una ronda.
help-account =
    ### Tu cuenta
    { $balance } · { $give } · { $shop } · { $break } · { $privacy_export } · { $privacy_delete }
help-admin =
    ### Para admins
    Pulsa **Configurar** para elegir el canal, la zona horaria, el idioma, el marcador, las temporadas y el torneo fijo.
help-moderator =
    ### Para moderadores
    { $tournament_start } · { $casino_ban } · { $casino_close } · { $casino_log }
help-footer = Las fichas son solo para jugar. No se compran ni se canjean.

## Why?

button-why = ¿Por qué?
why-title = La ronda { $number }, explicada
why-no-round = Aún no has terminado ninguna ronda en este servidor, así que no hay nada que explicar.
why-not-yours = No jugaste esa ronda.
why-hand-number = Mano { $number }
why-you = Tú
why-ace-high = Tu as valió 11.
why-ace-low = Tu as valió 1, porque con 11 te habrías pasado de 21.
why-aces-high = Un as valió 11 y el resto, 1.
why-aces-low = Tus ases valieron 1 cada uno, porque con 11 te habrías pasado de 21.
why-blackjack = Un as y una carta de valor 10 como primeras dos cartas son un blackjack. Paga { blackjack-pays }, así que tu apuesta de { $stake } ganó { $amount }.
why-charlie = Juntaste { $count } cartas sin pasarte de 21, y aquí eso gana. Ganaste { $amount }, lo mismo que apostaste.
why-higher = Tu { $total } superó al { $dealer } del crupier, así que ganaste { $amount }, lo mismo que apostaste.
why-dealer-bust = El crupier se pasó de 21 y tú no, así que ganaste { $amount }, lo mismo que apostaste.
why-push = El crupier y tú tenían { $total }. Es un empate, así que recuperaste tu apuesta de { $stake }.
why-both-blackjack = El crupier y tú tenían blackjack. Es un empate, así que recuperaste tu apuesta de { $stake }.
why-lower = El { $dealer } del crupier superó a tu { $total }, así que perdiste tu apuesta de { $stake }.
why-bust = Te pasaste de 21, con { $total }, así que perdiste tu apuesta de { $stake }.
why-both-bust = El crupier también se pasó, pero tu mano ya había perdido.
why-dealer-blackjack = El blackjack del crupier gana a todo salvo a otro blackjack, así que perdiste tu apuesta de { $stake }.
why-surrender = Te rendiste, así que perdiste { $amount }, la mitad de tu apuesta de { $stake }.
why-doubled = Doblaste: tu apuesta subió de { $bet } a { $stake } a cambio de una sola carta más.
why-not-a-blackjack = Ese 21 no fue blackjack: para eso, tus dos primeras cartas deben ser un as y una de valor 10.
why-split-ace = Aquí un as separado recibe una sola carta.
why-insurance-won = Tu seguro costó { $stake }. El crupier tenía blackjack, así que lo recuperaste y ganaste { $amount }.
why-insurance-lost = El crupier no tenía blackjack, así que perdiste tu seguro de { $stake }.
why-dealer-peeked = El crupier miró su carta oculta y tenía blackjack, lo que termina la ronda antes de que nadie juegue.
why-dealer-late-blackjack = El crupier descubrió un blackjack. Aquí no mira si lo tiene antes de que juegues.
why-dealer-idle = El crupier no pidió, porque ninguna carta suya podía cambiar ningún resultado.
why-reason = Su consejo: «{ $advice }»
why-dealer-stood = El crupier tenía { $total } y debe plantarse con 17 o más, tengas lo que tengas.
why-dealer-drew = El crupier tenía { $first } y debe pedir hasta llegar a 17 o más, tengas lo que tengas.
why-dealer-drew-soft = El crupier tenía un 17 con un as que valía 11, y aquí debe pedir con esa mano.
why-dealer-ace-high = En el total final del crupier, un as valió 11.
why-dealer-ace-low = En el total final del crupier, cada as valió 1, porque con 11 se habría pasado de 21.
why-net =
    { $sign ->
        [won] En total, ganaste **{ $amount }**.
        [lost] En total, perdiste **{ $amount }**.
       *[even] En total, ni ganaste ni perdiste.
    }
why-mistake = Con { $hand } elegiste { $move }, y el entrenador habría elegido **{ $best }**. En promedio, eso rinde { $amount } más.
why-mistake-insurance = Elegiste { $move }, y el entrenador habría elegido **{ $best }**. En promedio, eso rinde { $amount } más.
why-table-moved = Con { $hand }, la mesa eligió { $move } por ti, y el entrenador habría elegido **{ $best }**.
why-more-mistakes = Otras jugadas que el entrenador habría cambiado: { $count }.
why-no-mistake = El entrenador no vio ningún error en tu juego.
why-timed-out = Se te acabó el tiempo y la mesa jugó por ti.
why-left = Pulsaste **Salir** y la mesa jugó por ti.
why-forced = La mesa jugó por ti, sin que fuera culpa tuya.
why-pending = El entrenador aún no ha evaluado esta ronda.
why-tournament = Fue una mano de torneo, con fichas de torneo. Sus jugadas no se evalúan.

## /strategy with a hand

strategy-stand-in = Diste un total, así que estas cartas sirven de ejemplo.
typed-rank =
    { $rank ->
        [A] as
        [K] rey
        [Q] reina
        [J] jota
        [T] 10
       *[other] { $rank }
    }
typed-pair = un par
typed-hard = { $points } duro
typed-asked = Tu mano es **{ $hand }** y la carta del crupier es **{ $up }**.
typed-asked-always = Con **{ $hand }**, la mejor jugada es **{ $move }**, muestre lo que muestre el crupier.
typed-asked-row = Con **{ $hand }**, la mejor jugada depende de la carta del crupier. { $moves }
strategy-counts-as-hint = Tienes una mano en juego, así que tu próxima jugada cuenta como hecha con pista.
refused-not-a-hand = «{ $text }» no es una mano. Indica sus cartas, como A 7 o 10 2 4, o escribe 18 blando, 16 duro o par de 8.
refused-not-an-up-card = «{ $text }» no es una sola carta. Indica la que muestra el crupier, como 9, K o A.
refused-needs-hand = Indica también tus cartas en `mano`, como A 7 o 16 duro.
refused-hand-misspelt = Una palabra junto a tus cartas parece una carta o un tipo de mano mal escrito, y podría cambiar la respuesta. Revísala y vuelve a preguntar.
refused-ace-or-article = ¿Esa «a» es un as? Si lo es, escribe «As». Si no, quítala.
refused-hand-one-card = Una mano tiene al menos dos cartas.
refused-hand-is-bust = Esa mano suma { $count } y se pasa de 21. Ya perdió, así que no hay nada que jugar.
refused-hand-is-21 = Esa mano suma 21, así que termina sola y no hay nada que jugar.
refused-hand-is-full = Con estas reglas, una mano termina sola al llegar a { $count } cartas, así que no hay nada que jugar.
refused-no-such-soft-total = Una mano blanda tiene un as que vale 11, así que suma entre 12 y 21.
refused-no-such-hard-total = La mano más baja es 4, con un par de doses.
refused-too-many-alike = El mazo de estas reglas no tiene tantas cartas iguales. Barajas que lleva: { $count }.
