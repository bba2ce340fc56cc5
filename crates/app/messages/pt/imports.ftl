
## Replays of other games

import-games = Importar partidas
    .help = Seus replays do TETR.IO e do Jstris, os nossos ou um backup. Nenhuma partida entra duas vezes.
import-note = Você também pode arrastar arquivos ou uma pasta para cá. Nenhum dos dois sites é contatado.
import-note-touch = Só é lido o que você escolher; nenhum dos dois sites é contatado.
import-note-terminal = Para importar arquivos, rode minofall import ARQUIVO. Aqui dá para colar um código do Jstris pelo seu terminal.
choose-files = Escolher arquivos
    .help = Arquivos .ttr e .ttrm do TETR.IO, replays do Jstris, um backup ou um arquivo .ttc.
choose-folder = Escolher uma pasta
    .help = Todos os replays e backups que houver nela e nas subpastas.
paste-replay = Colar código do Jstris
    .help = Na página do replay, copie o código longo que começa com N4Ig.
pasted-link = Não é possível abrir um link. Copie o código do replay ou salve o arquivo dele.
pasted-no-replay = A área de transferência não tem um replay. Um código do Jstris começa com N4Ig.
tetrio-name = Seu nome no TETR.IO
    .help = Partidas com este nome contam como suas, e os duelos aparecem do seu lado.
tetrio-name-none = Nenhum
which-name = Qual destes é você?
which-name-note = Dá para mudar depois em Histórico, Importar partidas.
this-name = Sou eu
    .help = Partidas com este nome contam como suas, e os duelos aparecem do seu lado.
no-name = Nenhum destes
    .help = As partidas ficam no histórico, e você ainda pode vê-las e analisá-las.
importing = Importando: { $done } de { $total } arquivos
imported-games =
    { $known ->
        [0] Partidas adicionadas ao histórico: { $games }.
       *[other] Partidas adicionadas ao histórico: { $games }. Já estavam lá: { $known }.
    }
games-claimed = Partidas do TETR.IO que contam como suas: { $count }.
import-faults = Nem tudo pôde ser lido
import-fault = Causa
import-go-on = Continuar
back-to-replay = Voltar ao replay
