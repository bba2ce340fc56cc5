//! Which vector instructions to use. Every choice gives the same results.

use fearless_simd::Level;
use minofall_engine::named_enum;

named_enum! {
    /// Which SIMD instructions the generator uses.
    #[derive(Default)]
    pub enum Vectors {
        /// The widest that this processor has.
        #[default]
        Best = "best",
        Avx2 = "avx2",
        /// Those that every processor of this architecture has.
        Baseline = "baseline",
    }
}

impl Vectors {
    /// Uses these vector instructions. Returns `None` if this processor lacks them.
    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Best => Some(Level::new()),
            Self::Baseline => Some(Level::baseline()),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
            Self::Avx2 => None,
        }
    }
}
