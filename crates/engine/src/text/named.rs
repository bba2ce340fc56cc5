/// Declares an enum whose variants have names in files and on the command line.
/// Names are read in any letter case, and a wrong one lists the right ones.
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident {
            $($(#[$variant_meta:meta])* $variant:ident = $text:literal,)+
        }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $(#[$meta])*
        $vis enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $name {
            /// Every variant, in the order declared.
            pub const ALL: [Self; [$($text),+].len()] = [$(Self::$variant),+];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::text::BadValue;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let name = text.trim();
                Self::ALL
                    .into_iter()
                    .find(|variant| variant.name().eq_ignore_ascii_case(name))
                    .ok_or_else(|| $crate::text::BadValue::not_one_of(&[$($text),+], text))
            }
        }

        $crate::serde_as_text!($name);
    };
}
