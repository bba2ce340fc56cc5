
## Replays of other games

import-games = Import games
    .help = Your replays from TETR.IO and Jstris, our own replays, or a backup. No game is added twice.
import-note = You can also drop files or a folder here. Only what you give is read; neither site is contacted.
import-note-touch = Only what you give is read; neither site is contacted.
import-note-terminal = To import files, run minofall import FILE. You can paste a Jstris code here with your terminal's own paste.
choose-files = Choose files
    .help = TETR.IO's .ttr and .ttrm files, saved Jstris replays, a backup, or a TETR.IO .ttc file.
choose-folder = Choose a folder
    .help = Every replay and backup in it, and in the folders inside it.
paste-replay = Paste a Jstris replay
    .help = On the replay's page, copy the long code that begins with N4Ig.
pasted-link = A link cannot be opened. Copy the replay's code from its page, or save its file.
pasted-no-replay = The clipboard holds no replay. A Jstris code begins with N4Ig.
tetrio-name = Your TETR.IO name
    .help = Games with this name count as yours, and matches are shown from your side.
tetrio-name-none = Not given
which-name = Which one is you?
which-name-note = You can change it later under History, Import games.
this-name = This one
    .help = Games with this name count as yours, and matches are shown from your side.
no-name = None of these
    .help = The games stay in your history, and you can still watch and review them.
importing = Importing: { $done } of { $total } files
imported-games =
    { $known ->
        [0] Games added to your history: { $games }.
       *[other] Games added to your history: { $games }. Already there: { $known }.
    }
games-claimed = TETR.IO games that count as yours: { $count }.
import-faults = Not everything could be read
import-fault = Cause
import-go-on = Go on
back-to-replay = Back to the replay
