
## The summary of a match, and matches in the history.

match-summary = Resumen
    .help = Las cifras de cada ronda, y una gráfica de sus pilas y ráfagas.
summary-opponent = Rival
    .help = El jugador con cuyas cifras y pila se compara.
summary-total = Total
summary-explained = APM: ataque por minuto. PPS: piezas por segundo. APP: ataque por pieza. Basura: filas limpiadas. VS: ataque y basura en 100 segundos.
summary-spike = { $name } ataca con { $rows } filas en el { $time }. Elige la ráfaga para verla.
summary-chart = Altura de las pilas y filas de cada ráfaga enviada
watch-round = Ver ronda
    .help = Mira desde el principio la ronda de la gráfica.
hint-spike = Ráfaga
hint-watch = Ver
column-winner = Gana
column-app = APP
column-garbage = Basura
column-vs = VS
replay-player = Jugador
    .help = El tablero que oyes y que puedes analizar, continuar o copiar.
board-refused = Tablero no disponible
board-refused-because = No se puede mostrar este tablero: { $cause }
status-refused = Falta
entry-versus = vs { $names }
entry-match-won = Victoria { $score }
entry-match-lost = Derrota { $score }
entry-match-abandoned = Dejada { $score }
trend-no-matches = No hay partidas terminadas así.
trend-apm = APM (últimas { $count })
trend-won = Victorias
trend-lost = Derrotas
chart-average = Media
