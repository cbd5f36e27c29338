## The scoreboard

scoreboard-title = 📊 Placar · { $week }
scoreboard-race = A semana acaba { $when }. Vence quem tiver mais pontos, entre os que jogarem { $count } rodadas.
scoreboard-how = ⭐ As metas do `/diário`, os acertos no `/desafio` e os torneios dão pontos. { $days ->
        [all] Nesta semana, todos os dias contam.
       *[best] Contam seus cinco melhores dias.
    }
scoreboard-champions =
    { $count ->
        [one] 👑 O título está com { $names }
       *[other] 👑 Dividem o título: { $names }
    }
scoreboard-points = ⭐ Pontos da semana
    .empty = Ninguém pontuou ainda.
scoreboard-skill = 🎯 Habilidade da semana
    .empty = Ninguém tomou { $count } decisões ainda.
scoreboard-chips = 💰 Fichas
    .empty = Ainda não há ninguém neste ranking.
scoreboard-events = O que está rolando
scoreboard-challenge-untried = 🧩 O desafio de hoje fecha { $when }. Ninguém terminou ainda.
scoreboard-challenge = 🧩 O desafio de hoje fecha { $when }. { $count ->
        [1] Um membro terminou, com { $best }/{ $hands }.
       *[other] { $count } terminaram, e o melhor resultado é { $best }/{ $hands }.
    }
scoreboard-tournament = 🏆 Próximo torneio: { $date }, em { $channel }. Participantes: { $count }.
scoreboard-tournament-playing = 🏆 Há um torneio em andamento em { $channel }.
scoreboard-footer = A habilidade mede quanto custam os erros, então menos é melhor. Veja todas as listas em /ranking.
button-my-rank = Minha posição
button-scoreboard-challenge = Desafio
button-play = Jogar
button-join-next =
    { $chips ->
        [0] Participar do torneio
       *[other] Participar do torneio por { chips }
    }
own-ranks-title = Suas posições
own-ranks-short = Rodadas que você jogou nesta semana: **{ $rounds }**. O título exige { $count }.
own-ranks-kept-out = Você não pode vencer esta semana, porque um ban que você deu valeu nela e nenhum admin o confirmou.
own-ranks-eligible = Você jogou **{ $rounds }** rodadas nesta semana. O título exige { $count }, então já basta.
own-points = ⭐ Hoje você ainda pode somar até **{ $count }** aos seus pontos da semana, com { $ways ->
        [goals] as metas do `/diário`
        [challenge] acertos no `/desafio`
       *[both] as metas do `/diário` e acertos no `/desafio`
    }.
own-points-to-beat = Só contam seus cinco melhores dias, então hoje você precisa primeiro passar de { $count }.
own-points-none = ⭐ As metas e o desafio de hoje não somam mais nada aos seus pontos da semana. Agora, só com um torneio.
season-has-no-date = 🏁 A temporada { $season } não tem data para acabar.
season-date-resets = 🏁 A temporada { $season } acaba em { $date }. Aí todos os saldos voltam a { chips }.
season-date-keeps = 🏁 A temporada { $season } acaba em { $date }. Todo mundo fica com suas fichas.
chips-reset-on = 🏁 Todos os saldos voltam a { chips } no fim da temporada, em { $date }.
chips-reset-soon = 🏁 A temporada passou da data e está para acabar. Aí todos os saldos podem voltar a { chips }.

## The recap of a week, and the end of a season

recap-title = Resumo da semana · { $week }
season-title = Temporada { $season }
week-champion =
    { $count ->
        [one] Título da semana · **{ award-points }**
       *[other] { $count } dividem o título da semana · **{ award-points }** cada
    }
season-champion =
    { $count ->
        [one] Título da temporada · **{ award-points }**
       *[other] { $count } dividem o título da temporada · **{ award-points }** cada
    }
week-no-champion = A semana ficou sem campeão. O título exige { $rounds } rodadas e pelo menos um ponto.
season-no-champion = A temporada ficou sem campeão. O título exige alguns pontos e { $rounds } rodadas, e pelo menos { $count } membros ainda nos rankings precisam ter jogado esse tanto.
champion-deleted = Quem venceu não consta mais nos registros.
award-points =
    { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }
names-more = e mais { $count }
award-skill = 🎯 Melhor habilidade: { $names } · { $value }
week-awards = Destaques da semana
season-awards = Destaques da temporada
award-profit = 💰 Maior lucro: { $names } · { $value }
award-tournament =
    { $count ->
        [one] 🏆 Venceu torneio: { $names }
       *[other] 🏆 Venceram torneios: { $names }
    }
award-hand = Mão da semana
feat-win = { $name } ganhou com { $total }.
feat-blackjack = { $name } tirou um blackjack.
feat-suited-blackjack = { $name } tirou um blackjack do mesmo naipe.
feat-doubled = { $name } dobrou e cravou 21.
feat-cards = { $name } juntou { $count } cartas sem estourar e ganhou com { $total }.
feat-split = { $name } dividiu em { $count } mãos e ganhou todas.
feat-678 = { $name } fez 21 com um seis, um sete e um oito.
feat-777 = { $name } fez 21 com três setes.
feat-dealer = O dealer tinha { $cards }
feat-dealer-bust = O dealer estourou com { $cards }
result-totals =
    { $count ->
        [1] Rodadas jogadas: { $rounds }, por um membro.
       *[other] Rodadas jogadas: { $rounds }, por { $count } membros.
    }
result-tie-note = Em caso de empate nos pontos, a habilidade decide.
result-skill-note = Habilidade é a parte da aposta que os erros custam por decisão.
season-ended-chips-kept = 🏁 **A temporada { $season } acabou.** A temporada { $next } começou, e todo mundo fica com suas fichas.
season-boards-menu = Ver os rankings finais da temporada
board-champions = Campeões anteriores
    .empty = Ninguém venceu uma semana ou temporada ainda. A semana só tem campeão se o servidor tiver placar.
stats-titles = 👑 Semanas vencidas: **{ $weeks }** · Temporadas: **{ $seasons }**

## Setting up

scoreboard-is-on = O placar fica em { $channel }. Se alguém tiver jogado, o resumo da semana sai lá toda segunda-feira à 0h, no fuso { $zone }.
scoreboard-is-off = O placar está desligado, assim como o resumo da semana e o cargo de campeão. Para ligá-los, use `/cassino placar` com um canal.
champion-role-is = Quem vence cada semana recebe { $role } e os canais privados que esse cargo libera.
champion-role-is-none = Não há cargo de campeão. A opção `cargo-campeão` define um.
champion-role-not-set = O cargo de campeão não foi alterado.
champion-role-hidden-channels = O cargo de campeão ainda não foi alterado. O bot não vê { $count } dos canais deste servidor, então não conseguiu verificar se { $role } pode moderar ou gerenciar algo neles: { $channels }
    Confira você as permissões de lá. Só use o cargo se ele não tiver esses poderes, pois qualquer membro pode ganhá-lo.
button-use-role = Usar este cargo
button-no-champion-role = Parar de dar o cargo
seasons-are-manual = As temporadas só acabam quando um admin as encerra. Com `/cassino definir temporada`, elas ficam mensais ou trimestrais.
season-reset-question = Em **{ $date }**, o saldo de cada membro voltará a **{ chips }**. Isso vai se repetir { $length ->
        [monthly] todo mês
       *[quarterly] todo trimestre
    }, sem nova confirmação.
season-reset-option = Para que todo mundo fique com suas fichas entre temporadas, defina `reiniciar-fichas` como False.
button-confirm-resets = Reiniciar fichas a cada temporada
season-announced-in = A temporada acaba sozinha { $length ->
        [monthly] todo mês
       *[quarterly] todo trimestre
    }, e o resultado sai em { $channel }.
season-manual-resets = A temporada só acaba com `/cassino fim-temporada`, que volta todos os saldos às fichas iniciais.
season-manual-keeps = A temporada só acaba com `/cassino fim-temporada`, e todo mundo fica com suas fichas.
setting-scoreboard = Placar
setting-champion-role = Cargo de campeão
setting-season-length = Temporadas
setting-season-resets-chips = Reiniciar fichas no fim da temporada
action-scoreboard-on = Pôs o placar em { $channel }
action-scoreboard-off = Desligou o placar
action-champion-role = Definiu { $role } como cargo de campeão
action-no-champion-role = Parou de dar o cargo de campeão
action-season-due = Encerrou a temporada { $count } na data marcada
action-scoreboard-stuck = Não conseguiu manter o placar em { $channels } e vai continuar tentando. Lá, o bot precisa de Ver canal, Enviar mensagens e Inserir links
action-moderator-role-deleted = Tirou dos ajustes o cargo de moderador, pois ele foi excluído
action-season-unannounced = Encerrou a temporada { $count } sem reiniciar as fichas, pois passou três dias sem conseguir anunciar o fim
action-season-waits-timed-out = Adiou o fim da temporada, pois o bot está de castigo e não pode anunciá-lo em { $channels }. Três dias após a data, a temporada acaba sem reiniciar as fichas
action-season-waits-stuck = Adiou o fim da temporada, pois não consegue anunciá-lo em { $channels }. Lá, o bot precisa de Ver canal, Enviar mensagens e Inserir links. Três dias após a data, a temporada acaba sem reiniciar as fichas
action-scoreboard-timed-out = Não conseguiu manter o placar em { $channels }, pois o bot está de castigo. Vai continuar quando o castigo acabar ou for removido
action-scoreboard-channel-deleted = Desligou o placar, pois o canal dele foi excluído. As temporadas não acabam sozinhas até alguém usar de novo `/cassino placar` e `/cassino definir temporada`
action-champion-role-deleted = Parou de dar o cargo de campeão, pois ele foi excluído
action-champion-role-unfit = Não consegue dar { $role } a quem venceu e vai continuar tentando. Quem já tem o cargo fica com ele. O cargo precisa existir e não ter poder de moderar nem gerenciar. { shop-cause-permissions }
action-champion-role-permissions = Não conseguiu dar ou tirar o cargo de campeão { $role } e vai continuar tentando. Quem venceu pode ter saído do servidor. { shop-cause-permissions }
action-champion-role-two-factor = Não conseguiu dar ou tirar o cargo de campeão { $role } e vai continuar tentando. { shop-cause-two-factor }
refused-scoreboard-needs-channel = O placar ainda não tem canal. Indique um na opção `canal`.
refused-seasons-use-scoreboard = As temporadas acabam sozinhas e são anunciadas no canal do placar. Antes, mude-as para Manual com `/cassino definir temporada`.
refused-seasons-need-scoreboard = Uma temporada que acaba sozinha é anunciada no canal do placar. Antes, escolha um com `/cassino placar`.
refused-prize-is-for-sale = Esse cargo está à venda, ou alguém ainda o tem pelo tempo que comprou, então não pode ser também um prêmio. Escolha outro cargo.
refused-prize-is-moderators = Esse é o cargo de moderador, então não pode ser um prêmio.
refused-role-is-prize = Esse é o cargo de campeão, ou alguém que já venceu ainda o tem. Escolha outro.
refused-reset-unconfirmed = É preciso confirmar antes de reiniciar as fichas.
refused-tournament-out-of-reach = Esse torneio está em um canal que você não vê, então você não pode participar.
