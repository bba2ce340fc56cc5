
## Replays of other games

import-games = Spiele importieren
    .help = Deine Replays von TETR.IO und Jstris, unsere Replays oder eine Sicherung. Kein Spiel kommt doppelt dazu.
import-note = Du kannst auch Dateien oder einen Ordner hierher ziehen. Keine der beiden Seiten wird kontaktiert.
import-note-touch = Gelesen wird nur, was du auswählst; keine der beiden Seiten wird kontaktiert.
import-note-terminal = Dateien importierst du mit minofall import DATEI. Einen Jstris-Code kannst du hier über dein Terminal einfügen.
choose-files = Dateien wählen
    .help = .ttr- und .ttrm-Dateien von TETR.IO, Jstris-Replays, eine Sicherung oder eine .ttc-Datei.
choose-folder = Ordner wählen
    .help = Alle Replays und Sicherungen darin, auch in Unterordnern.
paste-replay = Jstris-Replay einfügen
    .help = Kopiere auf der Seite des Replays den langen Code, der mit N4Ig beginnt.
pasted-link = Ein Link lässt sich nicht öffnen. Kopiere den Code des Replays oder speichere seine Datei.
pasted-no-replay = In der Zwischenablage ist kein Replay. Ein Jstris-Code beginnt mit N4Ig.
tetrio-name = Dein TETR.IO-Name
    .help = Spiele mit diesem Namen zählen als deine, und Matches siehst du von deiner Seite.
tetrio-name-none = Keiner
which-name = Wer davon bist du?
which-name-note = Ändern kannst du es später unter Verlauf, Spiele importieren.
this-name = Das bin ich
    .help = Spiele mit diesem Namen zählen als deine, und Matches siehst du von deiner Seite.
no-name = Niemand davon
    .help = Die Spiele bleiben im Verlauf. Du kannst sie trotzdem ansehen und analysieren.
importing = Import: { $done } von { $total } Dateien
imported-games =
    { $known ->
        [0] Neue Spiele im Verlauf: { $games }.
       *[other] Neue Spiele im Verlauf: { $games }. Schon vorhanden: { $known }.
    }
games-claimed = TETR.IO-Spiele, die als deine zählen: { $count }.
import-faults = Nicht alles war lesbar
import-fault = Grund
import-go-on = Weiter
back-to-replay = Zurück zum Replay
