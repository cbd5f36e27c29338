## Singulars are selected with [1], since CLDR's `one` also covers 0 and Brazilians say "0 fichas".

language-name = Português (Brasil)

number = { $value }
percent-0 = { NUMBER($value, maximumFractionDigits: 0) }%
percent-1 = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
percent-2 = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }%
percent-4 = { NUMBER($value, minimumFractionDigits: 4, maximumFractionDigits: 4) }%

chips =
    { $chips ->
        [1] { $chips } ficha
       *[other] { $chips } fichas
    }

## Presets

preset-strip = Las Vegas Strip
preset-single-deck = Baralho Único
preset-pitch = Cartas Fechadas
preset-greek = Grego

## What players may type

amount-all = tudo, td, tudão, todas, todas as fichas, tudo que tenho, tudo o que tenho, all in, allin, all win, tudinho, aposto tudo
amount-half = metade, a metade, meio, meia, metade das fichas
amount-min = min, mínimo, mínima, o mínimo, aposta mínima
amount-max = max, máximo, máxima, o máximo, aposta máxima
amount-chips = fichas, ficha, moedas, conto, contos, pila, pilas, de, reais
amount-thousand = k, mil
amount-million = mi, kk, milhão, milhões
amount-unclear = bi
amount-one = um, uma
rule-value-true = sim, s, verdadeiro, ligado, ativado, ss, ligar, ativar, ativo
rule-value-false = não, n, falso, desligado, desativado, nn, desligar, desativar, inativo
hand-word-A = a, ás, az
hand-word-2 = dois, duas, duque
hand-word-3 = três, terno
hand-word-4 = quatro
hand-word-5 = cinco
hand-word-6 = seis
hand-word-7 = sete
hand-word-8 = oito
hand-word-9 = nove
hand-word-T = dez
hand-word-J = j, valete
hand-word-Q = q, dama, rainha
hand-word-K = k, rei, figura
hand-word-11 = onze
hand-word-12 = doze
hand-word-13 = treze
hand-word-14 = catorze, quatorze
hand-word-15 = quinze
hand-word-16 = dezesseis
hand-word-17 = dezessete
hand-word-18 = dezoito
hand-word-19 = dezenove
hand-word-20 = vinte
hand-word-plural = s, es
hand-word-soft = soft, macio, macia, suave, mole, flexível
hand-word-hard = hard, duro, dura, rígido, rígida
hand-word-pair = par, pares, dupla
hand-word-against = contra, vs, x, versus, dealer, banca, crupiê, croupier, casa, mesa, ele, a banca, a casa, a mesa
hand-word-mine = eu, tenho, meu, minha, meus, minhas, estou, tô, a minha, as minhas
hand-word-aces = ases, azes
hand-word-queens = damas, rainhas
hand-word-on = em, no, na, num, diante
hand-word-asking = que, oq, oque, qual, como, quando, qnd, se, ou, com, do, faço, faz, fazer, jogo, jogar, jogada, mão, tem, tiver, está, tá, mostra, mostrando, aberta, virada, agora, aí, outra, para, pra, vale, você, vc, isso, esse, essa, ajuda, pfv, o q, q faço, q eu, q fazer, a jogada, a mão, a pena
hand-word-and = e, mais
hand-word-advice = devo, deve, deveria, devia, melhor, bom, boa, ruim, certo, correto, errado, compensa, pena, sempre, nunca, ideal, dica, recomenda, burrice, a melhor
hand-word-move = q pedir, q dobrar, q parar, q comprar, q desistir, pedir, peço, comprar, compro, puxar, puxo, parar, paro, ficar, fico, manter, mantenho, dobrar, dobro, desistir, desisto, render, rendo
hand-word-split = q dividir, q separar, dividir, divido, separar, separo, splitar, splito
hand-word-story = vinte e, por, porque, pq, posso, pode, permitido, consigo, possível, deixa, deixou, acontece, aconteceu, significa, quanto, quantos, quantas, conta, ganhou, ganhei, ganha, ganho, venceu, vence, perdi, perdeu, perde, perco, estourou, estourei, estoura, empate, empatou, empata, paga, pagou, pagamento, roubado, roubando, viciado, vezes, fichas, aposta, apostar, baralhos, segundos, jogadores, rodadas, seguro, blackjack, depois, após, novamente, pede, pediu, compra, comprou, parou, apenas, somente, pontos, chance, chances, probabilidade
hand-word-filler = de, da, o, os, um, uma, carta, cartas, espadas, copas, ouros, paus, total, as cartas, a carta
moment-today = hoje, hj
moment-tonight = hoje à noite, hoje de noite, esta noite, essa noite, hj à noite
moment-tomorrow = amanhã, amn, amnh
moment-day-after = depois de amanhã
moment-am = madrugada
moment-morning = manhã, cedo
moment-pm = tarde
moment-evening = noite, noites
moment-noon = meio-dia, meiodia
moment-next = próximo, próxima, prox, que vem
moment-filler = à, ao, aos, o, de, da, do, no, na, nas, nos, dia, feira, feiras, este, esta, esse, essa, neste, nesta, nesse, nessa, º, em ponto, das, pela, pelas, lá pelas, umas, a partir, min
moment-every = todo, toda, todos os, todas as, cada
moment-daily = todo dia, todos os dias, diário, diariamente
moment-weekly = toda semana, todas as semanas, semanal, semanalmente
moment-midnight = meia-noite, meianoite
moment-at = às
moment-hour = h, hs, hrs, hora, horas
moment-half = e meia
moment-plural = s
moment-zone = horário, hora, de, do, no, fuso
country-names =
    BR: BR
    US: EUA, E.U.A.
    GB: Inglaterra, Grã-Bretanha, Escócia
    NL: Holanda
    KR: Coreia
    America/Sao_Paulo: SP, RJ, MG, DF, RS, PR, SC, Minas Gerais, Minas, Rio, Santa Catarina, Paraná, Rio Grande do Sul, Espírito Santo, Goiás, Bahia, Pernambuco, Ceará, Paraíba, Pará
    America/Cuiaba: MT, Mato Grosso
    America/Campo_Grande: MS, Mato Grosso do Sul
    America/Manaus: Amazonas
    America/Rio_Branco: AC, Acre
duration-second = s, seg, segs, segundo, segundos
duration-minute = min, mins, minuto, minutos, minutinho, minutinhos
duration-hour = h, hr, hrs, hs, hora, horas, horinha, horinhas
duration-day = d, dia, dias
duration-week = sem, semana, semanas
duration-month = mês, meses
duration-year = ano, anos
duration-ambiguous = m
duration-filler = um, uma, por, em, de, a, daqui, dentro, durante
duration-and = e
duration-2 = dois, duas
duration-3 = três
duration-4 = quatro
duration-5 = cinco
duration-6 = seis
duration-7 = sete
duration-8 = oito
duration-9 = nove
duration-10 = dez
duration-11 = onze
duration-12 = doze
duration-14 = catorze, quatorze
duration-30 = trinta
duration-half = meia, meio
duration-15 = quinze

duration-examples = 1 hora, 12 horas, 1 dia, 3 dias, 1 semana, 1 mês, 6 meses, 1 ano
moment-examples = 20h, amanhã 20h, sexta 20h, sábado 20h, domingo 20h

button-previous = ‹ Voltar
button-next = Próxima ›
button-cancel = Cancelar
page-number = Página { $page }
cancelled = Cancelado. O que você já tinha confirmado continua valendo.
answer-below = Pronto. A resposta está abaixo.
already-done = Isso já foi feito e conta só uma vez.
unexpected-error = Algo deu errado do nosso lado, e o erro foi registrado. Nenhuma ficha se perdeu. Confira a mesa ou o `/saldo` e tente de novo. Se for relatar o problema, informe o código `{ $code }`.
deleted-player = Conta excluída
# Follows "em", as a channel's mention does.
whole-server = todo o servidor
link-privacy = Política de privacidade
link-support = Relatar um problema

demo-topic = Aperte Apostar para jogar ou digite /help. Nesta página, os comandos são em inglês.
