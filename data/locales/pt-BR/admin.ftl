## Settings

greeting = 👋 Oi! Eu sou o Upcard e dou as cartas no blackjack daqui. As fichas são grátis e só valem no jogo. Um admin pode apertar **Configurar** para criar um placar e marcar uma noite de jogo.
button-how-to-play = Como jogar
button-set-up = Configurar
settings-start = ‹
    .title = Configure o Upcard
settings-chips = Fichas
    .title = Ajustes · Fichas
    .more = `/cassino importar` traz os saldos de outro bot, e `/cassino loja vender` põe cargos à venda.
settings-tables = Mesas
    .title = Ajustes · Mesas
    .more = `/cassino regras criar` cria variantes da casa. `/cassino definir regras` e `/cassino definir limites` também servem para um canal só.
settings-staff = Moderação
    .title = Ajustes · Moderação
    .more = Moderadores podem organizar torneios, fechar mesas, banir membros comuns e ler o registro. Não podem criar nem tirar fichas, nem mudar ajustes.
pick-channels = Escolha os canais das mesas
pick-scoreboard = Escolha o canal do placar
pick-champion-role = Escolha o cargo de campeão
# These three share a row, which is why the first two are cut short.
button-time-zone = Fuso
button-seasons = Temporada
button-game-night = Noite de jogo
button-more-settings = Mais ajustes
setting-needs-roles = exige [Gerenciar cargos]({ $link })
setting-zone = agora { $time }
form-zone = Seu país ou cidade
    .example = Brasília, Manaus ou UTC-3
form-range = De { $least } a { $most }
form-chips = Quantas fichas?
form-limits = Limites de aposta
language-question = Qual deve ser o idioma das mesas e das outras mensagens públicas? As respostas privadas sempre usam o idioma de cada membro.
role-needs-scoreboard = O campeão é anunciado no canal do placar, então escolha esse canal primeiro.
seasons-need-scoreboard = O resultado da temporada sai no canal do placar, então escolha esse canal primeiro.
scoreboard-off-question = As temporadas são anunciadas no canal do placar. Sem placar, elas deixam de acabar sozinhas.
button-scoreboard-off = Desligar os dois
seasons-question = Cada temporada termina com um campeão, e os rankings dela ficam guardados. Quanto ela deve durar? E, no fim, os saldos são mantidos ou voltam às fichas iniciais?
seasons-keep-chips = mantém as fichas
seasons-reset-chips = reinicia as fichas
button-seasons-keep =
    { $length ->
        [monthly] 1 mês, manter fichas
       *[quarterly] 3 meses, manter fichas
    }
button-seasons-reset =
    { $length ->
        [monthly] 1 mês, reiniciar fichas
       *[quarterly] 3 meses, reiniciar fichas
    }
button-seasons-manual = Até um admin encerrar
form-game-night = Canal
    .label = Dia e horário
    .help = Toda semana haverá um torneio grátis nesse horário, no fuso do servidor.
    .example = sábado 20h
form-game-night-moved =
    .help = No fuso do servidor. A entrada, o prêmio e as regras não mudam.
game-night-next = { $date } em { $channel }
game-night-question =
    { $count ->
        [0] Ninguém se inscreveu na próxima ainda.
       *[other] Inscrições na próxima: { $count }. Se você remarcar ou encerrar, elas são canceladas, e a entrada, se houve, é devolvida.
    }
game-night-playing = A noite de jogo está rolando em { $channel }. Você poderá remarcar ou encerrar quando ela acabar.
channel-kept = { $channel } continua na lista, pois há um torneio marcado lá. Remarque ou cancele o torneio primeiro.
game-night-ping-dropped = Você ou o bot não pode mencionar { $role } lá, então a noite de jogo remarcada não vai mencionar esse cargo.
game-night-needs-tables = Não pode haver mesas em { $channel }, e a noite de jogo precisa delas.
button-allow-tables = Permitir mesas lá
button-move-game-night = Remarcar
button-stop-game-night = Encerrar
setting-saved = Salvo.
nothing-to-reset = Esse canal não tem regras nem limites de aposta próprios, então não havia o que redefinir.
setting-starting-chips = Fichas iniciais
setting-daily = Fichas diárias
setting-time-zone = Fuso horário
setting-fixed-offset = agora { $time }, sem horário de verão
setting-gifts = Doações
setting-gift-cap = Limite diário de doação
setting-hints = Dicas
setting-bet-timer = Tempo de aposta
setting-move-timer = Tempo de jogada
setting-language = Idioma
setting-player-rules = Escolha de regras
setting-channels = Canais das mesas
setting-default = Mesa padrão
setting-rooms = Canais com regras ou limites próprios
setting-any-channel = **qualquer canal**
setting-no-channel = **nenhum canal**, pois todos os da lista foram excluídos
# Not adjectives, which would have to agree with each setting.
setting-on = sim
setting-off = não
setting-seconds = { $count } segundos

check-fine = ✅ O bot tem todas as permissões de que o jogo precisa aqui.
check-missing = ❌ Faltam estas permissões ao bot aqui:
check-threads = Opcional: com Criar tópicos públicos, uma mesa cheia abre outra em um tópico. Sem isso, os jogadores entram em uma fila de espera.
check-roles = Opcional: o cargo de campeão e os cargos à venda exigem [Gerenciar cargos]({ $link }).
check-channel-closed = Não pode haver mesas neste canal. `/cassino canais permitir` muda isso.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-messages-in-threads = Enviar mensagens em tópicos
permission-embed-links = Inserir links
permission-attach-files = Anexar arquivos
permission-administrator = Administrador
permission-kick-members = Expulsar membros
permission-ban-members = Banir membros
permission-moderate-members = Membros de castigo
permission-mute-members = Silenciar membros
permission-deafen-members = Ensurdecer membros
permission-move-members = Mover membros
permission-mention-everyone = Mencionar todos
permission-view-audit-log = Ver o registro de auditoria
permission-pin-messages = Fixar mensagens
permission-manage-channels = Gerenciar canais
permission-manage-guild = Gerenciar servidor
permission-manage-messages = Gerenciar mensagens
permission-manage-nicknames = Gerenciar apelidos
permission-manage-roles = Gerenciar cargos
permission-manage-webhooks = Gerenciar webhooks
permission-manage-expressions = Gerenciar expressões
permission-manage-events = Gerenciar eventos
permission-manage-threads = Gerenciar tópicos

## House rules

house-rules-title = Variantes
house-rules-count = Variantes da casa: { $count } de { $most }
house-rules-created = Variante criada. Mude qualquer regra com `/cassino regras mudar`.
house-rules-saved = Salvo, com estas mudanças:
house-rules-same = Salvo. Nenhuma regra mudou.
house-rules-in-use = As mesas que jogam esta variante usam as novas regras a partir da próxima rodada.
house-rules-unused = Esta variante ainda não é o padrão em lugar nenhum. `/cassino definir regras` a põe em uso, no servidor ou em um canal.
house-rules-new-default = Ela era o padrão do servidor, que agora é **{ $rules }**.
house-rules-channels-reset = Estes canais a tinham como padrão e agora jogam **{ $rules }**: { $channels }
house-rules-deleted = A variante **{ $rules }** foi excluída. As rodadas em andamento terminam com as regras dela, e as passadas continuam a mostrá-las.
house-rules-file = **{ $rules }** em arquivo. Edite e mande de volta com `/cassino regras enviar`.
edge-exact = Com quatro casas decimais: { $edge }
edge-warning = ⚠️ **A vantagem é dos jogadores.** Quem jogar bem vai ganhar fichas sem limite.

## Shown beside each rule key as it is typed

key-decks = Quantos baralhos são embaralhados juntos
key-penetration = Parte das cartas distribuída antes de embaralhar
key-cards-face-down = As duas primeiras cartas dos jogadores vêm fechadas
key-dealer-hits-soft-17 = O dealer pede em um 17 com ás valendo 11
key-dealer-peeks = O dealer confere se tem blackjack
key-blackjack-pays = Quanto paga um blackjack
key-double-on = Totais que podem dobrar
key-double-with-ace = Uma mão com ás pode dobrar
key-double-after-split = Dobrar depois de dividir
key-double-for-less = Dobrar por menos que a aposta
key-split-by = Dividir valores iguais (10 e K) ou só cartas iguais (K e K)
key-max-hands = Máximo de mãos ao dividir
key-resplit-aces = Ases divididos podem ser divididos de novo
key-hit-split-aces = Um ás dividido pode receber mais de uma carta
key-surrender = Dá para desistir da mão por metade da aposta
key-insurance = Quanto custa o seguro
key-insure-blackjack = Dá para fazer seguro de um blackjack
key-max-cards = Máximo de cartas em uma mão

## Members, tables and seasons

granted = Você deu **{ chips }** para **{ $name }**, que agora tem { $balance } no saldo.
taken = Você tirou **{ chips }** de **{ $name }**, que agora tem { $balance } no saldo.
banned = **{ $name }** levou ban e saiu dos rankings atuais. Uma mão em jogo vai até o fim, e uma aposta ainda sem cartas é devolvida.
banned-from-open = A inscrição dessa pessoa no torneio em { $channels } foi cancelada, e a entrada, se houve, foi devolvida.
banned-from-playing = Essa pessoa está fora do torneio em { $channels } e não pode ganhar nada nele, mesmo que você tire o ban. A entrada, se houve, fica na premiação.
unbanned = O banimento de **{ $name }** foi retirado.
bans-unconfirmed = por um moderador, sem confirmação
banned-you-withdrew = Sua inscrição no torneio em { $channels } foi cancelada, e a entrada, se houve, voltou para você.
banned-by-moderator = **{ $name }** levou ban e não pode começar nada novo. Uma mão em jogo vai até o fim, e uma aposta ainda sem cartas é devolvida. Para tirar essa pessoa também dos rankings, um admin precisa bani-la de novo.
button-ban = Banir
ban-question =
    Banir **{ $name }**? Essa pessoa não poderá começar nada novo. Ela continua nos rankings, ainda pode vencer e joga até o fim os torneios em que já entrou.

    Até um admin confirmar o ban, banindo-a de novo, você não vence nenhuma semana ou temporada em que ele valeu, nem entra em torneios cujas inscrições estavam abertas enquanto ele valia. Se você se inscreveu em algum, sai dele agora e recebe a entrada de volta.
no-table-here = Esse canal não tem mesa.
table-closed = A mesa foi fechada.
table-closed-hands = As mãos em jogo terminaram sem mais cartas.
table-closed-bets = As apostas ainda sem cartas foram devolvidas.
table-closed-seats = Os lugares estão livres.
table-closed-rules = Ela voltou às regras padrão.
nothing-to-close = Nada para fechar: não há ninguém nessa mesa.
bans-title = Membros banidos
bans-empty = Não há membros banidos.
button-end-season = Encerrar a temporada
season-preview =
    Encerrar a temporada { $season }? O resultado abaixo será anunciado aqui, e todos os rankings ficam guardados. Não dá para desfazer.
    - { $resets ->
        [yes] Todos os saldos voltam a **{ chips }**.
       *[no] Todo mundo fica com suas fichas.
    } Jogadores no ranking: { $count }.
    - As rodadas em andamento terminam antes. Mesas com apostas: { $tables }.
    - As estatísticas gerais são mantidas.
season-ending = A temporada { $season } acaba assim que não houver rodada em andamento. A classificação será publicada aqui.
season-ended = 🏁 **A temporada { $season } acabou.** Todo mundo começa a temporada { $next } com { chips }.

## A member's ledger

ledger-title = Extrato de { $name }
ledger-empty = Ainda não houve movimentação de fichas.
ledger-footer = Página { $page } · Um valor entre parênteses é uma aposta perdida, já descontada quando foi feita
entry-welcome = fichas iniciais
entry-stake =
    { $round ->
        [yes] aposta na rodada { $number }
       *[no] aposta feita
    }
entry-return =
    { $round ->
        [yes] aposta de volta da rodada { $number }
       *[no] aposta devolvida
    }
entry-won = ganho na rodada { $number }
entry-lost = aposta perdida na rodada { $number }
entry-daily = fichas diárias
entry-top-up = recarga
entry-gift = doação: { $other }
entry-grant = crédito: { $other }
entry-take = retirada: { $other }
entry-season = nova temporada
entry-forfeit = dados excluídos

## The log of admin actions

log-title = Ações dos admins
log-empty = Nenhum admin mudou nada ainda.
log-reason = Motivo: { $reason }
action-grant = Deu { chips } para **{ $member }**
action-take = Tirou { chips } de **{ $member }**
action-ban = Baniu **{ $member }**
action-moderator-ban = Baniu **{ $member }**, pela moderação
action-unban = Desbaniu **{ $member }**
action-close = Fechou a mesa em { $channel }
action-end-season = Encerrou a temporada { $count }
action-default-rules = Definiu **{ $rules }** como padrão em { $channel }
action-limits = Definiu apostas de { $chips } a { $limit } em { $channel }
action-reset-channel = Voltou { $channel } às regras e aos limites do servidor
action-allow-channel = Permitiu mesas em { $channel }
action-remove-channel = Deixou de permitir mesas em { $channel }
action-all-channels = Permitiu mesas em todos os canais
action-create-rules = Criou a variante **{ $rules }**
action-change-rule = Mudou { $key } para { $text } em **{ $rules }**
action-upload-rules = Enviou a variante **{ $rules }**
action-delete-rules = Excluiu a variante **{ $rules }**
log-automatic = Upcard, por conta própria
action-channel-deleted = Tirou dos ajustes um canal excluído ({ $text })
action-last-channel-deleted = Tirou dos ajustes um canal excluído ({ $text }). Era o último que permitia mesas, então nenhuma abre até outro ser permitido
key-charlie = Uma mão ganha com este número de cartas, se não passar de 21
setting-moderator-role = Cargo de moderador
setting-none = não há
moderator-role-saved = Falta um passo, pois o Discord esconde `/cassino` dos moderadores: em Configurações do servidor > Integrações, abra este bot, escolha esse comando e adicione o cargo.
season-preview-tournaments = Torneios que serão cancelados, com as entradas devolvidas antes: { $count }.
season-preview-banned = Membros banidos, que ficam sem posição: { $count }. A lista está em `/cassino banidos`.
season-preview-unchecked = Membros importados que ficam sem posição, porque o Discord ainda não confirmou que estão neste servidor: { $count }. O bot está verificando agora.
action-tournament-start = Abriu um torneio em { $channel }, com entrada de { $chips } e prêmio de { $limit }
action-tournament-now = Adiantou o início do torneio em { $channel }
action-tournament-cancel = Cancelou o torneio em { $channel }
entry-buy-in = entrada de torneio
entry-withdrawn = entrada devolvida
entry-refund = entrada devolvida após cancelamento
entry-prize = prêmio de torneio
