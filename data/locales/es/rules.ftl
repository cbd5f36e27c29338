blackjack-pays =
    { $blackjack_pays } ({ $pays_bet ->
        [1] lo mismo que la apuesta
       *[other] { $pays_win } fichas por cada { $pays_bet } apostadas
    })
edge-house = Ventaja de la casa con el mejor juego: **{ $edge }**
edge-players = Ventaja de la casa con el mejor juego: **{ $edge }**, a favor de los jugadores

## The overview

rules-basics =
    {""}**El objetivo:** acércate a 21 más que el crupier, sin pasarte. Si te pasas, pierdes al instante.

    {""}**Las cartas:** del 2 al 10 valen su número. La jota, la reina y el rey valen 10. El as vale 11, o 1 si con 11 te pasarías.

    {""}**Tu turno:** pulsa **Pedir** para recibir otra carta o **Plantarse** para quedarte como estás. Luego el crupier pide hasta tener 17 o más.

    {""}**Si ganas,** cobras lo mismo que apostaste, y si empatas, recuperas tu apuesta. Un as con un 10 o una figura como primeras dos cartas es un **blackjack**, y paga { blackjack-pays }.

    Con eso ya puedes jugar. El menú de abajo explica todo lo demás.
rules-particulars = Este juego en detalle
rules-menu = Más información sobre…
summary-shoe =
    { $decks ->
        [one] { $decks } baraja
       *[other] { $decks } barajas
    }; se baraja { $penetration ->
        [0] tras cada ronda
       *[other] al repartirse el { $dealt }
    }
summary-payout = El blackjack paga { blackjack-pays }
summary-soft-17 =
    El crupier { $dealer_hits_soft_17 ->
        [yes] pide
       *[no] se planta
    } con 17 blando
summary-peek =
    { $dealer_peeks ->
        [yes] El crupier mira si tiene blackjack
       *[no] El crupier no mira: su blackjack gana también lo doblado y lo separado
    }
summary-double =
    Se dobla con { $double_on ->
        [any] dos cartas cualesquiera
       *[other]
            { $double_on }{ $double_with_ace ->
                [yes] {" "}(aquí el as vale 1, así que as y 9 son 10)
               *[no] {""}
            }
    }{ $double_with_ace ->
        [yes] {""}
       *[no] {" "}sin as
    }{ $double_for_less ->
        [yes] , por la apuesta o por menos
       *[no] {""}
    }{ $max_hands ->
        [1] {""}
       *[other]
            , { $double_after_split ->
                [yes] también
               *[no] pero no
            } después de separar
    }
summary-split =
    { $max_hands ->
        [1] No se puede separar
       *[other]
            Se separan cartas { $split_by ->
                [rank] iguales
               *[value] del mismo valor
            }, hasta { $max_hands } manos
    }
summary-aces =
    Los ases separados { $hit_split_aces ->
        [yes] siguen jugando
       *[no] reciben una sola carta
    }{ $max_hands ->
        [2] {""}
       *[other]
            { $resplit_aces ->
                [yes] {" "}y se pueden volver a separar
               *[no] {" "}y no se vuelven a separar
            }
    }
summary-insurance =
    { $insurance ->
        [none] Sin seguro
       *[other]
            El seguro cuesta { $insurance ->
                [full] la apuesta completa
               *[half] media apuesta
            } y { $insure_blackjack ->
                [yes] también
               *[no] no
            } se ofrece con blackjack
    }
summary-surrender =
    { $surrender ->
        [yes] Rendición tardía
       *[no] Sin rendición
    }
summary-face-down = Tus dos primeras cartas van boca abajo; al doblar o separar se descubren
summary-max-cards = Una mano termina con { $max_cards } cartas
summary-charlie = { $charlie } cartas sin pasarse ganan al instante (Charlie)

## Topics

topic-overview = Resumen
topic-goal = El objetivo
    .text =
        Juegas contra el crupier, no contra el resto de la mesa. Si terminas con un total más alto que el suyo sin pasarte de 21, ganas lo mismo que apostaste.

        Si superas 21, **te pasas**: pierdes, aunque el crupier se pase después. Con totales iguales hay **empate** y recuperas tu apuesta.

        Todos en la mesa juegan a la vez.{ $cards_face_down ->
            [yes] {" "}Tus dos primeras cartas van boca abajo: pulsa **Mi mano** para verlas y jugarlas. Tu mano se descubre para todos si doblas, separas, te pasas o tienes blackjack.
           *[no] {""}
        }
topic-cards = El valor de las cartas
    .text =
        - Del 2 al 10 valen su número.
        - La jota, la reina y el rey valen 10.
        - El as vale 11, salvo que así la mano se pase. Entonces vale 1.

        Una mano con un as que vale 11 es **blanda**: con una carta más no puede pasarse. Los palos no importan.
topic-hit-stand = Pedir y plantarse
    .text =
        Pulsa **Pedir** para recibir otra carta, tantas veces como quieras. Pulsa **Plantarse** para quedarte con el total que tienes.

        Una mano termina sola con 21 o más{ $card_limit ->
            [0] {""}
           *[other] , o al llegar a { $card_limit } cartas
        }. Si se acaba el tiempo, te plantas.
topic-double = Doblar
    .text =
        Añades una segunda apuesta { $double_for_less ->
            [yes] de cualquier cantidad entera que no supere la primera
           *[no] igual a la primera
        }, recibes una sola carta más y la mano termina.

        Puedes doblar con { $double_on ->
            [any] dos cartas cualesquiera
           *[other] dos cartas que sumen { $double_on }
        }{ $double_with_ace ->
            [yes]
                { $double_on ->
                    [any] {""}
                   *[other] . En ese total el as vale 1, así que un as y un 9 suman 10
                }
           *[no] , siempre que ninguna sea un as
        }.{ $max_hands ->
            [1] {""}
           *[other]
                {" "}{ $double_after_split ->
                    [yes] También puedes
                   *[no] No puedes
                } doblar después de separar.
        }
topic-split = Separar
    .text =
        { $max_hands ->
            [1] En este juego no se puede separar. Un par se juega como cualquier otra mano.
           *[other]
                Dos cartas { $split_by ->
                    [rank] iguales (dos reinas, pero no un 10 y una reina)
                   *[value] del mismo valor (incluso un 10 y una reina)
                } pueden convertirse en dos manos, con una segunda apuesta igual a la primera. Juegas una hasta el final y luego la siguiente.

                { $max_hands ->
                    [2] Solo puedes separar una vez.
                   *[other]
                        Puedes volver a separar, hasta { $max_hands } manos, { $resplit_aces ->
                            [yes] incluso los ases.
                           *[no] pero no los ases.
                        }
                } { $hit_split_aces ->
                    [yes] Un as separado se juega como cualquier otra mano separada.
                   *[no] Un as separado recibe una sola carta más.
                } Un 21 después de separar no es blackjack.
        }
topic-insurance = El seguro
    .text =
        { $insurance ->
            [none] En este juego no hay seguro.
           *[other]
                Cuando el crupier muestra un as, puedes apostar a que su carta oculta completa un blackjack. Cuesta { $insurance ->
                    [full] lo mismo que tu apuesta
                   *[half] la mitad de tu apuesta
                } y paga 2:1, el doble de lo que cuesta. Nunca cubre lo que añades al doblar o separar.

                { $dealer_peeks ->
                    [yes] Luego el crupier mira su carta, así que se resuelve antes de que nadie juegue.
                   *[no] El crupier no mira su carta, así que sigues jugando y se resuelve cuando la descubre.
                } { $insure_blackjack ->
                    [yes] También puedes asegurar tu propio blackjack.
                   *[no] No se ofrece si tienes blackjack.
                }

                Con el mazo completo, a la larga pierde fichas.
        }
topic-surrender = Rendirse
    .text =
        { $surrender ->
            [yes] Como primera jugada, después de que el crupier mire su carta, puedes abandonar la mano y recuperar media apuesta. No puedes después de pedir o separar.
           *[no] En este juego no puedes rendirte, así que todas las manos se juegan hasta el final. Donde se permite, abandonas una mala mano y recuperas media apuesta.
        }
topic-dealer = El crupier
    .text =
        El crupier tiene una carta boca arriba y otra boca abajo, la **carta oculta**. { $dealer_peeks ->
            [yes] Si muestra un as o una carta de valor 10, mira la oculta, y un blackjack termina la ronda al instante.
           *[no] No la mira, así que su blackjack solo se ve al final, y gana también lo doblado y lo separado.
        }

        Cuando todos han jugado, descubre la carta oculta y pide hasta tener 17 o más. Con 17 blando, { $dealer_hits_soft_17 ->
            [yes] pide
           *[no] se planta
        }. El crupier no decide nada, y no pide si cada mano se pasó, se rindió o es un blackjack{ $charlie ->
            [0] {""}
           *[other] , o tiene { $charlie } cartas
        }.
topic-payouts = Los pagos
    .text =
        - Una victoria paga lo mismo que apostaste.
        - Un **blackjack**, un as y una carta de valor 10 como primeras dos cartas, paga { blackjack-pays }. Gana a cualquier otro 21.
        - Un empate te devuelve la apuesta. Dos blackjacks empatan.{ $charlie ->
            [0] {""}
           *[other] {"\u000A"}- Un **Charlie**, { $charlie } cartas sin pasarse, gana lo mismo que apostaste, salvo contra un blackjack del crupier.
        }{ $insurance ->
            [none] {""}
           *[other] {"\u000A"}- El seguro paga 2:1, el doble de lo que cuesta.
        }{ $surrender ->
            [yes] {"\u000A"}- Rendirte te devuelve media apuesta.
           *[no] {""}
        }

        Nunca se redondea nada.
topic-shoe = El mazo
    .text =
        Las cartas salen de { $decks ->
            [one] una baraja
           *[other] { $decks } barajas
        }, { $size } en total. { $penetration ->
            [0] Se barajan después de cada ronda.
           *[other] El mazo sigue de una ronda a otra y se baraja cuando se han repartido { $cut } cartas ({ $dealt }).
        } La mesa avisa cuando se baraja.

        El orden viene del azar del sistema operativo, y no lo cambian las apuestas ni los resultados de nadie. Si el mazo se acaba durante una ronda, se barajan los descartes para formar otro. `/historial` muestra todas las cartas de cualquier ronda.
topic-glossary = Glosario
    .text =
        - **Blackjack**, o natural: un as y una carta de valor 10 como primeras dos cartas.
        - **Carta oculta**: la que el crupier tiene boca abajo.
        - **Carta visible**: la que el crupier tiene boca arriba.
        - **Empate**, o push: el mismo total que el crupier.
        - **Mano blanda**, o suave: tiene un as que vale 11.
        - **Mano dura**: no tiene ningún as que valga 11.
        - **Mazo**, zapato o sabot: las cartas que quedan por repartir.
        - **Mirar**: cuando el crupier comprueba al inicio si tiene blackjack.
        - **Pasarse**: superar 21.
        - **Ventaja de la casa**: la parte de tu apuesta inicial que pierdes en promedio.
topic-compare = Reglamentos comparados
    .text = Todos terminan con el mismo ejemplo: apuestas { $chips }, tienes 19 y aseguras, y el crupier tiene blackjack.

example = Ejemplo
example-elsewhere = Ejemplo, con reglas que lo permiten
example-insurance = Esto solo muestra cómo paga el seguro. La mejor jugada es rechazarlo.
example-deal = Alguien apuesta { $chips } y recibe { $hand }. El crupier muestra { $up }.
example-player = El jugador
example-dealer = El crupier termina con { $hand } **{ $total }**.
example-shoe =
    Salieron { $used } cartas de un mazo completo y quedan { $left }, así que { $shuffles ->
        [yes] ahora toca barajar.
       *[no] la próxima ronda sigue desde ahí.
    }
example-compare = En el ejemplo: **{ $net }**
