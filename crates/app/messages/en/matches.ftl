
## The summary of a match, and matches in the history.

match-summary = Summary
    .help = The figures of each round, and a chart of its stacks and spikes.
summary-opponent = Opponent
    .help = The player whose figures and stack are compared.
summary-total = Match
summary-explained = APM: attack a minute. PPS: pieces a second. APP: attack a piece. Garbage: rows of it cleared. VS: attack and garbage cleared in 100 seconds.
summary-spike = { $name } attacks with { $rows } rows at { $time }. Choose this spike to watch it.
summary-chart = Stack heights, and the rows of each spike sent
watch-round = Watch round
    .help = Watch the charted round from its start.
hint-spike = Spike
hint-watch = Watch
column-winner = Winner
column-app = APP
column-garbage = Garbage
column-vs = VS
replay-player = Player
    .help = The board that you hear, and can review, play on from or copy.
board-refused = Board not available
board-refused-because = This board cannot be shown: { $cause }
status-refused = Not shown
entry-versus = vs { $names }
entry-match-won = Won { $score }
entry-match-lost = Lost { $score }
entry-match-abandoned = Left { $score }
trend-no-matches = No finished matches of this kind.
trend-apm = APM, last { $count }
trend-won = Won
trend-lost = Lost
chart-average = Average
