## The daily challenge

button-challenge = Desafio de hoje
button-share = Compartilhar
challenge-title = 🧩 Desafio diário · { $day }
challenge-intro = Dez mãos, iguais para todo mundo aqui, sem fichas em jogo. Você tem uma tentativa, e o desafio fecha { $when }.
challenge-rules = **Hoje, diferente de { $usual }:** { $rules }.
challenge-usual-rules = As regras de hoje funcionam como as de sempre deste servidor.
challenge-no-charlie = Nenhuma mão ganha pelo número de cartas
challenge-surrender =
    { $surrender ->
        [yes] Você pode desistir com as duas primeiras cartas e perder só metade da aposta
       *[no] Não há desistência
    }
challenge-peek =
    { $dealer_peeks ->
        [yes] O dealer confere se tem blackjack antes de você jogar
       *[no] O dealer não confere antes se tem blackjack, então um blackjack dele leva também o que você puser ao dobrar ou dividir
    }
challenge-decks =
    { $decks ->
        [one] Há só um baralho
       *[other] São { $decks } baralhos
    }
challenge-soft-17 =
    { $dealer_hits_soft_17 ->
        [yes] O dealer pede em um 17 com ás valendo 11
       *[no] O dealer para em qualquer 17
    }
challenge-double = Você pode dobrar com quaisquer duas cartas
challenge-double-after-split =
    { $double_after_split ->
        [yes] Você pode dobrar depois de dividir
       *[no] Você não pode dobrar depois de dividir
    }
challenge-turned = 💡 Nas regras { preset-strip }, a tabela indica { $move }. Com as regras de hoje, isso custa { chips } em uma aposta de { $bet }.
challenge-answered = Você já tinha respondido essa mão, e vale a primeira resposta.
challenge-score = { $right } de { $count }
challenge-place =
    { $count ->
        [one] Você é a primeira pessoa daqui a terminar hoje.
       *[other] Por enquanto, você está na posição **{ $place }** de { $count }.
    }
challenge-next = O próximo desafio abre { $when }.
challenge-solved = Quantos, de { $count }, acertaram cada mão
challenge-leaders = Os melhores de hoje
challenge-shared = 🧩 **{ $name }** fez **{ $right }/{ $count }** no desafio diário de { $day }.
refused-challenge-over = O desafio desse dia já fechou. O de hoje está em `/desafio`.
refused-challenge-tried = Você usou sua tentativa no desafio de hoje antes de excluir seus dados. Amanhã tem outro.
refused-challenge-shared = Você já compartilhou esse resultado.
refused-already-answered = Essa mão já foi respondida ou é antiga demais para contar. Há novas em `/treino`.
