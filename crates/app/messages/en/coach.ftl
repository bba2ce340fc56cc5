## The review

review = Review
    .help = The coach shows the moments that mattered, and a better move for each.
review-subtitle = { $mode } · { $rules } · { $count ->
        [one] 1 piece
       *[other] { $count } pieces
    }
review-progress = Looking at piece { $number } of { $count }…
review-chart = Position
review-piece = Piece { $number }
review-clean = No mistakes worth a word.
review-empty = No piece was placed, so there is nothing to review.
review-unjudged = { $count ->
        [one] One piece was
       *[other] { $count } pieces were
    } beyond the search, and not judged.
review-habit = What cost most: { $habit }, { $count ->
        [one] once
        [2] twice
       *[other] { $count } times
    }.
review-accuracy = Accuracy { $number }
review-pauses = { $count ->
        [one] One pause
       *[other] { $count ->
            [2] Two
            [3] Three
           *[other] { $count }
        } pauses
    } cost { $lost } of the { $all } seconds.
review-no-spins = No T-spin, though there were chances. Here are { small-number }.
    .help = A T-spin double is worth as much as a quad, for half the rows.
review-no-spins-attack = { $attack } attack a piece and no T-spin, though there were chances. Here are { small-number }.
review-played = Played
review-better = Better
review-better-hold = Better, with hold
review-meant = Probably meant
review-then = Then, move { $number }
review-kept = { $count ->
        [one] One of these is
       *[other] { $count } of these are
    } kept in Practice, under Puzzles.
moment = Moment
    .help = The costliest moves, in the order that they were played.
continuation = Follow-up
    .help = Step through how the better move would go on.
play-out = Play both
    .help = Watch what followed, beside the better line.
try-again = Try again
    .help = Play this position yourself, and the coach judges your move.
drill-this = Practise it
    .help = Place this piece in the finesse drill.
keep-puzzles = Keep as puzzles
    .help = The worst of these come back in Practice until you have solved them.
give-up-and-review = Give up and review
    .help = End this game, and see what the coach makes of it.
review-player = Player

habit-slip = slips of the finger
    .help = Check the ghost before each drop, or try slower handling.
habit-hole = covering holes
    .help = When a piece has no clean place, hold it.
habit-well = blocked and extra wells
    .help = Keep one well, and keep it open.
habit-spin = wasted T-spins
    .help = When there is a slot, build away from it and save the T.
habit-perfect_clear = missed perfect clears
    .help = When the stack is low and flat, count the previews.
habit-clear = small clears in place of big ones
    .help = Quads and spins in a row pay far more than singles.
habit-combo = dropped combos
    .help = In a combo, check the next piece and the hold before each drop.
habit-digging = burying holes
    .help = Keep the column above the next hole free.
habit-survival = staying high
    .help = Near the top, take any line at all.
habit-surface = a rough surface
    .help = Keep steps of one row, so that every piece has a place.
habit-pause = pauses
    .help = Read the next piece while this one falls. A fair move now beats a perfect one later.
habit-finesse = extra keys
    .help = The finesse drill in Practice teaches the shortest way to each place.

## Why a move was a mistake. Each reason finishes a sentence about the piece.

small-number = { $number ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $number }
    }
row-count = { $number ->
        [one] one row
       *[other] { small-number } rows
    }
why = The { $piece } { $reason }.
why-slip-column = The { $piece } slips one column from a good move, and { $reason }.
why-slip-turn = The { $piece } is one turn from a good move, and { $reason }.
why-tops-out = ends the game, though there was a way to stay in
why-perfect-clear = misses a perfect clear in { small-number }
why-blocks-well = blocks a well { row-count } deep
why-fills-slot = fills the T-spin slot with { t-distance }
why-spoils-slot = spoils the T-spin slot with { t-distance }
t-distance = { $number ->
        [0] a T at hand
        [one] a T coming next
       *[other] a T { small-number } pieces away
    }
why-covers-hole = covers a hole that takes { row-count } to reopen
why-overhang = leaves { $number ->
        [one] a gap
       *[other] { small-number } cells
    } under an overhang, out of reach of a straight drop
why-misses-clear = { $number ->
        [one] passes up { $clear } that was ready
       *[other] misses { $clear } in { small-number }
    }
big-quad = a quad
big-spin-single = a T-spin single
big-spin-double = a T-spin double
big-spin-triple = a T-spin triple
big-perfect = a perfect clear
why-lets-garbage-in = lets in { row-count } of garbage that a clear would have held back
why-forgets-spin = lands in the right place but is not spun in, so its clear does not count for back-to-back
why-takes-late = puts off { $clear } that was ready until { $count ->
        [one] the next piece
       *[other] { $count } pieces later
    }, and lets in { row-count } of garbage meanwhile
why-fears-garbage = makes a small clear, though there was room to take { row-count } of garbage and keep building
why-misses-dig = passes up { row-count } of garbage that could have been cleared
why-buries-hole = piles onto the highest hole, which now takes { row-count } to reopen
why-breaks-chain = ends the back-to-back chain with a plain clear of { row-count }
why-drops-combo = ends a combo of { $count } clears, which could have gone on for { small-number } more
why-too-high = { $number ->
        [0] takes the stack to the very top
       *[other] leaves only { row-count } above the stack
    }
why-makes-well = makes another well that only an I can fill, so there are now { small-number }
why-no-place = leaves no clean place for the { $letter } that comes next
why-rough = leaves a jagged surface, with a step of { row-count }
why-finesse = The { $piece } took { $used } { $used ->
        [one] key
       *[other] keys
    }, where { $number ->
        [0] a drop alone would do.
       *[other] { $number } would do: { $keys }.
    }
why-pause = The { $piece } took { $time } seconds, against a usual { $usual }.
why-pause-attacked = With garbage waiting, the { $piece } took { $time } seconds, against a usual { $usual }.
why-highlight = Well played: the { $piece } makes { $clear }.
gain-perfect-clear = { $number ->
        [one] The better move is a perfect clear.
       *[other] The better move leads to a perfect clear in { small-number }.
    }
gain-clear = { $number ->
        [one] The better move is { $clear }.
       *[other] The better move leads to { $clear } in { small-number }.
    }
gain-lines = The better move clears { row-count }.
gain-clean = { $number ->
        [one] The better move covers nothing.
       *[other] The better line places { small-number } pieces and covers nothing.
    }
keys-for = Keys for the { $piece }: { $keys }.
step-tap-left = tap left
step-tap-right = tap right
step-slide-left = hold left
step-slide-right = hold right
step-cw = turn right
step-ccw = turn left
step-flip = half turn
step-hard = drop
step-soft = soft drop
step-down = soft drop part of the way
list-separator = ,{" "}

## Hints

purpose-coach = Hint or review
hint = Hint
    .help = Shows the coach's move, or a perfect clear if there is one in view.
hint-hold = Hold first.
hint-perfect-clear = A perfect clear in { small-number }.
hint-none = The coach sees no move that could still be made.

## Practice

welcome = New to falling blocks?
take-lesson = Take the first lesson
    .help = Five minutes, from your first drop to your first T-spin.
skip-lesson = I have played before
    .help = The lesson waits in Practice, should you want it.
drills = Practice
    .help = A first lesson, puzzles from your own games, finesse, perfect clears and openers.
first-lesson = First lesson
    .help = Five minutes, from your first drop to your first T-spin.
puzzles = Puzzles
puzzles-counted = Puzzles ({ $count })
puzzles-due = { $count ->
        [one] One of your own mistakes is
       *[other] { $count } of your own mistakes are
    } waiting to be put right.
puzzles-later = None is due. The next comes back in { $unit ->
        [days] { $count ->
            [one] a day
           *[other] { $count } days
        }
        [hours] { $count ->
            [one] an hour
           *[other] { $count } hours
        }
       *[minutes] { $count ->
            [one] a minute
           *[other] { $count } minutes
        }
    }.
puzzles-none = Review a game, and its worst mistakes come here as puzzles.
finesse-drill = Finesse
    .help = Reach each outline with the fewest keys. Your weakest come up most often.
clearing-drill = Perfect clears
    .help = Clear the whole board. Every deal has a solution.
opener-drill = Openers
    .help = Build well-known openings from the bag that you are dealt.
hint-menu = Menu
drill-again = Start again
drill-show = Show me
    .help = Draws the answer on the board.
drill-back = Take back
drill-leave = Leave
new-deal = New deal
stat-solved = Solved
stat-streak = Streak
stat-step = Step
stat-stage = Stage
stat-weak = Weak spots
stat-clean = Clean
stat-built = Built
stat-due = Due
stat-to-place = To place
stat-piece = Piece

aim-attack = Find a move that attacks, and keeps you safe.
aim-score = Find the move that leads to the most points.
aim-sprint = Find a clean, quick move.
aim-dig = Find the move that digs with the fewest pieces.
retry-goal = The clock waits until you start.
retry-judging = Let me see…
retry-best = As good as any. Well played.
retry-good = A good move.
retry-weak = No plain fault, but there is a much stronger move.
retry-unknown = The coach cannot judge this move.
next-puzzle = Next puzzle
puzzle-returns = It comes back in { $days ->
        [0] ten minutes
        [one] a day
       *[other] { $days } days
    }.
puzzle-solved = Solved for good.

finesse-goal = Bring the piece to the outline with the fewest keys, and drop it. Holding a key to the wall counts as one.
finesse-clean = Clean.
finesse-fault = That took { $used }, and { $fewest } would do. Once more:
finesse-missed = That was not the place. Once more:
finesse-shown = The shortest way:
finesse-skip = Skip

clearing-goal = Clear every block with these pieces, using hold as you like: { $pieces }
clearing-length = Pieces
    .help = How many pieces are left to you. Ten is the whole clear from an empty board.
clearing-lost = No perfect clear is possible any more.
clearing-done = Perfect clear!

opener = Opener
    .help = Those that this deal can build.
opener-mirrored = { $name }, mirrored
opener-offers = This deal builds: { $names }.
opener-own = Fill the outlines, in any order that works.
opener-same = Deal for this one
    .help = Finds another deal that can build this opener.
opener-rare = No deal that builds it turned up. Try once more.
opener-astray = That is not one of the outlines.
opener-no-spin = The right place, but it has to be spun in: turn it as the last move.
opener-stuck = The right place, but too soon: the rest could not follow. Try hold.
opener-done = Built!
opener-tki = TKI
    .help = A T-spin double from the first bag, over a flat I.
opener-dt-cannon = DT cannon
    .help = Two bags make a T-spin double that uncovers a triple.
opener-pco = Perfect-clear opener
    .help = A box and a wedge, finished as a perfect clear of four rows.
opener-mko = MKO
    .help = A cup that the next S or Z roofs for a T-spin double.
opener-albatross = Albatross
    .help = A T-spin double above the floor, then a triple.
opener-hachispin = Hachispin
    .help = A T-spin single that sets up a triple.
opener-pelican = Pelican
    .help = A relative of Albatross: a T-spin double, then a triple.
opener-bt-cannon = BT cannon
    .help = A T-spin double, then a triple one column along.
opener-mr-t-spin = Mr. T-Spin's STD
    .help = A T-spin single, then a triple that leaves the roof of a double.
problem-opener = An opener was left out. { $cause }
problem-notebook = Your practice could not be saved. { $cause }

## The first lesson

first-drop = Drop
    .help = Pieces come from the top, and you choose where they go. Drop this one into the outline.
first-left = Move left
    .help = Move the piece until its shadow is in the outline, then drop it.
first-right = Move right
    .help = Keep the key down, and the piece slides all the way to the wall.
first-turn = Turn
    .help = Turn the piece once, so that it fits the gap.
first-turn-back = Turn the other way
    .help = Pieces turn both ways. Turn this one left, and move it over the outline.
first-line = Clear a line
    .help = A full row vanishes. That is how you make room, and how you score.
first-stack = Plan ahead
    .help = Next shows the pieces to come. Fill both rows with these three.
first-slide = Slide under
    .help = Soft drop lowers a piece without locking it. Lower this one all the way, then slide it under the roof.
first-hold = Hold
    .help = This piece does not fit. Hold puts it by for later, and gives you the next.
first-quad = A quad
    .help = Four rows at once score the most. Stand the I upright, and drop it down the well.
first-spin = Your first T-spin
    .help = This T cannot drop into the slot, but it can turn into it. Turn right, soft drop all the way, turn right again, and drop.
first-right-answer = That's it!
first-wrong-answer = Not quite. Have another go.
first-over = Well done
first-done = You know all that you need. In a real game the pieces fall by themselves, slowly at first.
first-play = Play Marathon
first-skip = Skip this step
