//! The families of rules that a rule file chooses among by name.

use crate::named_enum;

named_enum! {
    /// How the next piece is chosen.
    pub enum Randomizer {
        /// One of each piece, shuffled, again and again.
        Bag = "bag",
        Memoryless = "memoryless",
        /// Draws once more, with a bias, when the first draw repeats the last piece.
        Reroll = "reroll",
        /// Draws a few times over in search of a piece that has not come lately.
        History = "history",
    }
}

named_enum! {
    /// Where a new piece appears.
    pub enum SpawnPosition {
        /// The piece's lowest blocks are just above the visible rows.
        Above = "above",
        /// Its highest blocks are on the top visible row.
        Inside = "inside",
    }
}

named_enum! {
    /// What a piece turns around.
    pub enum Pivot {
        /// The piece turns with its box.
        Box = "box",
        /// It is then pushed to the top left of the box.
        TopLeft = "top-left",
    }
}

named_enum! {
    /// What gives a resting piece more time before it locks.
    pub enum LockDown {
        /// Moves restart the timer, a limited number of times.
        Extended = "extended",
        Infinite = "infinite",
        /// Only getting lower restarts the timer.
        Classic = "classic",
        /// No timer: the piece locks when gravity next fails to move it.
        Step = "step",
    }
}

named_enum! {
    /// Which locks above the visible rows end the game.
    pub enum LockOut {
        Never = "never",
        WhollyAbove = "wholly-above",
        PartlyAbove = "partly-above",
    }
}

named_enum! {
    /// What a player must do to reach the next level.
    pub enum LevelGoal {
        Fixed = "fixed",
        Variable = "variable",
        /// Every piece and every line is a level, but only a line leaves a stage.
        Pieces = "pieces",
    }
}

named_enum! {
    /// Which locks count as spins.
    pub enum SpinRule {
        None = "none",
        TCorners = "t-corners",
        /// As `TCorners`, and any other piece that is turned to where it cannot move scores a mini.
        AllMini = "all-mini",
        /// As `AllMini`, and a T that cannot move scores a mini even if it fails the corner test.
        AllMiniPlus = "all-mini+",
        /// As `AllMini`, but the other pieces score full spins.
        All = "all",
    }
}

named_enum! {
    /// Which turn by the fifth kick test makes a mini T-spin a full one.
    pub enum Promotion {
        Never = "never",
        LastTurn = "last-turn",
        AnyTurn = "any-turn",
    }
}

named_enum! {
    /// How points are worked out.
    #[derive(Default)]
    pub enum Formula {
        /// The tables, times the stage.
        #[default]
        Tables = "tables",
        /// The same, but a clear that raises the level is already paid at the new rate.
        TablesAfterRise = "tables-after-rise",
        /// Adds a product of level, soft drop, lines and combo to what the tables give.
        Product = "product",
    }
}

named_enum! {
    /// How a held left or right key builds up to its repeats, frame by frame.
    pub enum ShiftStyle {
        /// The charge stands still between pieces and outlasts the key. A wall fills it.
        Stored = "stored",
        /// The charge grows during the entry delay, and is lost with the key.
        Held = "held",
    }
}

named_enum! {
    /// How soft drop behaves, frame by frame.
    pub enum SoftDropStyle {
        /// Needs a press for each piece, excludes shifting, and locks when a step fails.
        Exclusive = "exclusive",
        /// Acts whenever its key is down, and locks on contact.
        Locking = "locking",
    }
}
