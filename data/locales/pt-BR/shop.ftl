## Titles

title-regular = Da Casa
title-hustler = Raposa
title-shark = Tubarão
title-high-roller = Alto Cacife
title-tycoon = Magnata
title-legend = Lenda

## The shop

button-buy = Comprar por { $chips }
shop-title = Loja
shop-about = Você tem **{ chips }** no saldo.
shop-titles = Títulos, que aparecem ao lado do seu nome e ficam entre temporadas
shop-roles = Cargos
shop-menu = Escolha um item…
shop-wearing = ✅ em uso
shop-owned = é seu
shop-no-title = Não mostrar título
shop-terms =
    { $count ->
        [0] { chips }, para sempre
        [one] { chips }, por { $count } dia
       *[other] { chips }, por { $count } dias
    }
shop-confirm-title = Comprar o título **{ $title }** por { chips }? Não dá para vender de volta.
shop-confirm-role = Comprar { $role }: { $terms }? Não dá para vender de volta.
shop-extends = Isso estende o tempo que você já pagou.
shop-title-worn = Pronto. Seu título já aparece nos rankings, e na mesa a partir da sua próxima aposta.
shop-title-off = Agora nenhum título aparece ao lado do seu nome. Os que você comprou continuam seus.
shop-role-given = O cargo { $role } é seu.
shop-role-given-until = O cargo { $role } é seu até { $date }.
shop-role-extended = Seu tempo com { $role } foi estendido e agora acaba em { $date }.
shop-role-refunded = Você não recebeu { $role }, então suas fichas voltaram.
shop-given-back = Você perdeu { $role } ao sair do servidor. O cargo é seu de novo, sem custo, pelo tempo que restar.
shop-not-given-back = Você perdeu { $role } ao sair do servidor, e o bot não conseguiu devolvê-lo. A `/loja` vai tentar de novo, sem custo. { $cause }
shop-cause-permissions = Um admin pode conferir se o bot tem Gerenciar cargos e se o cargo dele está acima deste.
shop-cause-two-factor = Este servidor exige autenticação de dois fatores para gerenciar cargos, e quem mantém o bot não a ativou na própria conta do Discord.
shop-cause-paused = O Discord recusou muitos pedidos do bot há pouco, então o bot suspendeu os pedidos. Tente de novo em dez minutos.
shop-cause-absent = O Discord não lista você como membro deste servidor.
shop-cause-unknown = O Discord não está respondendo direito agora.
shop-held = ✅ é seu
shop-held-until = ✅ é seu até { $date }
shop-extends-to = Ele passa a acabar em { $date }.
shop-hidden-channels = O bot não vê { $count } dos canais deste servidor, então não conseguiu verificar se { $role } pode moderar ou gerenciar algo neles: { $channels }
    Confira você as permissões de lá. Só ponha o cargo à venda se ele não tiver esses poderes, pois qualquer membro pode comprá-lo.
button-sell = Pôr à venda
shop-role-failed = O bot não conseguiu dar { $role } a você, então suas fichas voltam. { $cause }
shop-role-unknown = O Discord não informou se você recebeu { $role }. O bot vai conferir em breve e devolver suas fichas se não tiver recebido.
shop-added = { $role } está à venda. Quem comprar também ganha os canais privados que o cargo libera.
shop-removed = { $role } não está mais à venda. Quem comprou fica com o cargo pelo tempo que pagou.
action-shop-add =
    { $count ->
        [0] Pôs { $role } à venda por { chips }
       *[other] Pôs { $role } à venda por { chips }. Duração em dias: { $count }
    }
action-shop-remove = Parou de vender { $role }
action-role-stuck-permissions = Não conseguiu tirar { $role } de membros cujo tempo acabou e vai continuar tentando. { shop-cause-permissions }
action-role-stuck-two-factor = Não conseguiu tirar { $role } de membros cujo tempo acabou e vai continuar tentando. { shop-cause-two-factor }
entry-shop =
    { $known ->
        [yes] compra na loja: { $item }
       *[no] gasto na loja
    }
entry-shop-refund =
    { $known ->
        [yes] devolução, pois { $item } não foi entregue
       *[no] devolução: o cargo não foi entregue
    }

## Refusals

refused-shop-unaffordable = Isso custa { chips }, e você tem { $balance } no saldo.
refused-not-for-sale = Isso não está à venda aqui.
refused-too-many-roles = Cabem { $count } cargos na loja. Remova um antes.
refused-role-is-moderators = Esse é o cargo de moderador, então não pode ser vendido.
refused-role-is-for-sale = Esse cargo está à venda, então qualquer um poderia virar moderador. Escolha outro.
refused-role-held = Você já tem esse cargo, sem prazo para estender.
refused-role-terms-changed = O preço ou a duração desse cargo mudou, então nada foi comprado. Veja as novas condições na `/loja`.
refused-already-bought = Essa compra já foi feita, e você pagou só uma vez.
refused-purchase-pending = Uma compra sua ainda está sendo concluída. Tente de novo em um minuto.
refused-role-ending = Seu tempo com esse cargo acabou. Você pode comprá-lo de novo quando o Discord confirmar que ele foi tirado de você.
refused-bot-cannot-manage-roles = O bot precisa de Gerenciar cargos para dar cargos. Um admin pode liberar isso por [este link]({ $link }).
refused-admin-cannot-manage-roles = Você precisa da permissão Gerenciar cargos para vender um cargo ou dá-lo como prêmio.
refused-role-is-managed = O Discord ou outro app controla quem tem esse cargo, então ele não pode ser vendido nem dado como prêmio.
refused-role-is-powerful = Esse cargo dá **{ $permission }** em { $channels }, o que os outros membros não têm, então não pode ser vendido nem dado como prêmio.
refused-role-above-bot = O bot só pode dar cargos abaixo do dele. Um admin pode arrastar o cargo do bot para cima em Configurações do servidor > Cargos.
refused-role-above-admin = Você só pode usar cargos abaixo do seu cargo mais alto.
