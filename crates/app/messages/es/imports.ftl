
## Replays of other games

import-games = Importar partidas
    .help = Tus repeticiones de TETR.IO y Jstris, las nuestras o una copia de seguridad. Ninguna se añade dos veces.
import-note = También puedes arrastrar aquí archivos o una carpeta. No se contacta con ninguno de los dos sitios.
import-note-touch = Solo se lee lo que elijas; no se contacta con ninguno de los dos sitios.
import-note-terminal = Para importar archivos, ejecuta minofall import ARCHIVO. Aquí puedes pegar un código de Jstris desde tu terminal.
choose-files = Elegir archivos
    .help = Archivos .ttr y .ttrm de TETR.IO, repeticiones de Jstris, una copia de seguridad o un archivo .ttc.
choose-folder = Elegir una carpeta
    .help = Todas las repeticiones y copias que haya en ella y en sus subcarpetas.
paste-replay = Pegar código de Jstris
    .help = En la página de la repetición, copia el código largo que empieza por N4Ig.
pasted-link = No se puede abrir un enlace. Copia el código de la repetición o guarda su archivo.
pasted-no-replay = El portapapeles no tiene una repetición. Un código de Jstris empieza por N4Ig.
tetrio-name = Tu nombre en TETR.IO
    .help = Las partidas con este nombre cuentan como tuyas, y los duelos se ven desde tu lado.
tetrio-name-none = Ninguno
which-name = ¿Quién eres tú?
which-name-note = Puedes cambiarlo después en Historial, Importar partidas.
this-name = Soy yo
    .help = Las partidas con este nombre cuentan como tuyas, y los duelos se ven desde tu lado.
no-name = Ninguno de estos
    .help = Las partidas quedan en tu historial, y puedes verlas y analizarlas igual.
importing = Importando: { $done } de { $total } archivos
imported-games =
    { $known ->
        [0] Partidas añadidas al historial: { $games }.
       *[other] Partidas añadidas al historial: { $games }. Ya estaban: { $known }.
    }
games-claimed = Partidas de TETR.IO que cuentan como tuyas: { $count }.
import-faults = No se pudo leer todo
import-fault = Causa
import-go-on = Continuar
back-to-replay = Volver a la repetición
