## The review of a whole match

match-review = Match-Analyse
match-review-round = Öffne diese Runde, um ihre Momente und die besseren Züge zu sehen.
match-review-progress = Runde { $number } von { $count } wird geprüft …
match-review-verdict = Runde { $number }: { $why }
verdict-won-spike = Mit einem Spike gewonnen
verdict-won-pace = Durch Tempo gewonnen
verdict-won-efficiency = Durch Angriff gewonnen
verdict-won-endurance = Durch Ausdauer gewonnen
verdict-lost-spike = An einem Spike verloren
verdict-lost-mistake = Durch einen Fehler verloren
verdict-lost-pace = Am Tempo verloren
verdict-lost-efficiency = Am Angriff verloren
verdict-lost-endurance = An der Abwehr verloren
grounds-spike = Es waren { $number } Reihen auf einmal, kurz vor dem Ende.
grounds-mistake = Er kam bei Stein { $number }. { $why }
grounds-pace = Steine pro Sekunde: { $own } gegen { $other }.
grounds-efficiency = Angriff pro Stein: { $own } gegen { $other }.
grounds-endurance = Der Angriff entschied nicht: { $own } pro Minute gegen { $other }.

## Insights

insights = Fortschritt
    .help = Wie sich dein Spiel entwickelt, und drei Dinge zum Üben.
insights-empty = Spiele mindestens 20 Steine oder importiere eigene Spiele, dann sieht der Coach sie sich hier an.
insights-games = { $count ->
        [one] 1 Spiel
       *[other] { $count } Spiele
    }
insights-reviewed = { $number } von { $count } Spielen geprüft
insights-recent = { $count ->
        [one] Letztes Spiel
       *[other] Letzte { $count } Spiele
    }
insights-earlier = Davor
insights-was = zuvor { $value }
insights-bot = Bot { $number }
insights-next-level = Dein nächster Bot ist Stufe { $number }. Er schickt etwa { $other } Reihen pro Minute, du { $own }.
insights-gap-pace = Der Abstand liegt vor allem am Tempo.
insights-gap-attack = Der Abstand liegt vor allem am Angriff pro Stein.
insights-past-bots = Du greifst schneller an als jede Bot-Stufe.
insights-habit = Gewohnheit
    .help = Zeigt, wie oft jede deiner Gewohnheiten vorkommt.
unit-accuracy = Von 100
unit-pace = Steine pro Sekunde
unit-attack = Reihen
unit-habit = Mal pro 100 Steine
measure-accuracy = Genauigkeit
    .help = Wie nah deine Züge den besten kommen, die der Coach findet.
measure-pace = Tempo
    .help = Wie viele Steine du pro Sekunde setzt.
measure-attack = Angriff pro Stein
    .help = Quads, Spins und Combos steigern ihn. Einzelne Reihen nicht.
measure-slip = Ausrutscher
measure-hole = Löcher
measure-well = Schächte
measure-spin = T-Spins
measure-perfect_clear = Perfect Clears
measure-clear = Große Clears
measure-combo = Combos
measure-digging = Graben
measure-survival = Niedrig bleiben
measure-surface = Flache Oberfläche
measure-finesse = Finesse
measure-pause = Pausen
practise = Übe: { $habit }
practise-finesse = Öffnet die Finesse-Übung.
practise-perfect-clears = Öffnet die Perfect-Clear-Übung.
practise-sprint = Startet einen Sprint. Halte ein gleichmäßiges Tempo.
practise-position = Spiele eine Stellung aus deinen Spielen nach, in der es passiert ist. Jedes Mal kommt eine andere.
practise-review = Öffnet die Analyse eines Spiels, in dem es passiert ist. Jedes Mal kommt ein anderes.
