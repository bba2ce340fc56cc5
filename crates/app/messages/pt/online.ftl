
## Online

online = Online
    .help = Jogue com um amigo por um link ou encontre um adversário.
no-server = Para criar salas, informe um servidor uma vez. Para entrar na sala de um amigo, basta o link.
server = Servidor
    .help = Onde ficam suas salas e partidas rápidas, como play.example.org.
bad-server = Isso não é um endereço de servidor. Informe um como play.example.org ou 192.168.1.5.
which-identity = Jogador do ranking
    .help = Um backup trouxe a chave secreta de outro jogador. Escolha com qual você joga.
create-room = Criar uma sala
    .help = Você recebe um link para mandar aos amigos.
quick-match = Partida rápida
    .help = Uma partida ranqueada contra alguém do seu nível.
host = Hospedar uma sala
    .help = Deixe outras pessoas da rede entrarem, com as regras acima.
own-name = Seu nome
    .help = O que os outros vão ver.
name-title = Qual é o seu nome?
name-note = Os outros jogadores vão ver esse nome. Você não precisa de conta.
skip-name = Continuar sem nome
text-editing = Digite ou cole e aperte Enter.

## Joining

join = Entrar em uma sala
    .help = Com o link que um amigo mandou, ou com um endereço e um código.
invitation = Convite
    .help = Um link, ou um endereço seguido de um código. No seu próprio servidor, basta o código.
paste-invitation = Colar um convite
    .help = Usa o que você copiou.
join-now = Entrar
join-bad-invitation = Isso não é um convite. Informe o link de uma sala, ou um endereço seguido de um código.
browse-rooms = Explorar salas
    .help = Assista ou jogue em uma sala que o dono listou.
no-rooms = Nenhuma sala está listada agora. Crie uma e liste-a em “Regras e bots”.
room-members = { $count ->
    [one] { $count } pessoa
   *[other] { $count } pessoas
}
room-is-playing = Jogando
room-is-open = Aguardando
listed-room-help = { $terms }. Você entra como espectador, e “Pronto” lhe dá um lugar.
watch-room = Assistir
list-page = Página
look-again = Atualizar

## Ratings

ladder = Ranking
    .help = Os melhores nas partidas rápidas deste servidor.
column-rating = Pontuação
column-won = Vitórias
column-losses = Derrotas
own-rank = Com pontuação de { $rating } você está em { $rank }º lugar.
not-ranked = Jogue uma partida rápida para entrar no ranking.
provisional-explained = Uma pontuação com ? vem de poucas partidas e fica abaixo das demais.
finding-opponent = Buscando adversário…
queue-note = Sua pontuação: { $rating } · Outros na fila: { $others } · A busca se amplia enquanto você espera.
play-bot-meanwhile = Esperar jogando com bot
    .help = Não vale para o ranking e termina assim que uma pessoa for encontrada.
another-opponent = Novo adversário
rating-changed = Sua pontuação agora é { $rating } ({ $change }).
match-unrated = Esta partida não valeu para o ranking.
rematch-unrated = A revanche começa quando os dois estiverem prontos e não vale para o ranking.
opponent-left = Seu adversário saiu.

## In a room

room = Sala
room-connecting = Conectando…
room-waits-for-players = Aguardando jogadores. Mande o link a eles.
room-waits-for-ready = A partida começa quando todos estiverem prontos.
room-spectators = Assistindo: { $names }
room-other-addresses = Se esse endereço falhar, tente: { $names }
status-not-here = Ausente
mark-owner = dono
mark-bot = bot
mark-muted = silenciado
ready = Pronto
    .help = A partida começa com todos prontos. Se as regras ou um handicap mudarem, todos confirmam de novo.
spectate = Só assistir
    .help = Até oito podem jogar, e os outros podem assistir.
copy-link = Copiar o link
    .help = Quem abrir o link entra nesta sala.
link-copied = O link foi copiado.
copy-by-hand = Esta página não tem área de transferência, então copie daqui.
invite = Link e código QR
    .help = Mostra os dois por inteiro, para escanear ou selecionar.
own-handicap = Seu handicap
    .help = Equilibra uma partida entre jogadores de níveis diferentes.
to-room = Voltar à sala
leave-room = Sair da sala
    .help = Quem sai de uma partida perde.
close-room = Fechar a sala
    .help = Ela fecha para todos.
not-sent = Isso não foi enviado porque a conexão caiu. Tente de novo em instantes.

## Chat

chat = Chat
    .help = Escreva uma mensagem para todos na sala.
chat-editing = Digite uma mensagem e aperte Enter.
no-chat = Ninguém disse nada ainda.
too-talkative = Essa mensagem não foi enviada. Espere um pouco antes da próxima.
say-phrase = Dizer algo
    .help = Cada jogador lê no próprio idioma.
phrase-hello = Olá!
phrase-good-luck = Boa sorte!
phrase-good-game = Bom jogo!
phrase-well-played = Jogou bem!
phrase-one-more = Mais uma?
phrase-thanks = Valeu!
phrase-goodbye = Preciso ir. Tchau!

## The people in a room, and its owner

people = Pessoas
    .help = Silencie alguém ou mude seu nome. O dono também pode remover pessoas.
which-member = Quem
mute = Silenciar
    .help = Oculta o que a pessoa diz, só para você.
hand-over = Tornar dono da sala
hand-over-title = Transferir a sala?
remove-member = Remover da sala
    .help = A pessoa não pode voltar, a menos que tenha o mesmo endereço que você.
remove-title = Remover esta pessoa?
remove-bot = Remover este bot
cancel = Cancelar
room-setup = Regras e bots
    .help = A sala é sua, então você escolhe como se joga.
room-rules = Regras
    .help = As que você escolheu em “Opções de jogo” incluem suas regras próprias.
room-bot-level = Nível do bot
add-bot = Adicionar um bot
    .help = Ele ocupa um lugar livre e está sempre pronto.
list-room = Listar esta sala
    .help = Assim qualquer pessoa neste servidor pode encontrá-la, assistir, entrar e conversar.

## Out of a room

not-connected = Sem conexão
out-of-room = Você está fora da sala
connection-lost = A conexão caiu
cut-off = O jogo continua tentando e leva você de volta à sala assim que puder.
cut-off-in-match = Após 15 segundos fora, você perde a partida se ela ainda estiver em andamento. O jogo continua tentando e mostra o resultado assim que voltar à sala.
match-forfeited = Você ficou fora por muito tempo e perdeu a partida por W.O.
match-missed = Sua partida terminou enquanto você estava fora. Ela fica no histórico até onde você jogou.
match-unfinished = Sua partida não terminou aqui. Ela fica no histórico até onde você jogou.
try-now = Tentar agora
connect-again = Tentar de novo
rejoin = Entrar de novo
change-invitation = Mudar o convite
open-its-page = Abrir página do servidor
    .help = Talvez ele só aceite quem joga na página dele.
disconnect-unreachable = Não foi possível acessar o servidor: { $cause }.
disconnect-no-answer = O servidor não respondeu.
disconnect-left-queue = A conexão caiu, então você não está mais esperando um adversário.
disconnect-out-of-step = O jogo da sala e este não batem mais. Confira se os dois usam a mesma versão.
disconnect-version = O servidor usa outra versão do Minofall, com o protocolo { $theirs }; esta usa o { $ours }. É preciso atualizar a mais antiga.
disconnect-wrong-code = Não há sala com esse código lá. Ela pode ter fechado.
disconnect-room-gone = A sala fechou enquanto você estava fora.
disconnect-guesses = Muitos códigos errados. Espere dez segundos e tente de novo.
disconnect-requests = Seu endereço fez pedidos demais a este servidor. Espere alguns minutos e tente de novo.
disconnect-busy = O servidor está ocupado. Tente em alguns segundos.
disconnect-full = A sala está cheia.
disconnect-not-public = Este servidor só tem as próprias salas. Peça um link ao anfitrião.
disconnect-removed = O dono da sala removeu você ou alguém com o seu endereço.
disconnect-replaced = Você continuou em outra aba ou janela.
disconnect-foul = O servidor recusou o que este jogo enviou.
disconnect-closing = O anfitrião fechou a sala ou o servidor.
