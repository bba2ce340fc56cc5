## The review of a whole match

match-review = Análisis del duelo
match-review-round = Abre esta ronda para ver sus momentos y las jugadas mejores.
match-review-progress = Mirando la ronda { $number } de { $count }…
match-review-verdict = Ronda { $number }: { $why }
verdict-won-spike = Ganada con una ráfaga
verdict-won-pace = Ganada por ritmo
verdict-won-efficiency = Ganada por ataque
verdict-won-endurance = Ganada por aguante
verdict-lost-spike = Perdida por una ráfaga
verdict-lost-mistake = Perdida por un error
verdict-lost-pace = Perdida por ritmo
verdict-lost-efficiency = Perdida por ataque
verdict-lost-endurance = Perdida por defensa
grounds-spike = Fueron { $number } filas de golpe, justo antes del final.
grounds-mistake = Fue en la pieza { $number }. { $why }
grounds-pace = Piezas por segundo: { $own } contra { $other }.
grounds-efficiency = Ataque por pieza: { $own } contra { $other }.
grounds-endurance = No decidió el ataque: { $own } por minuto contra { $other }.

## Insights

insights = Progreso
    .help = Cómo ha cambiado tu juego, y tres cosas que practicar.
insights-empty = Juega una partida de 20 piezas o más, o importa las tuyas, y el entrenador la mirará aquí.
insights-games = { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
insights-reviewed = { $number } de { $count } partidas analizadas
insights-recent = { $count ->
        [one] Última partida
       *[other] Últimas { $count } partidas
    }
insights-earlier = Antes
insights-was = antes { $value }
insights-bot = Bot { $number }
insights-next-level = Tu siguiente bot es el de nivel { $number }, que envía unas { $other } filas por minuto frente a tus { $own }.
insights-gap-pace = La diferencia está sobre todo en el ritmo.
insights-gap-attack = La diferencia está sobre todo en el ataque por pieza.
insights-past-bots = Atacas más rápido que todos los niveles del bot.
insights-habit = Hábito
    .help = Muestra con qué frecuencia aparece cada hábito.
unit-accuracy = Sobre 100
unit-pace = Piezas por segundo
unit-attack = Filas
unit-habit = Veces cada 100 piezas
measure-accuracy = Precisión
    .help = Cuánto se acercan tus jugadas a las mejores que encuentra el entrenador.
measure-pace = Ritmo
    .help = Cuántas piezas colocas por segundo.
measure-attack = Ataque por pieza
    .help = Lo suben los quads, los spins y los combos. Los simples, no.
measure-slip = Deslices
measure-hole = Huecos
measure-well = Pozos
measure-spin = T-spins
measure-perfect_clear = Perfect clears
measure-clear = Jugadas grandes
measure-combo = Combos
measure-digging = Excavar
measure-survival = No subir
measure-surface = Superficie plana
measure-finesse = Finesse
measure-pause = Pausas
practise = Practica: { $habit }
practise-finesse = Abre el ejercicio de finesse.
practise-perfect-clears = Abre el ejercicio de perfect clears.
practise-sprint = Empieza un Sprint. Intenta mantener el ritmo.
practise-position = Repite una posición de tus partidas en la que pasó. Cada vez sale otra.
practise-review = Abre el análisis de una partida en la que pasó. Cada vez sale otra.
