
## Online

online = Online
    .help = Spiel über einen Link mit Freunden oder finde einen Gegner.
no-server = Um Räume zu erstellen, gib einmal einen Server an. Um Freunden beizutreten, reicht ihr Link.
server = Server
    .help = Wo deine Räume und schnellen Matches laufen, etwa play.example.org.
bad-server = Das ist keine Serveradresse. Gib eine wie play.example.org oder 192.168.1.5 ein.
which-identity = Ranglistenspieler
    .help = Eine Sicherung hat den geheimen Schlüssel eines anderen Spielers mitgebracht. Wähle, als wer du spielst.
create-room = Raum erstellen
    .help = Du bekommst einen Link, den du Freunden schicken kannst.
quick-match = Schnelles Match
    .help = Ein gewertetes Match gegen jemanden deiner Stärke.
host = Raum eröffnen
    .help = Lass andere im Netzwerk beitreten, mit den Regeln oben.
own-name = Dein Name
    .help = So sehen dich die anderen.
name-title = Wie heißt du?
name-note = Die anderen sehen diesen Namen. Du brauchst kein Konto.
skip-name = Ohne Namen weiter
text-editing = Tippen oder einfügen, dann Enter.

## Joining

join = Raum beitreten
    .help = Mit dem Link, den du bekommen hast, oder mit Adresse und Code.
invitation = Einladung
    .help = Ein Link oder eine Adresse, gefolgt vom Code. Auf deinem eigenen Server reicht der Code.
paste-invitation = Einladung einfügen
    .help = Holt sie aus der Zwischenablage.
join-now = Beitreten
join-bad-invitation = Das ist keine Einladung. Gib den Link eines Raums ein oder eine Adresse, gefolgt vom Code.
browse-rooms = Räume ansehen
    .help = Schau zu oder spiel mit in einem Raum, den sein Besitzer gelistet hat.
no-rooms = Gerade ist kein Raum gelistet. Erstelle einen und liste ihn unter „Regeln und Bots“.
room-members = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}
room-is-playing = Spielt
room-is-open = Wartet
listed-room-help = { $terms }. Du schaust erst zu, mit „Bereit“ bekommst du einen Platz.
watch-room = Zuschauen
list-page = Seite
look-again = Aktualisieren

## Ratings

ladder = Rangliste
    .help = Die Besten in den schnellen Matches dieses Servers.
column-rating = Wertung
column-won = Siege
column-losses = Verloren
own-rank = Mit einer Wertung von { $rating } bist du auf Platz { $rank }.
not-ranked = Spiel ein schnelles Match, um in die Rangliste zu kommen.
provisional-explained = Wertungen mit ? beruhen auf wenigen Matches und stehen hinter dem Rest.
finding-opponent = Suche Gegner…
queue-note = Deine Wertung: { $rating } · Weitere Wartende: { $others } · Die Suche wird mit der Zeit breiter.
play-bot-meanwhile = Solange gegen einen Bot
    .help = Das wird nicht gewertet und endet, sobald ein Mensch gefunden ist.
another-opponent = Neuer Gegner
rating-changed = Deine Wertung ist jetzt { $rating } ({ $change }).
match-unrated = Dieses Match wurde nicht gewertet.
rematch-unrated = Eine Revanche beginnt, wenn beide bereit sind, und wird nicht gewertet.
opponent-left = Dein Gegner ist gegangen.

## In a room

room = Raum
room-connecting = Verbinde…
room-waits-for-players = Warte auf Mitspieler. Schick ihnen den Link.
room-waits-for-ready = Das Match beginnt, wenn alle bereit sind.
room-spectators = Zuschauer: { $names }
room-other-addresses = Klappt die Adresse nicht, versuch: { $names }
status-not-here = Abwesend
mark-owner = Besitzer
mark-bot = Bot
mark-muted = stumm
ready = Bereit
    .help = Das Match beginnt, wenn alle bereit sind. Ändern sich Regeln oder Handicap, bestätigen alle neu.
spectate = Nur zuschauen
    .help = Bis zu acht können spielen, der Rest schaut zu.
copy-link = Link kopieren
    .help = Wer ihn öffnet, landet in diesem Raum.
link-copied = Der Link ist in der Zwischenablage.
copy-by-hand = Diese Seite hat keine Zwischenablage, also kopiere ihn von hier.
invite = Link und QR-Code
    .help = Zeigt beides vollständig, zum Scannen oder Markieren.
own-handicap = Dein Handicap
    .help = Gleicht ein Match zwischen ungleich starken Spielern aus.
to-room = Zurück zum Raum
leave-room = Raum verlassen
    .help = Wer ein Match verlässt, verliert es.
close-room = Raum schließen
    .help = Damit ist für alle Schluss.
not-sent = Das wurde nicht gesendet, weil die Verbindung fehlt. Versuch es gleich noch mal.

## Chat

chat = Chat
    .help = Schreib allen im Raum eine Nachricht.
chat-editing = Gib eine Nachricht ein und drück Enter.
no-chat = Noch hat niemand etwas gesagt.
too-talkative = Die Nachricht wurde nicht gesendet. Warte kurz vor der nächsten.
say-phrase = Etwas sagen
    .help = Alle lesen es in ihrer eigenen Sprache.
phrase-hello = Hallo!
phrase-good-luck = Viel Glück!
phrase-good-game = Gutes Spiel!
phrase-well-played = Gut gespielt!
phrase-one-more = Noch eins?
phrase-thanks = Danke!
phrase-goodbye = Muss los. Tschüss!

## The people in a room, and its owner

people = Leute
    .help = Schalte jemanden stumm oder ändere deinen Namen. Der Besitzer kann auch Leute entfernen.
which-member = Wer
mute = Stummschalten
    .help = Blendet nur für dich aus, was diese Person sagt.
hand-over = Zum Besitzer machen
hand-over-title = Raum übergeben?
remove-member = Aus dem Raum entfernen
    .help = Die Person kann nicht zurückkommen, außer sie hat dieselbe Adresse wie du.
remove-title = Diese Person entfernen?
remove-bot = Diesen Bot entfernen
cancel = Abbrechen
room-setup = Regeln und Bots
    .help = Der Raum gehört dir, also bestimmst du, wie gespielt wird.
room-rules = Regeln
    .help = Für den Regelsatz, der unter „Spieloptionen“ gewählt ist, gelten auch deine eigenen Regeln.
room-bot-level = Bot-Level
add-bot = Bot hinzufügen
    .help = Er nimmt einen freien Platz ein und ist immer bereit.
list-room = Raum öffentlich listen
    .help = Dann können alle auf diesem Server ihn finden, zuschauen, beitreten und chatten.

## Out of a room

not-connected = Nicht verbunden
out-of-room = Nicht mehr im Raum
connection-lost = Verbindung verloren
cut-off = Das Spiel versucht es weiter und bringt dich so bald wie möglich zurück in den Raum.
cut-off-in-match = Nach 15 Sekunden Abwesenheit ist ein laufendes Match verloren. Das Spiel versucht es weiter und zeigt das Ergebnis, sobald es wieder im Raum ist.
match-forfeited = Du warst zu lange weg und hast das Match damit verloren.
match-missed = Dein Match endete, während du weg warst. Es steht im Verlauf, so weit du gespielt hast.
match-unfinished = Dein Match ging hier nicht zu Ende. Es steht im Verlauf, so weit du gespielt hast.
try-now = Jetzt versuchen
connect-again = Erneut versuchen
rejoin = Wieder beitreten
change-invitation = Einladung ändern
open-its-page = Seite des Servers öffnen
    .help = Vielleicht lässt er nur herein, wer auf seiner eigenen Seite spielt.
disconnect-unreachable = Der Server ist nicht erreichbar: { $cause }.
disconnect-no-answer = Der Server antwortet nicht.
disconnect-left-queue = Die Verbindung ist abgerissen, darum wartest du nicht mehr auf einen Gegner.
disconnect-out-of-step = Das Spiel im Raum und dieses stimmen nicht mehr überein. Prüfe, ob beide dieselbe Version nutzen.
disconnect-version = Der Server nutzt eine andere Version von Minofall, mit Protokoll { $theirs } statt { $ours }. Die ältere braucht ein Update.
disconnect-wrong-code = Dort hat kein Raum diesen Code. Vielleicht wurde er geschlossen.
disconnect-room-gone = Der Raum wurde geschlossen, während du weg warst.
disconnect-guesses = Zu viele falsche Codes. Warte zehn Sekunden und versuch es erneut.
disconnect-requests = Von deiner Adresse kamen zu viele Anfragen an diesen Server. Warte ein paar Minuten und versuch es erneut.
disconnect-busy = Der Server ist ausgelastet. Versuch es gleich noch mal.
disconnect-full = Der Raum ist voll.
disconnect-not-public = Dieser Server hat nur seine eigenen Räume. Bitte den Host um einen Link.
disconnect-removed = Der Besitzer des Raums hat dich oder jemanden mit deiner Adresse entfernt.
disconnect-replaced = Du hast in einem anderen Tab oder Fenster weitergemacht.
disconnect-foul = Der Server hat die Daten dieses Spiels abgelehnt.
disconnect-closing = Der Host hat den Raum oder den Server geschlossen.
