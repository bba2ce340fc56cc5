
## Online

online = Online
    .help = Play a friend from one link, or find an opponent.
no-server = To create rooms, name a server once. To join a friend, you need only their link.
server = Server
    .help = Where your rooms and quick matches are, such as play.example.org.
bad-server = That is no server's address. Give one such as play.example.org or 192.168.1.5.
which-identity = Ladder player
    .help = A backup has brought another player's secret. Choose the one to play as.
create-room = Create a room
    .help = You get a link to send to your friends.
quick-match = Quick match
    .help = A rated match against someone of your strength.
host = Host a room
    .help = Let others on the network join you, under the rules above.
own-name = Your name
    .help = What the others will see.
name-title = What is your name?
name-note = The other players will see it. You need no account.
skip-name = Go on without one
text-editing = Type or paste, then press Enter.

## Joining

join = Join a room
    .help = With the link that a friend sent, or an address and a code.
invitation = Invitation
    .help = A link, or an address and then a code. On your own server the code is enough.
paste-invitation = Paste an invitation
    .help = Takes it from the clipboard.
join-now = Join
join-bad-invitation = That is no invitation. Give a room's link, or an address and then a code.
browse-rooms = Browse rooms
    .help = Watch or join a room that its owner has listed.
no-rooms = No room is listed now. Create one, and list it under Rules and bots.
room-members = { $count ->
    [one] { $count } person
   *[other] { $count } people
}
room-is-playing = Playing
room-is-open = Waiting
listed-room-help = { $terms }. You come in as a spectator, and Ready gives you a seat.
watch-room = Watch
list-page = Page
look-again = Refresh

## Ratings

ladder = Ladder
    .help = The best players of this server's quick matches.
column-rating = Rating
column-won = Wins
column-losses = Losses
own-rank = Your rating of { $rating } makes you number { $rank }.
not-ranked = Play a quick match to get on the ladder.
provisional-explained = A rating with a ? rests on few matches, and stands below those without one.
finding-opponent = Finding an opponent…
queue-note = Your rating: { $rating } · Others waiting: { $others } · The search widens as you wait.
play-bot-meanwhile = Play a bot meanwhile
    .help = It is not rated, and it stops as soon as a person is found.
another-opponent = New opponent
rating-changed = Your rating is now { $rating } ({ $change }).
match-unrated = This match was not rated.
rematch-unrated = A rematch starts when both are ready, and is not rated.
opponent-left = Your opponent has left.

## In a room

room = Room
room-connecting = Connecting…
room-waits-for-players = Waiting for players. Send them the link.
room-waits-for-ready = The match starts when everyone is ready.
room-spectators = Watching: { $names }
room-other-addresses = If that address fails, try: { $names }
status-not-here = Away
mark-owner = owner
mark-bot = bot
mark-muted = muted
ready = Ready
    .help = The match starts when everyone is ready. A change of rules or handicap asks again.
spectate = Only watch
    .help = Up to eight can play, and the rest can watch.
copy-link = Copy the link
    .help = Whoever opens it is in this room.
link-copied = The link is on the clipboard.
copy-by-hand = This page has no clipboard, so copy it from here.
invite = Link and QR code
    .help = Shows both in full, to scan or to select.
own-handicap = Your handicap
    .help = Evens out a match between unequal players.
to-room = Back to the room
leave-room = Leave the room
    .help = Leaving a match forfeits it.
close-room = Close the room
    .help = This ends it for everyone.
not-sent = That was not sent, because the connection is down. Try again in a moment.

## Chat

chat = Chat
    .help = Write a line to everyone in the room.
chat-editing = Type a line, then press Enter.
no-chat = Nobody has said anything yet.
too-talkative = That line was not sent. Wait a moment before the next.
say-phrase = Say something
    .help = Each player reads it in their own language.
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-good-game = Good game!
phrase-well-played = Well played!
phrase-one-more = One more?
phrase-thanks = Thanks!
phrase-goodbye = I have to go. Bye!

## The people in a room, and its owner

people = People
    .help = Mute someone, or change your name. The owner can also remove people.
which-member = Who
mute = Mute
    .help = Hides what they say, from you alone.
hand-over = Make them the owner
hand-over-title = Hand the room over?
remove-member = Remove from the room
    .help = They cannot come back, unless they share your address.
remove-title = Remove this person?
remove-bot = Remove this bot
cancel = Cancel
room-setup = Rules and bots
    .help = You own this room, so you choose how it plays.
room-rules = Rules
    .help = The set that is chosen under Game options comes with your custom rules.
room-bot-level = Bot level
add-bot = Add a bot
    .help = It takes a free seat, and is always ready.
list-room = List this room
    .help = Anyone on this server can then find it, watch, join and chat.

## Out of a room

not-connected = Not connected
out-of-room = You are out of the room
connection-lost = The connection is lost
cut-off = The game keeps trying, and puts you back in the room as soon as it can.
cut-off-in-match = After 15 seconds away, a match that is still on is forfeited. The game keeps trying, and shows the result as soon as it is back in the room.
match-forfeited = You were away for too long, which forfeits the match.
match-missed = Your match ended while you were away. Your history has it as far as you played.
match-unfinished = Your match did not finish here. Your history has it as far as you played.
try-now = Try now
connect-again = Try again
rejoin = Go back in
change-invitation = Change the invitation
open-its-page = Open that server's page
    .help = It may let in only those who play on its own page.
disconnect-unreachable = The server cannot be reached: { $cause }.
disconnect-no-answer = The server did not answer.
disconnect-left-queue = The connection dropped, so you are no longer waiting for an opponent.
disconnect-out-of-step = The room's game and this one no longer agree. Check that both run the same release.
disconnect-version = The server runs another release of Minofall, with protocol { $theirs } where this has { $ours }. The lower needs updating.
disconnect-wrong-code = No room there has that code. It may have closed.
disconnect-room-gone = The room closed while you were away.
disconnect-guesses = Too many wrong codes were tried. Wait ten seconds, then try again.
disconnect-requests = Your address has asked this server for too much. Wait a few minutes, then try again.
disconnect-busy = The server is busy. Try again in a few seconds.
disconnect-full = The room is full.
disconnect-not-public = This server has only its own rooms. Ask its host for a link.
disconnect-removed = The room's owner has removed you, or someone at your address.
disconnect-replaced = You went on in another tab or window.
disconnect-foul = The server refused what this game sent.
disconnect-closing = The host closed the room or the server.
