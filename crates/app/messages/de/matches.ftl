
## The summary of a match, and matches in the history.

match-summary = Übersicht
    .help = Die Werte jeder Runde und ein Diagramm ihrer Stapel und Spikes.
summary-opponent = Gegner
    .help = Mit wessen Werten und Stapel verglichen wird.
summary-total = Match
summary-explained = APM: Angriff pro Minute. PPS: Steine pro Sekunde. APP: Angriff pro Stein. Müll: abgebaute Reihen. VS: Angriff und Müll in 100 Sekunden.
summary-spike = { $name } greift bei { $time } mit { $rows } Reihen an. Wähle den Spike, um ihn anzusehen.
summary-chart = Stapelhöhen und die Reihen jedes gesendeten Spikes
watch-round = Runde ansehen
    .help = Sieh dir die Runde im Diagramm von Anfang an an.
hint-spike = Spike
hint-watch = Ansehen
column-winner = Sieg
column-app = APP
column-garbage = Müll
column-vs = VS
replay-player = Spieler
    .help = Das Feld, das du hörst und analysieren, weiterspielen oder kopieren kannst.
board-refused = Feld nicht verfügbar
board-refused-because = Dieses Feld kann nicht gezeigt werden: { $cause }
status-refused = Fehlt
entry-versus = vs. { $names }
entry-match-won = Sieg { $score }
entry-match-lost = Verloren { $score }
entry-match-abandoned = Abbruch { $score }
trend-no-matches = Keine beendeten Matches dieser Art.
trend-apm = APM (letzte { $count })
trend-won = Gewonnen
trend-lost = Verloren
chart-average = Schnitt
