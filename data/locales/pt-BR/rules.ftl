blackjack-pays =
    { $blackjack_pays } ({ $pays_bet ->
        [1] o mesmo que a aposta
       *[other] { $pays_win } fichas a cada { $pays_bet } apostadas
    })
edge-house = Vantagem da casa, jogando sem erros: **{ $edge }**
edge-players = Vantagem da casa, jogando sem erros: **{ $edge }**, a favor dos jogadores

## The overview

rules-basics =
    {""}**O objetivo:** chegar mais perto de 21 que o dealer, sem passar. Passou de 21, perdeu na hora.

    {""}**As cartas:** de 2 a 10, vale o número. Valete, dama e rei valem 10. O ás vale 11, ou 1 se com 11 você passar.

    {""}**Sua vez:** aperte **Pedir** para receber outra carta ou **Parar** para ficar como está. Depois, o dealer pede até ter 17 ou mais.

    {""}**A vitória** paga o mesmo que você apostou, e o empate devolve a aposta. Um ás com um 10 ou uma figura nas duas primeiras cartas é um **blackjack**, que paga { blackjack-pays }.

    Isso já basta para jogar. O menu abaixo explica todos os outros termos.
rules-particulars = Este jogo em detalhes
rules-menu = Saiba mais sobre…
summary-shoe =
    { $decks ->
        [one] { $decks } baralho, embaralhado
       *[other] { $decks } baralhos, embaralhados
    } { $penetration ->
        [0] a cada rodada
       *[other] após { $dealt } das cartas
    }
summary-payout = Blackjack paga { blackjack-pays }
summary-soft-17 =
    O dealer { $dealer_hits_soft_17 ->
        [yes] pede
       *[no] para
    } com 17 soft
summary-peek =
    { $dealer_peeks ->
        [yes] O dealer confere se tem blackjack
       *[no] O dealer não confere: um blackjack dele leva também dobras e divisões
    }
summary-double =
    Pode dobrar com { $double_on ->
        [any] quaisquer duas cartas
       *[other]
            { $double_on }{ $double_with_ace ->
                [yes] {" "}(aqui o ás vale 1, então ás e 9 dão 10)
               *[no] {""}
            }
    }{ $double_with_ace ->
        [yes] {""}
       *[no] {" "}sem ás
    }{ $double_for_less ->
        [yes] , por qualquer valor até o da aposta
       *[no] {""}
    }{ $max_hands ->
        [1] {""}
       *[other]
            , { $double_after_split ->
                [yes] inclusive
               *[no] mas não
            } depois de dividir
    }
summary-split =
    { $max_hands ->
        [1] Não pode dividir
       *[other]
            Pode dividir cartas { $split_by ->
                [rank] iguais
               *[value] de mesmo valor
            }, até { $max_hands } mãos
    }
summary-aces =
    Ases divididos { $hit_split_aces ->
        [yes] seguem jogando
       *[no] recebem uma carta cada
    }{ $max_hands ->
        [2] {""}
       *[other]
            { $resplit_aces ->
                [yes] , e dá para dividir de novo
               *[no] , sem nova divisão
            }
    }
summary-insurance =
    { $insurance ->
        [none] Sem seguro
       *[other]
            O seguro custa { $insurance ->
                [full] a aposta inteira
               *[half] metade da aposta
            } e { $insure_blackjack ->
                [yes] também
               *[no] não
            } vale para quem tem blackjack
    }
summary-surrender =
    { $surrender ->
        [yes] Desistência tardia
       *[no] Sem desistência
    }
summary-face-down = Suas duas primeiras cartas vêm fechadas; dobrar ou dividir abre a mão
summary-max-cards = A mão termina com { $max_cards } cartas

## Topics

topic-overview = Visão geral
topic-goal = O objetivo
    .text =
        Você joga contra o dealer, e não contra o resto da mesa. Termine com um total maior que o dele, sem passar de 21, e você ganha o mesmo que apostou.

        Se passar de 21, você **estoura**: perde, mesmo que o dealer estoure depois. Totais iguais dão **empate**, e sua aposta volta.

        Todo mundo na mesa joga ao mesmo tempo.{ $cards_face_down ->
            [yes] {" "}Suas duas primeiras cartas vêm fechadas: aperte **Minha mão** para vê-las e jogar. Dobrar ou dividir abre sua mão para todos, assim como estourar ou tirar um blackjack.
           *[no] {""}
        }
topic-cards = Valor das cartas
    .text =
        - De 2 a 10, vale o número.
        - Valete, dama e rei valem 10.
        - O ás vale 11, a menos que isso estoure a mão. Aí ele vale 1.

        Uma mão com um ás valendo 11 é **soft**: ela não estoura com mais uma carta. Os naipes não importam.
topic-hit-stand = Pedir e parar
    .text =
        Aperte **Pedir** para receber outra carta, quantas vezes quiser. Aperte **Parar** para ficar com o total que tem.

        A mão termina sozinha com 21 ou mais{ $card_limit ->
            [0] {""}
           *[other] , ou quando chega a { $card_limit } cartas
        }. Se o tempo acabar, sua mão fica como está.
topic-double = Dobrar
    .text =
        Você faz uma segunda aposta { $double_for_less ->
            [yes] de qualquer valor inteiro até o da primeira
           *[no] igual à primeira
        }, recebe só mais uma carta, e a mão termina.

        Você pode dobrar com { $double_on ->
            [any] quaisquer duas cartas
           *[other] duas cartas que somem { $double_on }
        }{ $double_with_ace ->
            [yes]
                { $double_on ->
                    [any] {""}
                   *[other] . Nessa soma o ás vale 1, então um ás e um 9 dão 10
                }
           *[no] , desde que nenhuma seja um ás
        }.{ $max_hands ->
            [1] {""}
           *[other]
                {" "}Você { $double_after_split ->
                    [yes] também pode
                   *[no] não pode
                } dobrar depois de dividir.
        }
topic-split = Dividir
    .text =
        { $max_hands ->
            [1] Neste jogo não dá para dividir. Um par é jogado como qualquer outra mão.
           *[other]
                Duas cartas { $split_by ->
                    [rank] iguais (duas damas, mas não um 10 e uma dama)
                   *[value] de mesmo valor (até um 10 e uma dama)
                } podem virar duas mãos, com uma segunda aposta igual à primeira. Você joga uma mão até o fim e depois a outra.

                { $max_hands ->
                    [2] Você só pode dividir uma vez.
                   *[other]
                        Você pode dividir de novo, até { $max_hands } mãos, { $resplit_aces ->
                            [yes] inclusive ases.
                           *[no] mas não ases.
                        }
                } { $hit_split_aces ->
                    [yes] Um ás dividido é jogado como qualquer outra mão dividida.
                   *[no] Um ás dividido recebe só mais uma carta.
                } Um 21 depois de dividir não é blackjack.
        }
topic-insurance = Seguro
    .text =
        { $insurance ->
            [none] Este jogo não tem seguro.
           *[other]
                Quando o dealer mostra um ás, você pode apostar que a carta fechada completa um blackjack. O seguro custa { $insurance ->
                    [full] o mesmo que sua aposta
                   *[half] metade da sua aposta
                } e paga 2:1, ou seja, o dobro do que custa. Ele nunca cobre uma dobra nem uma divisão.

                { $dealer_peeks ->
                    [yes] Em seguida o dealer confere, então o seguro se resolve antes de alguém jogar.
                   *[no] O dealer não confere, então você segue jogando, e o seguro se resolve quando a carta fechada é virada.
                } { $insure_blackjack ->
                    [yes] Você também pode fazer seguro quando tem blackjack.
                   *[no] Ele não é oferecido quando você tem blackjack.
                }

                Com o monte completo, ele perde fichas no longo prazo.
        }
topic-surrender = Desistir
    .text =
        { $surrender ->
            [yes] Na primeira jogada, depois que o dealer confere, você pode desistir da mão e receber metade da aposta de volta. Não dá depois de pedir ou dividir.
           *[no] Este jogo não tem desistência, então toda mão vai até o fim. Onde ela existe, você larga uma mão ruim e recebe metade da aposta de volta.
        }
topic-dealer = O dealer
    .text =
        O dealer tem uma carta aberta e outra virada para baixo, a **carta fechada**. { $dealer_peeks ->
            [yes] Se a aberta for um ás ou valer 10, ele confere a outra, e um blackjack encerra a rodada na hora.
           *[no] Ele não a confere, então um blackjack só aparece no fim e leva também dobras e divisões.
        }

        Depois que todos jogam, o dealer vira a carta fechada e pede até ter 17 ou mais. Com 17 soft, ele { $dealer_hits_soft_17 ->
            [yes] pede
           *[no] para
        }. O dealer não faz escolhas e não pede nada se cada mão já estourou, desistiu ou é um blackjack{ $charlie ->
            [0] {""}
           *[other] , ou tem { $charlie } cartas
        }.
topic-payouts = Pagamentos
    .text =
        - A vitória paga o mesmo que você apostou.
        - O **blackjack**, um ás e uma carta de valor 10 nas duas primeiras, paga { blackjack-pays }. Ele ganha de qualquer outro 21.
        - O empate devolve sua aposta. Dois blackjacks empatam.{ $charlie ->
            [0] {""}
           *[other] {"\u000A"}- O **Charlie**, { $charlie } cartas sem estourar, ganha o mesmo que você apostou, menos contra um blackjack do dealer.
        }{ $insurance ->
            [none] {""}
           *[other] {"\u000A"}- O seguro paga 2:1, ou seja, o dobro do que custa.
        }{ $surrender ->
            [yes] {"\u000A"}- Desistir devolve metade da aposta.
           *[no] {""}
        }

        Nada é arredondado.
topic-shoe = O monte
    .text =
        As cartas vêm de { $decks ->
            [one] um baralho
           *[other] { $decks } baralhos
        }, { $size } no total. { $penetration ->
            [0] Elas são embaralhadas a cada rodada.
           *[other] O monte continua de uma rodada para outra e é embaralhado depois que saem { $cut } cartas ({ $dealt }).
        } A mesa avisa quando isso acontece.

        A ordem vem da aleatoriedade do sistema operacional, e as apostas e os resultados não a influenciam. Se o monte acabar no meio de uma rodada, os descartes são embaralhados e formam outro. `/histórico` mostra cada carta de qualquer rodada.
topic-glossary = Glossário
    .text =
        - **Blackjack**, ou natural: um ás e uma carta de valor 10 nas duas primeiras.
        - **Carta aberta**: a carta do dealer virada para cima.
        - **Carta fechada**: a carta do dealer virada para baixo.
        - **Conferir**: o dealer olhar logo no início se tem blackjack.
        - **Empate**, ou push: totais iguais.
        - **Estourar**: passar de 21.
        - **Hard**, ou mão dura: um total sem ás valendo 11.
        - **Monte**, ou sapato: as cartas que ainda vão sair.
        - **Soft**, ou mão macia: um total com um ás valendo 11.
        - **Vantagem da casa**: a parte da aposta inicial que você perde em média.
topic-compare = Variantes lado a lado
    .text = Todas terminam com o mesmo exemplo: você aposta { $chips }, tem 19 e faz seguro, e o dealer tem blackjack.

example = Exemplo
example-elsewhere = Exemplo, com regras que permitem isso
example-insurance = Isto só mostra como o seguro paga. A melhor jogada é recusá-lo.
example-deal = Um jogador aposta { $chips } e recebe { $hand }. O dealer mostra { $up }.
example-player = O jogador
example-dealer = O dealer termina com { $hand } **{ $total }**.
example-shoe =
    Isso tirou { $used } cartas de um monte completo e deixou { $left }, então { $shuffles ->
        [yes] agora é hora de embaralhar.
       *[no] a próxima rodada continua daí.
    }
example-compare = No exemplo: **{ $net }**

summary-charlie = { $charlie } cartas sem estourar ganham na hora (Charlie)
