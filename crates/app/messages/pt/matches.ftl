
## The summary of a match, and matches in the history.

match-summary = Resumo
    .help = Os números de cada rodada e um gráfico de suas pilhas e rajadas.
summary-opponent = Adversário
    .help = O jogador com cujos números e pilha se compara.
summary-total = Total
summary-explained = APM: ataque por minuto. PPS: peças por segundo. APP: ataque por peça. Lixo: linhas limpas. VS: ataque e lixo em 100 segundos.
summary-spike = { $name } ataca com { $rows } linhas em { $time }. Escolha a rajada para vê-la.
summary-chart = Altura das pilhas e linhas de cada rajada enviada
watch-round = Ver rodada
    .help = Veja desde o início a rodada do gráfico.
hint-spike = Rajada
hint-watch = Ver
column-winner = Venceu
column-app = APP
column-garbage = Lixo
column-vs = VS
replay-player = Jogador
    .help = O tabuleiro que você ouve e pode analisar, continuar ou copiar.
board-refused = Tabuleiro indisponível
board-refused-because = Não é possível mostrar este tabuleiro: { $cause }
status-refused = Ausente
entry-versus = vs { $names }
entry-match-won = Vitória { $score }
entry-match-lost = Derrota { $score }
entry-match-abandoned = Saiu { $score }
trend-no-matches = Nenhuma partida assim foi até o fim.
trend-apm = APM (últimas { $count })
trend-won = Vitórias
trend-lost = Derrotas
chart-average = Média
