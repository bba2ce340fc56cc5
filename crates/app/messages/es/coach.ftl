# This Spanish translation is model-written.

## The review

review = Análisis
    .help = El entrenador muestra los momentos clave y una jugada mejor para cada uno.
review-subtitle = { $mode } · { $rules } · { $count ->
        [one] 1 pieza
       *[other] { $count } piezas
    }
review-progress = Analizando la pieza { $number } de { $count }…
review-chart = Posición
review-piece = Pieza { $number }
review-clean = Ningún error que comentar.
review-empty = No se colocó ninguna pieza: no hay nada que analizar.
review-unjudged = { $count ->
        [one] Una pieza quedó
       *[other] { $count } piezas quedaron
    } fuera del cálculo, sin evaluar.
review-habit = Lo que más costó: { $habit }, { $count ->
        [one] una vez
        [2] dos veces
       *[other] { $count } veces
    }.
review-accuracy = Precisión { $number }
review-pauses = { $count ->
        [one] Una pausa costó
       *[other] { $count } pausas costaron
    } { $lost } de los { $all } segundos.
review-no-spins = Ningún T-spin, aunque hubo ocasiones. Aquí hay { small-number }.
    .help = Un T-spin doble vale tanto como un quad, con la mitad de filas.
review-no-spins-attack = { $attack } de ataque por pieza y ningún T-spin, aunque hubo ocasiones. Aquí hay { small-number }.
review-played = Jugada
review-better = Mejor
review-better-hold = Mejor, con reserva
review-meant = Intención probable
review-then = Luego, jugada { $number }
review-kept = { $count ->
        [one] Uno de estos se guarda
       *[other] { $count } de estos se guardan
    } en Práctica, en Puzles.
moment = Momento
    .help = Las jugadas más costosas, en el orden en que se hicieron.
continuation = Continuación
    .help = Mira paso a paso cómo seguiría la mejor jugada.
play-out = Ver ambas
    .help = Mira lo que siguió, junto a la mejor línea.
try-again = Volver a intentar
    .help = Juega tú esta posición, y el entrenador evalúa tu jugada.
drill-this = Practicarla
    .help = Coloca esta pieza en el ejercicio de finesse.
keep-puzzles = Guardar como puzles
    .help = Los peores vuelven en Práctica hasta que los resuelvas.
give-up-and-review = Abandonar y analizar
    .help = Termina esta partida y mira qué opina el entrenador.
review-player = Jugador

habit-slip = errores de dedo
    .help = Mira el fantasma antes de soltar, o prueba un manejo más lento.
habit-hole = tapar huecos
    .help = Si una pieza no encaja bien, resérvala.
habit-well = pozos tapados o de más
    .help = Ten un solo pozo y déjalo abierto.
habit-spin = T-spins desperdiciados
    .help = Si ves una ranura, construye en otro lado y reserva la T.
habit-perfect_clear = perfect clears perdidos
    .help = Con la pila baja y plana, cuenta las próximas piezas.
habit-clear = limpiezas pequeñas en vez de grandes
    .help = Los quads y spins seguidos dan mucho más que los simples.
habit-combo = combos cortados
    .help = En un combo, mira la próxima pieza y la reserva antes de soltar.
habit-digging = enterrar huecos
    .help = Deja libre la columna sobre el próximo hueco.
habit-survival = jugar muy arriba
    .help = Cerca del techo, haz cualquier línea que puedas.
habit-surface = una superficie irregular
    .help = Deja escalones de una fila, para que toda pieza encaje.
habit-pause = pausas
    .help = Lee la próxima pieza mientras cae esta. Mejor una jugada buena ya que una perfecta tarde.
habit-finesse = teclas de más
    .help = El ejercicio de finesse, en Práctica, enseña el camino más corto a cada lugar.

## Why a move was a mistake. Each reason finishes a sentence about the piece.

small-number = { $number ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $number }
    }
row-count = { $number ->
        [one] una fila
       *[other] { small-number } filas
    }
why = La { $piece } { $reason }.
why-slip-column = La { $piece } cae a una columna de una buena jugada y { $reason }.
why-slip-turn = La { $piece } queda a un giro de una buena jugada y { $reason }.
why-tops-out = acaba con la partida, aunque había forma de seguir
why-perfect-clear = deja escapar un perfect clear en { $number ->
        [one] una jugada
       *[other] { small-number } jugadas
    }
why-blocks-well = tapa un pozo de { row-count } de profundidad
why-fills-slot = rellena la ranura del T-spin pese a tener { t-distance }
why-spoils-slot = arruina la ranura del T-spin pese a tener { t-distance }
t-distance = { $number ->
        [0] una T a mano
        [one] una T a punto de llegar
       *[other] una T a { small-number } piezas de distancia
    }
why-covers-hole = tapa un hueco que costará { row-count } reabrir
why-overhang = deja { $number ->
        [one] un hueco
       *[other] { small-number } celdas
    } bajo un saliente, donde no llega una caída recta
why-misses-clear = { $number ->
        [one] desaprovecha { $clear } que estaba listo
       *[other] deja escapar { $clear } en { small-number } jugadas
    }
big-quad = un quad
big-spin-single = un T-spin simple
big-spin-double = un T-spin doble
big-spin-triple = un T-spin triple
big-perfect = un perfect clear
why-lets-garbage-in = deja entrar { row-count } de basura que una limpieza habría frenado
why-forgets-spin = cae en el sitio correcto pero sin spin, así que la limpieza no cuenta para el back-to-back
why-takes-late = aplaza { $count ->
        [one] una pieza
       *[other] { $count } piezas
    } { $clear } que ya estaba a punto, y deja entrar { row-count } de basura entretanto
why-fears-garbage = hace una jugada pequeña, aunque había sitio para recibir { row-count } de basura y seguir construyendo
why-misses-dig = pierde la ocasión de limpiar { row-count } de basura
why-buries-hole = entierra más el hueco más alto, que ahora costará { row-count } reabrir
why-breaks-chain = rompe la cadena back-to-back con una limpieza normal de { row-count }
why-drops-combo = corta un combo de { $count } limpiezas, que podía seguir { $number } más
why-too-high = { $number ->
        [0] lleva la pila hasta el techo
       *[other] deja solo { row-count } sobre la pila
    }
why-makes-well = crea otro pozo que solo una I puede llenar, así que ya son { small-number }
why-no-place = no deja un buen lugar para la { $letter } que viene después
why-rough = deja una superficie irregular, con un escalón de { row-count }
why-finesse = Se usaron { $used } { $used ->
        [one] tecla
       *[other] teclas
    } para la { $piece }, y { $number ->
        [0] bastaba con soltarla.
       *[other] bastaba con { $number }: { $keys }.
    }
why-pause = La { $piece } tardó { $time } segundos, frente a los { $usual } habituales.
why-pause-attacked = Con basura en espera, la { $piece } tardó { $time } segundos, frente a los { $usual } habituales.
why-highlight = Bien jugado: la { $piece } hace { $clear }.
gain-perfect-clear = { $number ->
        [one] La mejor jugada es un perfect clear.
       *[other] La mejor jugada lleva a un perfect clear en { small-number } jugadas.
    }
gain-clear = { $number ->
        [one] La mejor jugada es { $clear }.
       *[other] La mejor jugada lleva a { $clear } en { small-number } jugadas.
    }
gain-lines = La mejor jugada limpia { row-count }.
gain-clean = { $number ->
        [one] La mejor jugada no tapa nada.
       *[other] La mejor línea coloca { small-number } piezas sin tapar nada.
    }
keys-for = Teclas para la { $piece }: { $keys }.
step-tap-left = pulsar izquierda
step-tap-right = pulsar derecha
step-slide-left = mantener izquierda
step-slide-right = mantener derecha
step-cw = girar a la derecha
step-ccw = girar a la izquierda
step-flip = girar 180°
step-hard = soltar
step-soft = caída suave
step-down = bajar un poco
list-separator = ,{" "}

## Hints

purpose-coach = Pista o análisis
hint = Pista
    .help = Muestra la jugada del entrenador, o un perfect clear si hay uno a la vista.
hint-hold = Primero reserva.
hint-perfect-clear = Perfect clear en { $number ->
        [one] una jugada
       *[other] { small-number } jugadas
    }.
hint-none = El entrenador ya no ve ninguna jugada posible.

## Practice

welcome = ¿Primera vez con bloques?
take-lesson = Hacer la primera lección
    .help = Cinco minutos, de tu primera pieza a tu primer T-spin.
skip-lesson = Ya he jugado antes
    .help = La lección te espera en Práctica, por si la quieres.
drills = Práctica
    .help = Una primera lección, puzles de tus partidas, finesse, perfect clears y aperturas.
first-lesson = Primera lección
    .help = Cinco minutos, de tu primera pieza a tu primer T-spin.
puzzles = Puzles
puzzles-counted = Puzles ({ $count })
puzzles-due = Tienes { $count ->
        [one] un error propio
       *[other] { $count } errores propios
    } por corregir.
puzzles-later = Nada pendiente. El próximo vuelve en { $unit ->
        [days] { $count ->
            [one] un día
           *[other] { $count } días
        }
        [hours] { $count ->
            [one] una hora
           *[other] { $count } horas
        }
       *[minutes] { $count ->
            [one] un minuto
           *[other] { $count } minutos
        }
    }.
puzzles-none = Analiza una partida, y sus peores errores llegarán aquí como puzles.
finesse-drill = Finesse
    .help = Llega a cada silueta con el mínimo de teclas. Tus puntos débiles salen más.
clearing-drill = Perfect clears
    .help = Limpia todo el tablero. Cada reparto tiene solución.
opener-drill = Aperturas
    .help = Arma aperturas conocidas con la bolsa que te toque.
hint-menu = Menú
drill-again = Empezar de nuevo
drill-show = Ver la solución
    .help = Dibuja la solución en el tablero.
drill-back = Deshacer
drill-leave = Salir
new-deal = Nuevo reparto
stat-solved = Resueltos
stat-streak = Racha
stat-step = Paso
stat-stage = Etapa
stat-weak = Puntos débiles
stat-clean = Sin fallos
stat-built = Armadas
stat-due = Pendientes
stat-to-place = Por colocar
stat-piece = Pieza

aim-attack = Busca una jugada que ataque sin ponerte en riesgo.
aim-score = Busca la jugada que lleve a más puntos.
aim-sprint = Busca una jugada limpia y rápida.
aim-dig = Busca la jugada que excave con menos piezas.
retry-goal = El reloj espera a que empieces.
retry-judging = A ver…
retry-best = No hay otra mejor. Bien jugado.
retry-good = Buena jugada.
retry-weak = No hay un error claro, pero sí una jugada mucho mejor.
retry-unknown = El entrenador no puede evaluarla.
next-puzzle = Siguiente puzle
puzzle-returns = Volverá en { $days ->
        [0] diez minutos
        [one] un día
       *[other] { $days } días
    }.
puzzle-solved = Resuelto del todo.

finesse-goal = Lleva la pieza a la silueta con el mínimo de teclas y suéltala. Mantener una tecla hasta la pared cuenta como una.
finesse-clean = Sin fallos.
finesse-fault = Usaste { $used }, y bastaba con { $fewest }. Otra vez:
finesse-missed = Ese no era el lugar. Otra vez:
finesse-shown = El camino más corto:
finesse-skip = Saltar

clearing-goal = Limpia todos los bloques con estas piezas; puedes usar la reserva: { $pieces }
clearing-length = Piezas
    .help = Cuántas piezas te tocan. Con diez lo haces entero, desde el tablero vacío.
clearing-lost = Ya no es posible un perfect clear.
clearing-done = ¡Perfect clear!

opener = Apertura
    .help = Las que permite este reparto.
opener-mirrored = { $name }, en espejo
opener-offers = Este reparto permite: { $names }.
opener-own = Llena las siluetas en cualquier orden que sirva.
opener-same = Repartir para esta
    .help = Busca otro reparto que permita esta apertura.
opener-rare = No salió ningún reparto que sirva. Prueba otra vez.
opener-astray = Esa no es una de las siluetas.
opener-no-spin = Es el lugar, pero debe entrar con un spin: gírala como último movimiento.
opener-stuck = Es el lugar, pero es pronto: el resto no encajaría. Prueba la reserva.
opener-done = ¡Armada!
opener-tki = TKI
    .help = Un T-spin doble con la primera bolsa, sobre una I acostada.
opener-dt-cannon = DT cannon
    .help = Dos bolsas dan un T-spin doble que destapa un triple.
opener-pco = Perfect-clear opener
    .help = Una caja y una cuña que acaban en un perfect clear de cuatro filas.
opener-mko = MKO
    .help = Una copa que la próxima S o Z techa para un T-spin doble.
opener-albatross = Albatross
    .help = Un T-spin doble en alto, y luego un triple.
opener-hachispin = Hachispin
    .help = Un T-spin simple que prepara un triple.
opener-pelican = Pelican
    .help = Pariente de Albatross: un T-spin doble y luego un triple.
opener-bt-cannon = BT cannon
    .help = Un T-spin doble, y un triple una columna más allá.
opener-mr-t-spin = Mr. T-Spin's STD
    .help = Un T-spin simple, y luego un triple que deja el techo de un doble.
problem-opener = Se omitió una apertura. { $cause }
problem-notebook = No se pudo guardar tu práctica. { $cause }

## The first lesson

first-drop = Soltar
    .help = Las piezas llegan desde arriba, y tú eliges adónde van. Suelta esta en la silueta.
first-left = Mover a la izquierda
    .help = Mueve la pieza hasta que su sombra quede en la silueta, y suéltala.
first-right = Mover a la derecha
    .help = Mantén la tecla, y la pieza se desliza hasta la pared.
first-turn = Girar
    .help = Gira la pieza una vez para que encaje en el hueco.
first-turn-back = Girar al otro lado
    .help = Las piezas giran en ambos sentidos. Gira esta a la izquierda y llévala a la silueta.
first-line = Limpiar una línea
    .help = Una fila completa desaparece. Así ganas espacio y sumas puntos.
first-stack = Planear
    .help = En Siguiente ves las piezas que vienen. Llena las dos filas con estas tres.
first-slide = Deslizar por debajo
    .help = La caída suave baja la pieza sin fijarla. Baja esta hasta el fondo y deslízala bajo el techo.
first-hold = Reservar
    .help = Esta pieza no encaja. La reserva la aparta para después y te da la siguiente.
first-quad = Un quad
    .help = Cuatro filas a la vez dan más puntos. Pon la I de pie y suéltala en el pozo.
first-spin = Tu primer T-spin
    .help = Esta T no entra en la ranura cayendo, pero sí girando. Gira a la derecha, baja del todo con caída suave, gira otra vez a la derecha y suelta.
first-right-answer = ¡Eso es!
first-wrong-answer = Casi. Inténtalo otra vez.
first-over = Bien hecho
first-done = Ya sabes todo lo necesario. En una partida de verdad las piezas caen solas, despacio al principio.
first-play = Jugar Maratón
first-skip = Saltar este paso
