
## Online

online = En línea
    .help = Juega con un amigo mediante un enlace, o busca un rival.
no-server = Para crear salas, indica un servidor una vez. Para unirte a un amigo, basta con su enlace.
server = Servidor
    .help = Donde están tus salas y partidas rápidas, como play.example.org.
bad-server = Esa no es la dirección de un servidor. Escribe una como play.example.org o 192.168.1.5.
which-identity = Jugador del ranking
    .help = Una copia de seguridad trajo la clave secreta de otro jugador. Elige con cuál juegas.
create-room = Crear una sala
    .help = Recibes un enlace para enviar a tus amigos.
quick-match = Partida rápida
    .help = Una partida clasificatoria contra alguien de tu nivel.
host = Alojar una sala
    .help = Deja que otros se unan por la red, con las reglas de arriba.
own-name = Tu nombre
    .help = Lo que verán los demás.
name-title = ¿Cómo te llamas?
name-note = Los demás jugadores verán tu nombre. No necesitas una cuenta.
skip-name = Seguir sin nombre
text-editing = Escribe o pega, y pulsa Enter.

## Joining

join = Unirse a una sala
    .help = Con el enlace que te envió un amigo, o con una dirección y un código.
invitation = Invitación
    .help = Un enlace, o una dirección seguida de un código. En tu propio servidor basta con el código.
paste-invitation = Pegar una invitación
    .help = La toma del portapapeles.
join-now = Unirse
join-bad-invitation = Eso no es una invitación. Escribe el enlace de una sala, o una dirección seguida de un código.
browse-rooms = Explorar salas
    .help = Mira o juega en una sala que su dueño haya publicado.
no-rooms = Ahora no hay salas publicadas. Crea una y publícala en «Reglas y bots».
room-members = { $count ->
    [one] { $count } persona
   *[other] { $count } personas
}
room-is-playing = Jugando
room-is-open = Esperando
listed-room-help = { $terms }. Entras como espectador, y «Listo» te da un lugar.
watch-room = Mirar
list-page = Página
look-again = Actualizar

## Ratings

ladder = Ranking
    .help = Los mejores en las partidas rápidas de este servidor.
column-rating = Puntuación
column-won = Victorias
column-losses = Derrotas
own-rank = Con una puntuación de { $rating } estás en el puesto { $rank }.
not-ranked = Juega una partida rápida para entrar en el ranking.
provisional-explained = Una puntuación con ? se basa en pocas partidas y va tras las demás.
finding-opponent = Buscando rival…
queue-note = Tu puntuación: { $rating } · Otros en espera: { $others } · La búsqueda se amplía mientras esperas.
play-bot-meanwhile = Esperar jugando con bot
    .help = No clasifica, y termina en cuanto se encuentra a una persona.
another-opponent = Otro rival
rating-changed = Tu puntuación ahora es { $rating } ({ $change }).
match-unrated = Esta partida no contó para el ranking.
rematch-unrated = La revancha empieza cuando ambos estén listos, y no clasifica.
opponent-left = Tu rival se fue.

## In a room

room = Sala
room-connecting = Conectando…
room-waits-for-players = Esperando jugadores. Envíales el enlace.
room-waits-for-ready = La partida empieza cuando todos estén listos.
room-spectators = Mirando: { $names }
room-other-addresses = Si esa dirección falla, prueba: { $names }
status-not-here = Ausente
mark-owner = dueño
mark-bot = bot
mark-muted = silenciado
ready = Listo
    .help = La partida empieza cuando todos estén listos. Si cambian las reglas o un hándicap, se confirma de nuevo.
spectate = Solo mirar
    .help = Pueden jugar hasta ocho; el resto puede mirar.
copy-link = Copiar el enlace
    .help = Quien lo abra entra en esta sala.
link-copied = El enlace está en el portapapeles.
copy-by-hand = Esta página no tiene portapapeles, así que cópialo de aquí.
invite = Enlace y código QR
    .help = Muestra ambos completos, para escanear o seleccionar.
own-handicap = Tu hándicap
    .help = Iguala una partida entre jugadores de distinto nivel.
to-room = Volver a la sala
leave-room = Salir de la sala
    .help = Si dejas una partida, la pierdes.
close-room = Cerrar la sala
    .help = Se cierra para todos.
not-sent = No se envió porque no hay conexión. Reintenta en un momento.

## Chat

chat = Chat
    .help = Escribe un mensaje a todos en la sala.
chat-editing = Escribe un mensaje y pulsa Enter.
no-chat = Nadie ha dicho nada aún.
too-talkative = Ese mensaje no se envió. Espera un momento antes del siguiente.
say-phrase = Decir algo
    .help = Cada jugador lo lee en su idioma.
phrase-hello = ¡Hola!
phrase-good-luck = ¡Suerte!
phrase-good-game = ¡Buena partida!
phrase-well-played = ¡Bien jugado!
phrase-one-more = ¿Otra?
phrase-thanks = ¡Gracias!
phrase-goodbye = Me voy. ¡Adiós!

## The people in a room, and its owner

people = Personas
    .help = Silencia a alguien o cambia tu nombre. El dueño también puede expulsar.
which-member = Quién
mute = Silenciar
    .help = Oculta lo que dice, solo para ti.
hand-over = Cederle la sala
hand-over-title = ¿Ceder la sala?
remove-member = Expulsar de la sala
    .help = No podrá volver, salvo que comparta tu dirección.
remove-title = ¿Expulsar a esa persona?
remove-bot = Quitar este bot
cancel = Cancelar
room-setup = Reglas y bots
    .help = La sala es tuya, así que tú eliges cómo se juega.
room-rules = Reglas
    .help = Las que elegiste en «Opciones de juego» incluyen tus reglas propias.
room-bot-level = Nivel del bot
add-bot = Añadir un bot
    .help = Ocupa un lugar libre y siempre está listo.
list-room = Publicar esta sala
    .help = Así cualquiera en este servidor puede encontrarla, mirar, unirse y chatear.

## Out of a room

not-connected = Sin conexión
out-of-room = Estás fuera de la sala
connection-lost = Se perdió la conexión
cut-off = El juego sigue intentándolo y te devuelve a la sala en cuanto pueda.
cut-off-in-match = Tras 15 segundos de ausencia, pierdes la partida si sigue en curso. El juego sigue intentándolo y muestra el resultado en cuanto vuelva a la sala.
match-forfeited = Te ausentaste demasiado tiempo y perdiste la partida.
match-missed = Tu partida terminó mientras no estabas. Queda en tu historial hasta donde jugaste.
match-unfinished = Tu partida no terminó aquí. Queda en tu historial hasta donde jugaste.
try-now = Intentar ahora
connect-again = Reintentar
rejoin = Volver a entrar
change-invitation = Cambiar la invitación
open-its-page = Ir a la web del servidor
    .help = Puede que solo admita a quienes juegan en su propia página.
disconnect-unreachable = No se puede acceder al servidor: { $cause }.
disconnect-no-answer = El servidor no respondió.
disconnect-left-queue = Se cortó la conexión, así que ya no estás esperando rival.
disconnect-out-of-step = La partida de la sala y esta ya no coinciden. Comprueba que ambas usen la misma versión.
disconnect-version = El servidor usa otra versión de Minofall, con el protocolo { $theirs }; esta usa el { $ours }. Hay que actualizar la más antigua.
disconnect-wrong-code = Ahí no hay salas con ese código. Puede que se haya cerrado.
disconnect-room-gone = La sala se cerró mientras no estabas.
disconnect-guesses = Demasiados códigos incorrectos. Espera diez segundos y vuelve a intentarlo.
disconnect-requests = Tu dirección hizo demasiadas solicitudes a este servidor. Espera unos minutos y vuelve a intentarlo.
disconnect-busy = El servidor está ocupado. Reintenta en unos segundos.
disconnect-full = La sala está llena.
disconnect-not-public = Este servidor solo tiene sus propias salas. Pide un enlace a su anfitrión.
disconnect-removed = El dueño de la sala te expulsó a ti o a alguien con tu dirección.
disconnect-replaced = Continuaste en otra pestaña o ventana.
disconnect-foul = El servidor rechazó lo que envió este juego.
disconnect-closing = El anfitrión cerró la sala o el servidor.
