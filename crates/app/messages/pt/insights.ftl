## The review of a whole match

match-review = Análise da partida
match-review-round = Abra esta rodada para ver os momentos e as jogadas melhores.
match-review-progress = Vendo a rodada { $number } de { $count }…
match-review-verdict = Rodada { $number }: { $why }
verdict-won-spike = Vitória com uma rajada
verdict-won-pace = Vitória pelo ritmo
verdict-won-efficiency = Vitória pelo ataque
verdict-won-endurance = Vitória pela resistência
verdict-lost-spike = Derrota por uma rajada
verdict-lost-mistake = Derrota por um erro
verdict-lost-pace = Derrota pelo ritmo
verdict-lost-efficiency = Derrota pelo ataque
verdict-lost-endurance = Derrota pela defesa
grounds-spike = Foram { $number } linhas de uma vez, logo antes do fim.
grounds-mistake = Foi na peça { $number }. { $why }
grounds-pace = Peças por segundo: { $own } contra { $other }.
grounds-efficiency = Ataque por peça: { $own } contra { $other }.
grounds-endurance = O ataque não decidiu: { $own } por minuto contra { $other }.

## Insights

insights = Progresso
    .help = Como seu jogo mudou, e três coisas para treinar.
insights-empty = Jogue uma partida de 20 peças ou mais, ou importe as suas, e o treinador a verá aqui.
insights-games = { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
insights-reviewed = { $number } de { $count } partidas analisadas
insights-recent = { $count ->
        [one] Última partida
       *[other] Últimas { $count } partidas
    }
insights-earlier = Antes
insights-was = antes { $value }
insights-bot = Bot { $number }
insights-next-level = Seu próximo bot é o de nível { $number }, que envia cerca de { $other } linhas por minuto contra as suas { $own }.
insights-gap-pace = A diferença está sobretudo no ritmo.
insights-gap-attack = A diferença está sobretudo no ataque por peça.
insights-past-bots = Você ataca mais rápido que todos os níveis do bot.
insights-habit = Hábito
    .help = Mostra com que frequência cada hábito aparece.
unit-accuracy = De 0 a 100
unit-pace = Peças por segundo
unit-attack = Linhas
unit-habit = Vezes a cada 100 peças
measure-accuracy = Precisão
    .help = O quanto suas jogadas chegam perto das melhores que o treinador encontra.
measure-pace = Ritmo
    .help = Quantas peças você coloca por segundo.
measure-attack = Ataque por peça
    .help = Quads, spins e combos o aumentam. Linhas simples, não.
measure-slip = Deslizes
measure-hole = Buracos
measure-well = Poços
measure-spin = T-spins
measure-perfect_clear = Perfect clears
measure-clear = Grandes limpezas
measure-combo = Combos
measure-digging = Cavar
measure-survival = Ficar baixo
measure-surface = Superfície plana
measure-finesse = Finesse
measure-pause = Pausas
practise = Treine: { $habit }
practise-finesse = Abre o treino de finesse.
practise-perfect-clears = Abre o treino de perfect clears.
practise-sprint = Começa um Sprint. Tente manter o ritmo.
practise-position = Repita uma posição das suas partidas em que aconteceu. A cada vez vem outra.
practise-review = Abre a análise de uma partida em que aconteceu. A cada vez vem outra.
