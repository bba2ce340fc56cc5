## The review of a whole match

match-review = Match review
match-review-round = Open this round, to see its moments and the better moves.
match-review-progress = Looking at round { $number } of { $count }…
match-review-verdict = Round { $number }: { $why }
verdict-won-spike = Won with a spike
verdict-won-pace = Won on pace
verdict-won-efficiency = Won on attack
verdict-won-endurance = Won by staying in
verdict-lost-spike = Lost to a spike
verdict-lost-mistake = Lost to a mistake
verdict-lost-pace = Lost on pace
verdict-lost-efficiency = Lost on attack
verdict-lost-endurance = Lost on defence
grounds-spike = It was { $number } rows at once, just before the end.
grounds-mistake = It came at piece { $number }. { $why }
grounds-pace = Pieces a second: { $own } against { $other }.
grounds-efficiency = Attack a piece: { $own } against { $other }.
grounds-endurance = Attack did not decide it: { $own } a minute against { $other }.

## Insights

insights = Insights
    .help = How your play has moved, and three things to practise.
insights-empty = Play a game of 20 pieces or more, or import your own, and the coach will look at it here.
insights-games = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
insights-reviewed = { $number } of { $count } games reviewed
insights-recent = { $count ->
        [one] Last game
       *[other] Last { $count } games
    }
insights-earlier = Before that
insights-was = was { $value }
insights-bot = Bot { $number }
insights-next-level = Your next bot is level { $number }, which sends about { $other } rows a minute to your { $own }.
insights-gap-pace = Most of the gap is in pace.
insights-gap-attack = Most of the gap is in attack a piece.
insights-past-bots = You attack faster than every bot level.
insights-habit = Habit
    .help = Chart how often each of your habits shows.
unit-accuracy = Out of 100
unit-pace = Pieces a second
unit-attack = Rows
unit-habit = Times in 100 pieces
measure-accuracy = Accuracy
    .help = How near your moves come to the best that the coach can find.
measure-pace = Pace
    .help = How many pieces you place in a second.
measure-attack = Attack a piece
    .help = Quads, spins and combos raise it. Singles do not.
measure-slip = Slips
measure-hole = Holes
measure-well = Wells
measure-spin = T-spins
measure-perfect_clear = Perfect clears
measure-clear = Big clears
measure-combo = Combos
measure-digging = Digging
measure-survival = Staying low
measure-surface = A flat surface
measure-finesse = Finesse
measure-pause = Pauses
practise = Work on: { $habit }
practise-finesse = Opens the finesse drill.
practise-perfect-clears = Opens the perfect-clear drill.
practise-sprint = Starts a Sprint. Try to keep an even pace.
practise-position = Try again a position from your own games where it happened. Each time brings another.
practise-review = Opens the review of a game where it happened. Each time brings another.
