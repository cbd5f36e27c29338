## The words by which a typed question is matched. Nobody reads them. docs/translating.md explains the format.

search-stemmer = portuguese

search-small-words =
    o, a, os, as, um, uma, uns, umas, de, do, da, dos, das, em, no, na, nos, nas, num, numa, ao, aos, por, pelo, pela, para, pra, pro, pras, pros, com, sem, sobre,
    entre, até, e, ou, mas, se, que, q, oq, quê, porque, pq, como, cm, quando, qnd, qdo, onde, cadê, qual, quais, quem, quanto, quanta, quantos, quantas, qnt,
    qnts, qto, eu, me, mim, meu, minha, meus, minhas, você, vocês, vc, vcs, tu, te, seu, sua, ele, ela, eles, elas, dele, dela, gente, isso, isto, esse, essa,
    esses, essas, este, esta, nesse, nessa, nisso, desse, dessa, disso, aquele, aquela, aqui, aq, aí, lá, eh, são, sou, ser, era, foi, fui, estou, estão, tô, tá,
    tão, tava, estava, tem, tenho, ter, tinha, teve, tiver, há, existe, existem, posso, pode, podem, poderia, possível, consigo, dá, deu, dar, rola, faz, faço,
    fazer, fiz, fez, vai, vou, ir, vem, veio, vir, quero, queria, quer, gostaria, preciso, precisa, devo, sei, saber, significa, dizer, diz, serve, funciona,
    acontece, aconteceu, explica, aparece, apareceu, deixa, usa, ver, vejo, não, n, ñ, nao, nem, sim, só, já, ainda, também, tb, tbm, mesmo, msm, muito, mt, mto,
    mais, menos, bem, tudo, todo, toda, todos, todas, cada, outro, outra, algum, alguma, alguém, algo, coisa, nada, agora, agr, depois, dps, após, antes, então,
    assim, tipo, jeito, jogo, bot, mano, man, cara, véi, velho, pô, né, ué, oxe, uai, slk, kk, kkk, kkkk, rs, pfv, pf, favor, ajuda, dúvida

# Each line gives a word that the English phrases use, and then Portuguese words that mean the same.
# The stemmer gives "parar" and "par" one stem, so both mean "stand" and "pair". "Ás" reads as the article, so it is only in phrases.
search-synonyms =
    dealer: banca, crupiê, croupier, diler, carteador, casa, cassino, banqueiro, máquina
    house: casa, banca, cassino
    chips: fichas, fixas, fichinhas, moedas, saldo, grana, dinheiro, créditos, dindin, bufunfa, carteira
    money: dinheiro, grana, dindin
    card: carta, cartinha
    hand: mão, mãos
    round: rodada, partida
    ace: ases, az, azes
    picture: figura, rei, reis, dama, rainha, valete, letra
    ten: dez, dezena
    hit: pedir, peço, pede, pedi, pediu, comprar, compro, puxar, puxo, pegar, peguei, hitar
    stand: parar, parei, ficar, fico, fiquei, manter, mantenho, stend, plantar
    bust: estourar, estouro, estorar, estorei, queimar, bustar, bustei, rebentar
    over: acima, passar, passei, ultrapassar, exceder
    tie: empate, empatar, impate, desempate
    same: mesmo, mesma, msm, igual, iguais, idêntica, repetida
    lose: perder, perco, perdi, perdeu, perda, derrota
    win: ganhar, ganho, vencer, venço, vitória, vencedor, ganhador
    pay: pagar, paguei, pagamento, receber, prêmio, premiação, recompensa
    blackjack: blequejeque, blekjek, blackjak, natural
    double: dobrar, dobro, dobra, duplicar, dupliquei, doblar
    split: dividir, divido, divisão, divisões, separar, separação, splitar, splitei, splito, esplit, esplitar
    pair: par, pares
    total: soma, somar, pontuação, número
    worth: valer, vale, valem, valor
    value: valor, valores
    drop: diminuir, diminuiu, baixou, abaixar, caiu, desceu, reduziu
    change: mudar, trocar, troquei, alterar, virou
    bet: aposta, apostar, apostinha, betar
    max: máximo, limite, teto, maior
    limit: limite, teto
    min: mínimo, menor
    not: não, n, nem, nunca, sem, naum
    without: sem
    disabled: cinza, desativado, desabilitado, bloqueado, indisponível, apagado
    friend: amigo, amiga, amg, parça, parceiro, colega, namorada, namorado, irmão, irmã, primo, alguém, membro, pessoa, galera
    others: outros, jogadores, pessoal, adversários, oponentes, participantes, vizinho
    against: contra, vs
    give: dar, dou, doar, doação, enviar, envio, mandar, transferir, transferência, presentear, emprestar, ceder, repassar
    again: novamente, dnv, denovo, segunda, terceira, repetir
    twice: duas
    instantly: direto, imediatamente, instantâneo, automático, automaticamente, sozinho
    end: acabar, acabou, terminar, encerrar, fim, fechou
    before: antes
    after: depois, dps, após, pós
    see: ver, vejo, vi, enxergar, mostrar, olhar, aparecer, revelar, visualizar
    check: conferir, confere, verificar, checar, espiar
    hidden: escondida, oculta, virada, fechada, invisível, coberta
    delete: apagar, apaguei, deletar, excluir, exclusão, remover, remoção, limpar
    data: dados, informação, informações, cadastro, registro, histórico
    reset: resetar, resetou, zerar, zerou, zeraram, reiniciar, redefinir, renovar
    gone: sumir, sumiu, sumiram, desaparecer
    buy: comprar, depositar, depósito
    real: verdade, vdd, verdadeiro, reais
    better: melhor, melhorar, aperfeiçoar, evoluir, certa, correta, ideal
    many: quantos, quantas, qnts, qts, vários, muitas, quantidade, múltiplas
    much: quanto, qnt, qto
    times: vezes
    five: cinco, quinta
    six: seis, sete
    three: três, quatro, terceira, quarta
    two: dois, duas
    both: ambos, dois
    one: um, uma, único
    eleven: onze
    seventeen: dezessete, dezesete
    time: tempo, segundos, minutos, prazo
    slow: demorar, demorei, lento, lerdo, enrolar, ausente, inativo
    leave: sair, saio, saí, saiu, quitar, quitei, vazar, embora
    rules: regra, modo, modalidade, variante, variação, versão
    different: diferente, outro, distinto, personalizado, alternativo
    stop: bloquear, impedir, impede, banir, travar, suspender, proibir
    shuffle: embaralhar, embaralhamento, reembaralhar, misturar
    deck: baralho, sapato, sabot, maço
    chance: probabilidade, porcentagem, percentual, chanse
    daily: diário, diária, dia, hoje, hj, deily
    leaderboard: placar, classificação, ranque, ranqueado, liderança
    earn: ganhar, conseguir, obter, obtenho, pegar, farmar, juntar, arrumar, coletar, resgatar, desbloquear
    claim: resgatar, coletar
    count: contar, contagem, contador, decorar, memorizar, anotar
    soft: macio, macia, suave, mole, flexível, sofit
    hard: duro, dura, rígida
    insurance: seguro, siguro
    points: ponto, pontos, pontuar, pontuação
    play: jogar, jogo, joguei
    move: jogada, decisão, agir
    turn: vez, turno
    press: clicar, cliquei, apertar
    button: botão, botões, opção
    half: metade
    back: volta, voltar, devolver, reembolso, recuperar
    always: sempre
    never: nunca
    keep: continuar, continuo
    more: mais
    less: menos
    another: outra
    extra: adicional, adicionais
    how: como, cm
    what: oq, qual
    why: pq, porque, motivo
    when: quando, qnd, qdo
    where: onde, cadê
    who: quem
    mean: significa, significado
    my: meu, minha, meus, minhas
    free: grátis, graça, gratuito, gratuitamente
    table: mesa
    difference: diferença
    choose: escolher, escolho, decidir, selecionar
    game: jogo, joguinho
    work: funciona, funcionamento
    all: tudo, todas
    everything: tudo
    first: primeira
    last: última, anterior
    often: frequência
    seat: lugar, lugares, assento, cadeira
    start: começar, começo, iniciar, início
    explain: explicar, explique, explicação
    join: entrar, entro, participar
    bad: ruim, horrível, péssima, lixo
    until: até
    row: seguidas, consecutivas
    streak: sequência, ofensiva
    week: semana, semanal
    season: temporada
    tournament: torneio, campeonato, camp, competição
    challenge: desafio
    skill: habilidade, abilidade, perícia, técnica
    champion: campeão, campeã, campeões
    suit: naipe
    mistakes: erro, erros, errar
    hint: dica
    luck: sorte
    advantage: vantagem
    allowed: permitido, liberado
    cost: custa, custo
    create: criar, crio, montar, organizar
    server: servidor, sv

search-elsewhere =
    pôquer, truco, manilha, zap, buraco, canastra, cacheta, pife, paciência, dominó, xadrez, sinuca, roleta, caça níquel, bacará, tigrinho, fortune tiger, aviator,
    bicho, mega sena, lotofácil, loteria, raspadinha, cara ou coroa, futebol, flamengo, corinthians, palmeiras, brasileirão, libertadores, vôlei, basquete,
    free fire, clash, gta, cs, pokémon, rpg, loritta, mudae, mee6, música, piada, receita, filme, novela, bbb, chover, chuva, apelido, nick, foto, microfone, call,
    voz, senha, prefixo, modo escuro, notificações, mutado, denunciar, enquete, sorteio, lembrete, pescar, aniversário, signo, tarot, traduzir, enem, matemática,
    eleição, imposto, carro, ônibus, feriado, carnaval, cachorro, gato, fome, dormir, bom dia, boa noite, boa tarde, oi, olá, salve rapaziada, obrigado, vlw, flw

## Each question's phrases, beyond the English ones that the synonyms lead to.

terms-goal = como joga, como jogar, como jogar blackjack, objetivo jogo, iniciante, novato, sou novo, nunca joguei, primeira vez, básico, regras básicas, me ensina, instruções, não entendi nada, não sei jogar, perto 21, resume jogo, por onde começo, como funciona vinte e um, comando começa
terms-card-values = quanto vale carta, valor cartas, valor figuras, naipe, copas, espadas, paus ouros, ouros, coringa, curinga, vermelha preta, somar cartas, carta letra, rei vale, dama vale, valete vale
terms-ace = ás vale, valor ás, ás 1, ás 11, ás conta, ás virou, ás muda, ás alta baixa, 1 ou 11, um ou onze, total diminuiu, soma errada, dois ases 12, tinha pedi fui
terms-soft-hand = mão macia, mão dura, mão suave, mão mole, mão leve, mão pesada, total flexível, macia dura
terms-hit-stand = pedir carta, pedir parar, mais uma carta, outra carta, não quero mais carta, botão pedir, botão parar, passar vez, encerrar jogada, quantas vezes pedir, limite cartas
terms-bust = estourar, estourei, passar 21, dois estourarem, banca estourou também, acima vinte e um, passar vinte e um
terms-tie = empate, deu igual, aposta voltou, nem ganhei nem perdi, ninguém ganha, mesma pontuação, elas por elas, zero a zero, dois com blackjack
terms-blackjack = quanto paga blackjack, blackjack natural, 3 pra 2, 3 para 2, 6 pra 5, 21 de cara, 21 duas primeiras, vez e meia, ás rei blackjack, formam blackjack
terms-twenty-one = fiz 21 perdi, tirei 21, meu 21, 21 empatou, 21 cravado, 21 três cartas, vinte e um perdi, vinte e um empatou, meu vinte e um
terms-dealer-draws = banca compra, banca para quanto, banca obrigada, banca continua, regra banca, lógica banca, vez banca, dealer obrigado, dealer puxa, até quanto dealer
terms-soft-17 = 17 macio, 17 suave, 17 com ás, banca ás seis, dealer ás 6, banca todo 17, dealer comprou 17
terms-peek = acabou antes, perdi sem jogar, nem joguei, nem deu jogar, não tive vez, pulou vez, acabou do nada, mal apostei, dealer espia, banca confere, dealer olha carta virada, dealer blackjack de cara, sem clicar, sem fazer nada, terminou na hora
terms-double = dobrar, dobrar aposta, dobrei uma carta, aumentar aposta meio, dobrar depois pedir
terms-double-after-split = dobrar depois dividir, dobrar mão dividida, dividi não dobrar, dobrar após separar
terms-split = dividir, dividir par, duas iguais, cartas iguais, mão virou duas, fiquei duas mãos, abrir par
terms-split-tens = dividir rei dama, dividir figuras, dividir dez, valete conta par, rei valete par, figuras diferentes, dividir mesmo valor
terms-split-aces = dividir ases, dividir ás, split ás, separar ás, par ases, redividir ases, uma carta cada ás, dois ás split
terms-resplit = redividir, resplitar, dividir de novo, split de novo, dividir outra vez, quantas vezes dividir, limite split, split infinito, outro par split, dividir só uma vez, terceira vez dividir
terms-insurance = seguro, seguro vale pena, seguro compensa, recusar seguro, dealer mostra ás, banca ás proteger, apostar dealer tem blackjack
terms-even-money = dinheiro igual, pagamento igual, garantir, garantido, garantir blackjack, ganho certo, lucro certo, 1 pra 1, 1 para 1, um para um, seguro meu blackjack, seguro tenho blackjack, receber adiantado, tenho blackjack dealer ás
terms-surrender = desistir, desistência, rendição, render, me rendo, arregar, foldar, correr, fugir, largar mão, abandonar mão, entregar mão, metade volta, jogar mão fora
terms-charlie = cinco cartas, quinta carta, cartas sem estourar, quantidade cartas ganha, monte carta sem passar, número cartas vitória
terms-decks = quantos baralhos, embaralhar, carta repetida, mesma carta duas vezes, carta corte, cartas acabarem, cartas monte, baralho infinito
terms-counting = contar cartas, contagem, contagem cartas, cartas já saíram, decorar cartas, quebrando banca, ban contar, contar proibido
terms-house-edge = vantagem casa, margem, longo prazo, lucro, lucrar, retorno esperado, média, matematicamente, estatisticamente, favorece, winrate, chance ganhar
terms-fair = roubado, roubo, roubando, roubalheira, ladrão, jogo viciado, baralho viciado, manipulado, trapaça, trapacear, marmelada, armado, armação, golpe, fraude, justo, injusto, honesto, aleatório, confiável, suspeito, programado, hack, mutreta, garfado, dealer sempre tira, banca sorte
terms-best-play = estratégia, tática, macete, manhas, truque, dicas, treino, treinar, treinador, praticar, aprender, tabela estratégia, colinha, jogar melhor, ficar bom, jogada certa, sou ruim, parar errar, hora pedir parar
terms-other-players = contra outros, roubou minha carta, pegou minha carta, atrapalha, prejudica, afeta, interfere, influencia, culpa, culpando, estragar, ferrou mesa, ordem lugares, cada um por si, jogada outros, mesa cheia
terms-side-bets = aposta lateral, apostas laterais, aposta paralela, aposta secundária, pares perfeitos, acumulado, mãos mesmo tempo, mãos de uma vez, simultâneas, várias mãos, multi mão, dois lugares, apostar por trás
terms-limits = aposta máxima, aposta mínima, valor aposta, apostar tudo, até quanto apostar, limite mesa, aposta recusada, apostar alto, não aceita valor, apostar metade
terms-timer = quanto tempo, tempo acabar, tempo esgotado, cronômetro, temporizador, contagem regressiva, parou sozinho, jogou por mim, não deu tempo, expirou, pensar, não responder, demorei
terms-leave = sair meio, sair mesa, conexão, desconectar, net, net caiu, bot caiu, bot reiniciou, bot off, crashar, fechei discord, app travou, acabou luz, celular descarregou, acabou bateria, sem bateria, ir embora, levantar mesa, caí partida
terms-face-down = cartas viradas, viradas baixo, verso, costas, interrogação, cadê minha mão, cadê minhas cartas, cartas não aparecem, desvirar, às cegas, imagem não carrega, cartas sumiram, em branco
terms-rule-sets = mudar regras, outras regras, conjunto regras, regra da casa, outros modos, modalidade, europeu, espanhol, americano, tipos blackjack, regras personalizadas, escolher regras
terms-free-chips = acabaram fichas, sem fichas, mais fichas, fichas grátis, liso, falido, fali, faliu, falência, quebrado, tô duro, zerado, zerei, pobre, recarga, recarregar, auxílio, saldo insuficiente, perdi tudo, preciso fichas, bônus diário
terms-real-money = sacar, saque, pix, reais, dinheiro verdade, dinheiro real, comprar fichas, vender fichas, trocar fichas, converter, depositar, cartão crédito, boleto, cripto, retirar, fictício, conta banco, gastar fichas, loja
terms-give = dar fichas amigo, transferir, doar, doação, emprestar, empréstimo, presente, gorjeta, mandar fichas, passar fichas, pix fichas amigo, amigo faliu, conta secundária
terms-points = ganhar pontos, metas, metas diárias, missão, missões, tarefas, objetivos dia, subir ranking, sistema pontuação, ponto ficha, topo ranking
terms-skill = habilidade, ranking habilidade, precisão, nota, avalia, avaliação, decisões, custo erros, quem joga melhor, nível jogador, desempenho
terms-badges = conquista, emblema, insígnia, medalha, distintivo, selo, troféu, troféus, broche, platinar, desbloquear, ícone
terms-season = temporada, nova temporada, saldo resetou, fichas sumiram, voltei 1000, saldo inicial, ontem tinha, voltou começo, perdi progresso, fichas todo mês, zeraram fichas, mexeu saldo
terms-tournament = torneio, entrar torneio, inscrição, inscrever, premiação, eliminado, eliminatória, classificatória, mata mata, fases, fichas torneio, taxa entrada
terms-challenge = desafio, desafio diário, desafio dia, quadradinhos, verdes vermelhos, termo, enigma, uma tentativa, teste diário, repetir desafio
terms-break = pausa, pausar, autoexclusão, autobloqueio, vício, tô viciado, estou viciado, sou viciado, parar de jogar, parar de apostar, dar um tempo, me bloquear, me bane, me impede, afastar, suspender, jogando demais, jogo responsável, problema jogo, travar conta, compulsivo, ludopatia
terms-privacy = privacidade, meus dados, dados pessoais, lgpd, apagar dados, excluir conta, exportar, baixar dados, guarda sobre mim, sabe sobre mim, armazena, rastreia, lê mensagens, me esqueça, cópia dados, salva id
terms-why-lost = por que perdi, pq perdi, perdi essa, como perdi, última rodada, última mão, deu errado, achei ganhado, era ter ganho, explica derrota, motivo perdi, acabei de perder
terms-bad-run = só perco, sempre perco, continuo perdendo, perdi seguidas, sequência derrotas, não ganho uma, nunca ganho, perder tanto, perco todas, azar, azarado, zica, zicado, maré, fase ruim, tiltado, amaldiçoado, pé frio
terms-daily = horas reseta, reset diário, minha sequência, sequência dias, perdi sequência, dias seguidos, ofensiva, meia noite, fuso, horário, resgatar de novo, pular dia, esqueci coletar, próximo diário, novo dia
terms-champion = campeão, campeão semana, semana acaba, semana passada, ranking semanal, coroa, título semanal, vencedor semana, cargo campeão
terms-friends = jogar amigo, jogar junto, chamar amigo, chamar galera, convidar, desafiar amigo, x1, duelo, duelar, revanche, rematch, um contra um, mano a mano, em dupla, sala, mesa amigo, mesma mesa, multijogador
terms-set-up = configurar, configuração, configurações, adm, administrador, dono servidor, criar torneio, abrir torneio, iniciar torneio, organizar, agendar, hospedar, ativar, noite jogos, colocar placar, placar ao vivo, meu servidor, permissão, mudar duração temporada
