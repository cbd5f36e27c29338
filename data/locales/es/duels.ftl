## The public message

duel-title = ⚔️ Duelo · { $rules }
duel-invitation = ⚔️ **{ $name }** desafía a { $rival } a un duelo.
duel-open-invitation = ⚔️ **{ $name }** busca rival para un duelo. Juega quien acepte primero.
duel-about = Los dos juegan las mismas { $hands } manos en privado, cuando quieran, y empiezan con 1.000 🔶. Gana quien termine con más.
duel-stake = 💰 Cada uno pone **{ chips }**, y quien gane se lo lleva todo.
duel-lapses = ⏰ La invitación vence el { $date }.
duel-is-on = **{ $name }** y **{ $rival }** tienen hasta el { $date } para jugar sus manos. No se muestra nada hasta que termine el duelo.
duel-declined = Se rechazó la invitación.
duel-lapsed = Nadie aceptó la invitación a tiempo.
duel-withdrawn = Se retiró la invitación.
duel-called-off = Se canceló el duelo.
duel-unplayed = Nadie terminó a tiempo, así que nadie gana.
duel-stakes-back = Se devolvió todo lo apostado.
duel-tied = 🤝 Empate
duel-won = 🏆 Gana { $name }
duel-walkover = { duel-won }
    .why = { $name } no terminó a tiempo.
duel-forfeit = { duel-won }
    .why = { $name } quedó fuera del duelo.
duel-stake-won = 💰 { $name } gana **{ chips }**.
duel-score = ⚔️ Sus duelos: { $name } **{ $won }–{ $lost }** { $rival }
duel-decided = Se decidió en la mano { $number }
duel-comparison = El duelo, mano por mano
duel-hand = **Mano { $number }**
duel-not-played = sin jugar
duel-no-hands = No hay manos que mostrar.
duel-rules = Se baraja antes de cada mano, y las cartas salen en el mismo orden para los dos. Las apuestas van de 25 a 500 🔶, y estas fichas nunca pasan a tu saldo. Si te quedan menos de 25, ya terminaste. Quien termina a tiempo gana a quien no.
button-accept-duel =
    { $chips ->
        [0] Aceptar
       *[other] Aceptar por { $chips }
    }
button-decline-duel = Rechazar
button-rematch =
    { $chips ->
        [0] Revancha
       *[other] Revancha por { $chips }
    }
button-compare = Comparar

## A player's own hands

duel-hand-title = ⚔️ Duelo · Mano { $hand } de { $hands }
duel-own-stack = Tus fichas: { $chips } 🔶
duel-footer = { $rules } · Apuestas de { $least } a { $most }
duel-begin = Juegas contra **{ $rival }** y tienes hasta el { $date }. Elige tu primera apuesta.
duel-begin-early = Tu invitación se está publicando aquí. Ya puedes jugar, pero tras tu primera apuesta no podrás retirarte. Cuando la acepten, tendrás 48 horas para terminar.
duel-bet-next = Manos restantes: { $count }. **Apostar** repite tu última apuesta.
duel-finished = Ya terminaste. El resultado se publicará cuando termine **{ $rival }** o, como máximo, el { $date }.
duel-finished-early = Ya terminaste. El resultado se publicará cuando alguien acepte y juegue.
duel-you-declined = Rechazaste el duelo. Esa persona no podrá volver a invitarte durante un día.

## A member's duels

button-duels = Duelos
button-invitations-off = Desactivar invitaciones
button-invitations-on = Activar invitaciones
duels-title = Tus duelos pendientes
duels-none = No tienes ninguno. Empieza uno con `/duelo`.
duels-are-off = Nadie puede invitarte a un duelo. Para cambiarlo más adelante, pulsa **Duelos** en `/estadísticas`.
duels-invited = **{ $rival }** te invitó. Puedes aceptar hasta el { $date }.
duels-sent = Invitaste a { $rival }, que puede aceptar hasta el { $date }.
duels-open = Cualquiera puede aceptar tu invitación hasta el { $date }.
duels-playing = Tienes hasta el { $date } para terminar tu duelo con **{ $rival }**.
duels-finished = Ya terminaste, y **{ $rival }** tiene hasta el { $date }.
stats-duels = ⚔️ Duelos: ganó **{ $won }** · perdió { $lost } · empató { $tied }
stats-duels-against = Contra ti: ganó **{ $won }** · perdió { $lost } · empató { $tied }
entry-duel-stake = apuesta en un duelo
entry-duel-return = apuesta de duelo devuelta
entry-duel-won = las dos apuestas de un duelo
economy-duels = Los duelos movieron { chips } entre miembros.

## Refusals

refused-duel-with-self = El duelo tiene que ser contra otra persona. Elige a otro miembro, o no elijas a nadie.
refused-duel-unavailable = No se puede invitar a ese miembro a este duelo.
refused-duel-exists = Ya tienes un duelo con esa persona. Para empezar otro, ese debe terminar.
refused-duel-too-many = Ya tienes { $count } invitaciones sin respuesta, que es el máximo. Espera a que te respondan o retira una en la que aún no hayas apostado.
refused-duel-too-soon = Tu última invitación de este tipo no se aceptó. Podrás enviar otra { $when }.
refused-duel-rules-off = En este servidor los jugadores no eligen las reglas. Omite `reglas` para jugar con { $rules }.
refused-duel-over = Ese duelo ya terminó o se le acabó el plazo.
refused-duel-taken = Otra persona ya aceptó ese duelo. Empieza el tuyo con `/duelo`.
refused-duel-not-yours = Ese duelo es entre otros miembros. Empieza el tuyo con `/duelo`.
refused-duel-begun = El duelo ya empezó, así que no puedes retirarte.
refused-duel-gifts-off = La apuesta de un duelo cuenta como regalo, y en este servidor los regalos están desactivados. Puedes jugar un duelo sin apuesta.
refused-duel-too-new = Tu cuenta de Discord debe tener { $count } días para apostar fichas en un duelo. Los cumple { $when }.
refused-duel-unaffordable = La apuesta es de { chips } y tienes { $balance } de saldo.
refused-duel-above-cap = La apuesta de un duelo cuenta para el límite de { $limit } que puedes regalar, y recibir, al día. Hoy tu margen es de { $chips }, y el nuevo día empieza { $when }.
refused-duel-near-reset = Todos los saldos se reinician el { $date }, y este duelo podría seguir abierto. Hasta entonces, juega los duelos sin apuesta.
refused-duel-rival-gone = Ya no hay datos de tu rival. Empieza otro duelo con `/duelo`.
refused-duel-not-settled = Las manos solo se muestran cuando el duelo tiene resultado.
refused-in-duel = Tienes pendiente un duelo que propusiste o aceptaste. Vuelve a intentarlo cuando termine. Para verlo, pulsa **Duelos** en `/estadísticas`.
