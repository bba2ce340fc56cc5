## Title

tagline = Stack. Spin. Clear.
marathon = Marathon
    .help = Climb through the levels as the pieces fall faster.
sprint = Sprint
    .help = Clear 40 lines as fast as you can.
ultra = Ultra
    .help = Score all you can in two minutes.
options = Game options
    .help = Choose the rules, the size of the well and the starting level.
scores = High scores
    .help = Your ten best games of each kind.
settings = Settings
    .help = Handling, controls, look and sound.
help = How to play
    .help = The keys, and how scoring works.
quit = Quit
    .help = See you soon.
back = Back
    .help = { "" }
practice = Practice, not ranked
level-number = Level { $level }
hint-move = Move
hint-change = Change
hint-choose = Choose
hint-back = Back
hint-add = Add
hint-remove = Remove
hint-spell = Spell
hint-done = Done
hint-cancel = Cancel

## Game options

rules = Rules
    .help = Rules from your own file.
rules-modern = Modern
    .help = Today's competitive rules, with combos, half turns and no delays.
rules-2009 = 2009
    .help = The 2009 Guideline, with its own handling and a short wait between pieces.
rules-jumbo = Jumbo
    .help = The classic tutorial game: a huge well, random pieces and no kicks.
level = Starting level
    .help = Higher levels fall faster and score more.
width = Columns
    .help = The width of the well. Each size has its own high scores.
height = Rows
    .help = The height of the well. Each size has its own high scores.
goal = Marathon goal
    .help = What it takes to reach the next level.
goal-fixed = Fixed
    .help = Every level takes the same number of lines.
goal-variable = Variable
    .help = Each level takes more lines, but quads and spins count extra.
lock-down = Lock-down
    .help = When a landed piece locks.
lock-down-extended = Extended
    .help = Moving a landed piece buys more time, a limited number of times.
lock-down-infinite = Infinite
    .help = Moving a landed piece always buys more time.
lock-down-classic = Classic
    .help = Only getting lower buys a landed piece more time.
lock-down-step = Step
    .help = A landed piece locks when it would next have fallen.
previews = Previews
    .help = How many of the coming pieces you see.
starting-rows = Starting rows
    .help = Begin on top of some ragged rows.
standard-options = Reset to standard
    .help = Play these rules as they come, from level 1.

## Settings

handling = Handling
    .help = How fast the piece answers to held keys.
keyboard = Keyboard
    .help = Choose your own keys.
gamepad = Gamepad
    .help = Choose your own buttons. Pads and joysticks work as soon as they are plugged in.
look = Blocks and colours
    .help = Skins, palettes for colour blindness, the ghost and the grid.
screen = Screen and comfort
    .help = Effects, motion and size.
drop-files = Drop a TETR.IO .ttc file, or a Jstris or TETR.IO skin, on this window to bring it in.
mouse-play = Mouse play
    .help = Point at a place in the well and click to drop there. The wheel turns; right click holds.
preset = Preset
    .help = A starting point. Faster settings take practice, but let you place pieces sooner.
preset-relaxed = Relaxed
preset-standard = Standard
preset-quick = Quick
preset-fast = Fast
preset-expert = Expert
preset-own = Your own
test = Try it
    .help = Play the board beside this menu. The mouse can still change the settings.
stop-testing = Stop trying
    .help = Your keys are playing the board.
soft-drop-first = Soft drop first
    .help = While you hold soft drop, a sliding piece falls into a gap rather than crossing it.
standard-controls = Reset to standard
    .help = Bring back the controls that the game came with.
press-key = Press a key
press-button = Press a button
conflict = { $key } is also bound to { $other }.
skin = Skin
    .help = The picture that blocks are drawn from.
skin-bevel = Bevel
skin-flat = Flat
skin-neon = Neon
palette = Palette
    .help = The colours of the pieces.
palette-standard = Standard
palette-red-green = Red-green safe
    .help = For protanopia and deuteranopia.
palette-blue-yellow = Blue-yellow safe
    .help = For tritanopia.
patterns = Patterns
    .help = A different mark on each kind of piece.
ghost = Ghost
    .help = How strongly the landing place shows.
grid = Grid
    .help = How strongly the well's grid shows.
effect-strength = Effects
    .help = Trails, flashes and sparks. Nothing ever flashes more than three times a second.
reduced-motion = Reduced motion
    .help = Nothing shakes, slides or flies.
scale = Interface scale
    .help = The size of everything, relative to the window.
vsync = Vertical sync
    .help = Off shows each key a little sooner, but the picture may tear.
imported-config = Your TETR.IO handling and keys are now in use.
imported-skipped = These controls mean nothing here and were left out: { $keys }
imported-skin = The skin { $name } is now in use.
music = Music
    .help = How loud the music is.
effects = Sound effects
    .help = How loud the moves and clears are.
countdown = Countdown
    .help = The wait before a game starts or goes on after a pause.
key-hints = Keys beside the well
    .help = A reminder of the keys while you play.
key-hints-first-games = First games
key-hints-always = Always
key-hints-never = Never
fullscreen = Full screen
    .help = Fill the screen with the game.
das = Delay (DAS)
    .help = How long you hold left or right before the piece starts to slide.
arr = Repeat (ARR)
    .help = The time for each column of a slide. At 0 the piece goes straight to the wall.
dcd = Cut delay (DCD)
    .help = How long a slide pauses after a turn or a new piece.
sdf = Soft drop (SDF)
    .help = How much faster the piece falls while you hold soft drop.
das-cancel = DAS cancel
    .help = A held direction starts its delay again after you tap the other one.
hard-drop-guard = Hard-drop guard
    .help = Ignore a hard drop that comes just after a piece has locked by itself.
irs = Early turn (IRS)
    .help = Turn a piece as it appears, if the key is held or was tapped during the wait.
ihs = Early hold (IHS)
    .help = Hold a piece as it appears, if the key is held or was tapped during the wait.
irs-off = Off
irs-hold = Key held
irs-tap = Key tapped
ihs-off = { irs-off }
ihs-hold = { irs-hold }
ihs-tap = { irs-tap }
handling-fixed = The { $rules } rules bring their own handling, which overrides yours.
on = On
off = Off
instant = Instant
milliseconds = { $count } ms
seconds = { $count } s
percent = { $count } %
times = { $count }×
thousands-separator = ,

## Playing

hold = Hold
next = Next
stat-score = Score
stat-level = Level
stat-lines = Lines
stat-lines-left = Lines left
stat-goal = To next level
stat-goal-last = To finish
stat-time = Time
stat-time-left = Time left
stat-pieces = Pieces
stat-pace = Pieces a second
stat-quads = Quads
stat-spins = T-spins
stat-combo = Best combo
go = Go
clear-lines =
    { $lines ->
        [1] Single
        [2] Double
        [3] Triple
        [4] Quad
       *[other] { $lines } lines
    }
clear-spin = T-spin
clear-mini = Mini T-spin
clear-back-to-back = Back-to-back
clear-combo = Combo { $count }
clear-perfect = Perfect clear
points = +{ $points }

## Pause and results

paused = Paused
resume = Resume
    .help = { "" }
retry = Retry
    .help = { "" }
again = Play again
    .help = { "" }
leave = Main menu
    .help = { "" }
name = Name
    .help = The game is already saved. Choose this to change the name on it.
name-editing = Type a name, then press Enter.
finished = Finished
time-up = Time's up
game-over = Game over
over-block_out = There was no room for the next piece.
over-lock_out = A piece locked above the well.
over-top_out = Garbage pushed the stack through the roof.
new-best = New best
place = Number { $place }
unranked-practice = Games with a chosen seed, queue or board are not ranked.
unranked-sprint = Only finished sprints are ranked.

## High scores

scores-mode = Mode
    .help = { "" }
scores-table = Table
    .help = Each goal, rule set, size and starting level has its own table.
scores-position = { $number } of { $count }
scores-empty = No scores here yet.
column-name = Name
column-date = Date
table-goal-variable = Variable goal
table-lock = { $lock } lock
table-previews = { $count ->
        [1] 1 preview
       *[other] { $count } previews
    }
table-rows = { $count ->
        [1] 1 starting row
       *[other] { $count } starting rows
    }
table-handling = Own handling
table-file = Version { $version }

## Help

topic = Topic
    .help = { "" }
topic-keys = Keys
topic-scoring = Scoring
lesson = Example
    .help = Points are shown for the Modern rules at level 1. The level multiplies them.
help-intro = Move and turn the falling pieces to fill whole rows. Full rows clear; if the stack reaches the top, the game is over.
help-drops = Soft drop pays { $soft } a row, hard drop { $hard }.
lesson-single = Single
    .help = Fill a row from wall to wall and it clears.
lesson-double = Double
    .help = Two rows at once are worth three singles.
lesson-triple = Triple
    .help = Three rows at once are worth five singles.
lesson-quad = Quad
    .help = Leave one column open, and clear four rows with the long piece.
lesson-mini = Mini T-spin single
    .help = Turn a T into a shallow corner as its last move.
lesson-spin-single = T-spin single
    .help = Turn a T into a slot with three of its four corners filled.
lesson-spin-double = T-spin double
    .help = Lower a T beside the overhang, then turn it underneath.
lesson-spin-triple = T-spin triple
    .help = Slide a T under a roof, and the turn kicks it two rows down.
lesson-back-to-back = Back-to-back quad
    .help = A quad or T-spin pays half as much again if the last clear was one too.
lesson-combo = Third single in a row
    .help = Clear with piece after piece, and each clear pays 50 more than the last.
lesson-perfect = Perfect clear double
    .help = Leave the well empty for a large bonus.

## Keys

purpose-left = Move left
purpose-right = Move right
purpose-soft = Soft drop
purpose-hard = Hard drop
purpose-cw = Turn right
purpose-ccw = Turn left
purpose-flip = Half turn
purpose-hold = Hold
purpose-pause = Pause
purpose-retry = Retry
purpose-fullscreen = Full screen
key-ArrowLeft = ←
key-ArrowRight = →
key-ArrowUp = ↑
key-ArrowDown = ↓
key-Space = Space
key-Enter = Enter
key-Escape = Esc
key-Shift = Shift
key-Control = Ctrl
key-Alt = Alt
key-Meta = Meta
key-left = Left { $key }
key-right = Right { $key }
key-numpad = Num { $key }
pad-south = A
pad-east = B
pad-west = X
pad-north = Y
pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-select = Select
pad-start = Start
pad-up = ↑
pad-down = ↓
pad-left = ←
pad-right = →
pad-stick-up = Stick ↑
pad-stick-down = Stick ↓
pad-stick-left = Stick ←
pad-stick-right = Stick →
pad-stick-press = L3
pad-right-stick-up = R stick ↑
pad-right-stick-down = R stick ↓
pad-right-stick-left = R stick ←
pad-right-stick-right = R stick →
pad-right-stick-press = R3
pad-other = Button { $number }

## Problems

problem-sound = Playing without sound: { $cause }.
problem-settings-read = Your settings were left untouched and the defaults are in use. { $cause }
problem-settings-save = Your settings could not be saved. { $cause }
problem-rules = A rule file was skipped. { $cause }
problem-history = High scores cannot be read. { $cause }
problem-game-save = This game could not be saved yet. { $cause }
problem-options = These options cannot be played: { $cause }.
problem-sound-file = A sound file was skipped. { $cause }
problem-pads = A gamepad cannot be used. { $cause }
problem-key-releases = This terminal does not report key releases, so held keys repeat at its rate, not with your handling. Terminals such as kitty, foot and Alacritty do report them.
problem-skin = The skin cannot be used. { $cause }
problem-open = That file cannot be opened. { $cause }
