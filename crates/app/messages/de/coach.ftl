# This German translation is model-written.

## The review

review = Analyse
    .help = Der Coach zeigt die entscheidenden Momente und je einen besseren Zug.
review-subtitle = { $mode } · { $rules } · { $count ->
        [one] 1 Stein
       *[other] { $count } Steine
    }
review-progress = Prüfe Stein { $number } von { $count }…
review-chart = Stellung
review-piece = Stein { $number }
review-clean = Keine nennenswerten Fehler.
review-empty = Kein Stein wurde gelegt, also gibt es nichts zu analysieren.
review-unjudged = { $count ->
        [one] Ein Stein war nicht berechenbar und blieb
       *[other] { $count } Steine waren nicht berechenbar und blieben
    } unbewertet.
review-habit = Das hat am meisten gekostet: { $habit }, { $count ->
        [one] einmal
        [2] zweimal
       *[other] { $count }-mal
    }.
review-accuracy = Genauigkeit { $number }
review-pauses = { $count ->
        [one] Eine Pause kostete
       *[other] { $count } Pausen kosteten
    } { $lost } der { $all } Sekunden.
review-no-spins = Kein T-Spin, obwohl es Chancen gab. Hier sind { small-number }.
    .help = Ein T-Spin Double bringt so viel wie ein Quad, mit halb so vielen Reihen.
review-no-spins-attack = { $attack } Angriff pro Stein und kein T-Spin, obwohl es Chancen gab. Hier sind { small-number }.
review-played = Gespielt
review-better = Besser
review-better-hold = Besser, mit Hold
review-meant = Wohl gemeint
review-then = Dann Zug { $number }
review-kept = { $count ->
        [one] Einer davon liegt
       *[other] { $count } davon liegen
    } im Training unter „Rätsel“.
moment = Moment
    .help = Die teuersten Züge, in der gespielten Reihenfolge.
continuation = Fortsetzung
    .help = Sieh dir an, wie der bessere Zug weiterginge.
play-out = Beide abspielen
    .help = Sieh neben der besseren Folge, wie es weiterging.
try-again = Neuer Versuch
    .help = Spiel die Stellung selbst, und der Coach bewertet deinen Zug.
drill-this = Das üben
    .help = Leg diesen Stein in der Finesse-Übung.
keep-puzzles = Als Rätsel merken
    .help = Die schlimmsten kommen im Training wieder, bis du sie gelöst hast.
give-up-and-review = Aufgeben und analysieren
    .help = Beendet dieses Spiel und zeigt, was der Coach davon hält.
review-player = Spieler

habit-slip = Vertipper
    .help = Prüfe vor dem Drop den Schatten oder probier langsameres Handling.
habit-hole = zugebaute Löcher
    .help = Passt ein Stein nirgends sauber, nutze Hold.
habit-well = verbaute oder zu viele Schächte
    .help = Bau nur einen Schacht und halte ihn frei.
habit-spin = verschenkte T-Spins
    .help = Siehst du eine Nische, bau woanders und heb das T auf.
habit-perfect_clear = verpasste Perfect Clears
    .help = Ist der Stapel niedrig und flach, zähl die Vorschau durch.
habit-clear = kleine statt großer Clears
    .help = Quads und Spins in Folge bringen viel mehr als Singles.
habit-combo = abgerissene Combos
    .help = Prüfe in einer Combo vor jedem Drop den nächsten Stein und Hold.
habit-digging = verschüttete Löcher
    .help = Halte die Spalte über dem nächsten Loch frei.
habit-survival = ein zu hoher Stapel
    .help = Wird es oben eng, nimm jede Reihe mit.
habit-surface = eine unebene Oberfläche
    .help = Bau Stufen von einer Reihe, dann passt jeder Stein.
habit-pause = Pausen
    .help = Lies den nächsten Stein, während dieser fällt. Lieber gleich gut als später perfekt.
habit-finesse = unnötige Tasten
    .help = Die Finesse-Übung im Training zeigt den kürzesten Weg zu jedem Platz.

## Why a move was a mistake. Each reason finishes a sentence about the piece.

small-number = { $number ->
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $number }
    }
# Nominative or accusative only.
row-count = { $number ->
        [one] eine Reihe
       *[other] { small-number } Reihen
    }
why = Das { $piece } { $reason }.
why-slip-column = Das { $piece } verfehlt einen guten Zug um eine Spalte und { $reason }.
why-slip-turn = Das { $piece } verfehlt einen guten Zug um eine Drehung und { $reason }.
why-tops-out = beendet das Spiel, obwohl es einen Ausweg gab
why-perfect-clear = verpasst einen Perfect Clear in { $number ->
        [one] einem Zug
       *[other] { small-number } Zügen
    }
why-blocks-well = verbaut einen Schacht, der { row-count } tief ist
why-fills-slot = füllt die T-Spin-Nische, obwohl { t-distance }
why-spoils-slot = zerstört die T-Spin-Nische, obwohl { t-distance }
t-distance = { $number ->
        [0] ein T bereitliegt
        [one] als Nächstes ein T kommt
       *[other] in { small-number } Zügen ein T kommt
    }
why-covers-hole = baut ein Loch zu, dessen Freilegen { row-count } kostet
why-overhang = lässt { $number ->
        [one] eine Lücke
       *[other] { small-number } Zellen
    } unter einem Überhang, wo kein gerader Drop hinkommt
why-misses-clear = { $number ->
        [one] verschenkt { $clear }, das sofort möglich war
       *[other] verpasst { $clear } in { small-number } Zügen
    }
big-quad = ein Quad
big-spin-single = ein T-Spin Single
big-spin-double = ein T-Spin Double
big-spin-triple = ein T-Spin Triple
big-perfect = ein Perfect Clear
why-lets-garbage-in = lässt { row-count } Müll herein, die ein Clear abgewehrt hätte
why-forgets-spin = landet richtig, wird aber nicht eingedreht, sodass der Clear nicht für Back-to-back zählt
why-takes-late = schiebt, obwohl { $clear } bereit war, den Clear um { $count ->
        [one] einen Stein
       *[other] { $count } Steine
    } auf und lässt derweil { row-count } Müll herein
why-fears-garbage = löst nur wenig auf, obwohl Platz war, { row-count } Müll zu nehmen und weiterzubauen
why-misses-dig = verpasst die Chance, { row-count } Müll abzuräumen
why-buries-hole = verschüttet das oberste Loch, dessen Freilegen jetzt { row-count } kostet
why-breaks-chain = beendet die Back-to-back-Kette mit einem einfachen Clear über { row-count }
why-drops-combo = beendet eine Combo aus { $count } Clears, die noch { $number } weitergehen konnte
why-too-high = { $number ->
        [0] bringt den Stapel bis ganz nach oben
       *[other] lässt über dem Stapel nur { row-count } frei
    }
why-makes-well = schafft noch einen Schacht, den nur ein I füllen kann, sodass es jetzt { small-number } sind
why-no-place = lässt keinen sauberen Platz für das { $letter }, das als Nächstes kommt
why-rough = macht die Oberfläche uneben, mit einer Stufe, die { row-count } hoch ist
why-finesse = Das { $piece } hat { $used } { $used ->
        [one] Taste
       *[other] Tasten
    } gebraucht, dabei { $number ->
        [0] reicht ein bloßer Drop.
        [one] reicht { $number }: { $keys }.
       *[other] reichen { $number }: { $keys }.
    }
why-pause = Das { $piece } dauerte { $time } Sekunden statt der üblichen { $usual }.
why-pause-attacked = Während Müll wartete, dauerte das { $piece } { $time } Sekunden statt der üblichen { $usual }.
why-highlight = Gut gespielt: Mit dem { $piece } gelingt { $clear }.
gain-perfect-clear = { $number ->
        [one] Der bessere Zug ist ein Perfect Clear.
       *[other] Mit dem besseren Zug gelingt in { small-number } Zügen ein Perfect Clear.
    }
gain-clear = { $number ->
        [one] Der bessere Zug ist { $clear }.
       *[other] Mit dem besseren Zug gelingt in { small-number } Zügen { $clear }.
    }
gain-lines = Der bessere Zug räumt { row-count } ab.
gain-clean = { $number ->
        [one] Der bessere Zug verdeckt nichts.
       *[other] Die bessere Folge legt { small-number } Steine und verdeckt nichts.
    }
keys-for = Tasten für das { $piece }: { $keys }.
step-tap-left = links tippen
step-tap-right = rechts tippen
step-slide-left = links halten
step-slide-right = rechts halten
step-cw = rechts drehen
step-ccw = links drehen
step-flip = 180° drehen
step-hard = Drop
step-soft = Soft Drop
step-down = ein Stück Soft Drop
list-separator = ,{" "}

## Hints

purpose-coach = Tipp oder Analyse
hint = Tipp
    .help = Zeigt den Zug des Coachs oder einen Perfect Clear, wenn einer in Sicht ist.
hint-hold = Zuerst Hold.
hint-perfect-clear = Perfect Clear in { $number ->
        [one] einem Zug
       *[other] { small-number } Zügen
    }.
hint-none = Der Coach sieht keinen Zug, der noch möglich wäre.

## Practice

welcome = Neu beim Blöckestapeln?
take-lesson = Erste Lektion starten
    .help = Fünf Minuten, vom ersten Drop bis zum ersten T-Spin.
skip-lesson = Ich kenne mich aus
    .help = Die Lektion wartet im Training, falls du sie willst.
drills = Training
    .help = Eine erste Lektion, Rätsel aus deinen Spielen, Finesse, Perfect Clears und Opener.
first-lesson = Erste Lektion
    .help = Fünf Minuten, vom ersten Drop bis zum ersten T-Spin.
puzzles = Rätsel
puzzles-counted = Rätsel ({ $count })
puzzles-due = { $count ->
        [one] Einer deiner Fehler wartet
       *[other] { $count } deiner Fehler warten
    } darauf, ausgebügelt zu werden.
puzzles-later = Keines ist fällig. Das nächste kommt in { $unit ->
        [days] { $count ->
            [one] einem Tag
           *[other] { $count } Tagen
        }
        [hours] { $count ->
            [one] einer Stunde
           *[other] { $count } Stunden
        }
       *[minutes] { $count ->
            [one] einer Minute
           *[other] { $count } Minuten
        }
    }.
puzzles-none = Analysiere ein Spiel, und die größten Fehler landen hier als Rätsel.
finesse-drill = Finesse
    .help = Erreiche jeden Umriss mit möglichst wenigen Tasten. Deine Schwächen kommen öfter dran.
clearing-drill = Perfect Clears
    .help = Räume das ganze Feld ab. Jede Folge ist lösbar.
opener-drill = Opener
    .help = Bau bekannte Opener aus dem Bag, den du bekommst.
hint-menu = Menü
drill-again = Von vorn
drill-show = Lösung zeigen
    .help = Zeichnet die Lösung ins Feld.
drill-back = Zurücknehmen
drill-leave = Verlassen
new-deal = Neue Folge
stat-solved = Gelöst
stat-streak = Serie
stat-step = Schritt
stat-stage = Phase
stat-weak = Schwächen
stat-clean = Sauber
stat-built = Gebaut
stat-due = Fällig
stat-to-place = Zu legen
stat-piece = Stein

aim-attack = Finde einen Zug, der angreift und sicher ist.
aim-score = Finde den Zug, der die meisten Punkte bringt.
aim-sprint = Finde einen sauberen, schnellen Zug.
aim-dig = Finde den Zug, der mit den wenigsten Steinen gräbt.
retry-goal = Die Uhr wartet, bis du anfängst.
retry-judging = Mal sehen…
retry-best = Besser geht's nicht. Gut gespielt.
retry-good = Ein guter Zug.
retry-weak = Kein klarer Fehler, aber es gibt einen viel stärkeren Zug.
retry-unknown = Diesen Zug kann der Coach nicht bewerten.
next-puzzle = Nächstes Rätsel
puzzle-returns = Es kommt in { $days ->
        [0] zehn Minuten
        [one] einem Tag
       *[other] { $days } Tagen
    } wieder.
puzzle-solved = Endgültig gelöst.

finesse-goal = Bring den Stein mit möglichst wenigen Tasten zum Umriss und lass ihn fallen. Halten bis zur Wand zählt als eine Taste.
finesse-clean = Sauber.
finesse-fault = Du hast { $used } gebraucht, es geht mit { $fewest }. Noch mal:
finesse-missed = Das war der falsche Platz. Noch mal:
finesse-shown = Der kürzeste Weg:
finesse-skip = Überspringen

clearing-goal = Räume mit diesen Steinen alle Blöcke ab, Hold ist erlaubt: { $pieces }
clearing-length = Steine
    .help = Wie viele Steine du selbst legst. Zehn ist der ganze Clear, vom leeren Feld an.
clearing-lost = Ein Perfect Clear ist nicht mehr möglich.
clearing-done = Perfect Clear!

opener = Opener
    .help = Alle, die mit dieser Folge gehen.
opener-mirrored = { $name }, gespiegelt
opener-offers = Mit dieser Folge geht: { $names }.
opener-own = Füll die Umrisse, in jeder Reihenfolge, die klappt.
opener-same = Neue Folge hierfür
    .help = Sucht eine andere Folge, mit der dieser Opener geht.
opener-rare = Keine passende Folge gefunden. Versuch es noch mal.
opener-astray = Das ist keiner der Umrisse.
opener-no-spin = Richtiger Platz, aber es braucht einen Spin: Dreh den Stein zuletzt hinein.
opener-stuck = Richtiger Platz, aber zu früh: Der Rest ginge nicht mehr. Probier Hold.
opener-done = Gebaut!
opener-tki = TKI
    .help = Ein T-Spin Double aus dem ersten Bag, über einem flachen I.
opener-dt-cannon = DT Cannon
    .help = Zwei Bags ergeben ein T-Spin Double, das ein Triple freilegt.
opener-pco = Perfect-Clear-Opener
    .help = Ein Kasten und ein Keil, vollendet als Perfect Clear über vier Reihen.
opener-mko = MKO
    .help = Eine Mulde, die das nächste S oder Z zum T-Spin Double überdacht.
opener-albatross = Albatross
    .help = Ein T-Spin Double über dem Boden, dann ein Triple.
opener-hachispin = Hachispin
    .help = Ein T-Spin Single, das ein Triple vorbereitet.
opener-pelican = Pelican
    .help = Mit Albatross verwandt: ein T-Spin Double, dann ein Triple.
opener-bt-cannon = BT Cannon
    .help = Ein T-Spin Double, dann ein Triple eine Spalte weiter.
opener-mr-t-spin = Mr. T-Spin's STD
    .help = Ein T-Spin Single, dann ein Triple, das das Dach für ein Double hinterlässt.
problem-opener = Ein Opener wurde ausgelassen. { $cause }
problem-notebook = Dein Training ließ sich nicht speichern. { $cause }

## The first lesson

first-drop = Fallen lassen
    .help = Die Steine kommen von oben, und du bestimmst, wohin. Lass diesen in den Umriss fallen.
first-left = Nach links
    .help = Bewege den Stein, bis sein Schatten im Umriss liegt, und lass ihn fallen.
first-right = Nach rechts
    .help = Halte die Taste gedrückt, und der Stein gleitet bis zur Wand.
first-turn = Drehen
    .help = Dreh den Stein einmal, damit er in die Lücke passt.
first-turn-back = Andersherum drehen
    .help = Es geht in beide Richtungen. Dreh den Stein nach links und schieb ihn über den Umriss.
first-line = Eine Reihe abräumen
    .help = Eine volle Reihe verschwindet. So schaffst du Platz und holst Punkte.
first-stack = Vorausplanen
    .help = Next zeigt die kommenden Steine. Füll mit diesen dreien beide Reihen.
first-slide = Darunterschieben
    .help = Soft Drop senkt einen Stein, ohne dass er einrastet. Senke diesen ganz ab und schieb ihn unters Dach.
first-hold = Hold
    .help = Dieser Stein passt nicht. Hold hebt ihn für später auf und gibt dir den nächsten.
first-quad = Ein Quad
    .help = Vier Reihen auf einmal bringen am meisten. Stell das I aufrecht und lass es in den Schacht fallen.
first-spin = Dein erster T-Spin
    .help = Dieses T fällt nicht in die Nische, lässt sich aber hineindrehen. Rechts drehen, Soft Drop bis unten, noch mal rechts drehen, fallen lassen.
first-right-answer = Genau so!
first-wrong-answer = Nicht ganz. Versuch's noch mal.
first-over = Gut gemacht
first-done = Du weißt jetzt alles Nötige. Im echten Spiel fallen die Steine von selbst, anfangs langsam.
first-play = Marathon spielen
first-skip = Schritt überspringen
