//! How a game declares the words that rules may use of it. The checker, the editor and the reference all read this.

use crate::{Host, Type, Value};

/// What a game calls things.
#[derive(Debug)]
pub struct Dialect {
    /// What a piece is, besides a `piece`.
    pub noun: &'static str,
    /// A [`Member`](crate::Member) names one by its index.
    pub lists: &'static [List],
    /// The times at which a piece can act, each with a sentence. An action is `instead of` one, or `during` it.
    pub openings: &'static [(&'static str, &'static str)],
    /// Whether both sides act in each phase. If not, a phase belongs to one side's go.
    pub shares_phases: bool,
}

/// Words that are all of one kind.
#[derive(Debug)]
pub enum List {
    Fixed {
        noun: &'static str,
        words: &'static [&'static str],
    },
    /// The rows of a table of the rules in force.
    Table {
        noun: &'static str,
        key: &'static str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Can be read.
    Value,
    /// Can be read, and depends on where pieces stand.
    Measure,
    /// Can be read and set.
    Store,
    /// Can be read and changed.
    Quantity,
    /// A quantity that is yes or no, and has a reason when it is no.
    Permission,
    /// Is done at once.
    Verb,
    /// Can be done, come before, follow or be replaced. It may need dice and decisions.
    Step,
    /// Can be followed.
    Moment,
    /// A moment at which a die has fallen, and can be changed.
    Die,
    /// Is declared only so that it can be refused in plain words.
    Secret,
}

#[derive(Clone, Copy, Debug)]
pub struct Sign {
    pub name: &'static str,
    pub role: Role,
    /// Each with its type, and whether it may be left out.
    pub takes: &'static [(&'static str, Type, bool)],
    pub gives: Option<Type>,
    pub text: &'static str,
}

type Read<H> = fn(&H, &<H as Host>::Public, &[Value]) -> Option<Value>;
type Act<H> = fn(&H, &mut <H as Host>::Public, &[Value], &mut Vec<<H as engine::Game>::Event>) -> Option<()>;

/// Each function gives `None`, and does nothing, if it is given nobody.
pub struct Word<H: Host> {
    pub sign: Sign,
    pub read: Option<Read<H>>,
    /// For a store, the new value comes last.
    pub act: Option<Act<H>>,
}

/// Declares a game's words as `WORDS`, and a function for each that its rules must call.
///
/// | Role | Written as | Its function |
/// |---|---|---|
/// | `value`, `measure` | `name(…) -> T => read;` | |
/// | `store` | `name(…) -> T => read, set new => write;` | |
/// | `quantity` | `name(…) -> T => read;` | `name(game, state, …, usual) -> T` |
/// | `permission` | `name(…) => read;` | `name(game, state, …, usual) -> Result<(), Refusal>` |
/// | `verb` | `name(…) => act;` | |
/// | `step` | `name(…) => as_usual;` | `name(game, state, …) -> bool`: whether rules have taken it over |
/// | `moment` | `name(…);` | `name(game, state, …)` |
/// | `die` | `name(…);` | `name(…)`, for [`Host::die`] |
/// | `secret` | `name(…);` | |
///
/// A read sees `board` as [`Host::Board`], and an act as [`Host::BoardMut`].
#[macro_export]
macro_rules! vocabulary {
    ($host:ty, $board:ident; $(
        $(#[doc = $doc:literal])+
        $role:ident $name:ident($($given:ident: $type:ty),*) $(-> $gives:ty)?
            $(=> $body:expr $(, set $new:ident => $set:expr)?)?;
    )*) => {
        #[allow(non_camel_case_types, dead_code)]
        enum Index { $($name),* }

        const _: () = assert!([$(Index::$name),*].len() <= u128::BITS as usize, "`Program::waits_on` has a bit for each word");

        pub static WORDS: &[$crate::Word<$host>] = &[$($crate::vocabulary!(
            @word $role $host, $board, ($($given: $type),*), [$($gives)?], [$($body $(, $new, $set)?)?],
            stringify!($name), concat!($($doc),+)
        )),*];

        $($crate::vocabulary!(@hook $role $host, $name, ($($given: $type),*), [$($gives)?]);)*
    };

    (@word value $($rest:tt)*) => { $crate::vocabulary!(@readable Value $($rest)*) };
    (@word measure $($rest:tt)*) => { $crate::vocabulary!(@readable Measure $($rest)*) };
    (@word store $($rest:tt)*) => { $crate::vocabulary!(@readable Store $($rest)*) };
    (@word quantity $($rest:tt)*) => { $crate::vocabulary!(@readable Quantity $($rest)*) };
    (@word permission $host:ty, $board:ident, $given:tt, [], $($rest:tt)*) => {
        $crate::vocabulary!(@readable Permission $host, $board, $given, [bool], $($rest)*)
    };
    (@word verb $($rest:tt)*) => { $crate::vocabulary!(@doable Verb $($rest)*) };
    (@word step $($rest:tt)*) => { $crate::vocabulary!(@doable Step $($rest)*) };
    (@word moment $($rest:tt)*) => { $crate::vocabulary!(@doable Moment $($rest)*) };
    (@word die $($rest:tt)*) => { $crate::vocabulary!(@doable Die $($rest)*) };
    (@word secret $($rest:tt)*) => { $crate::vocabulary!(@doable Secret $($rest)*) };

    (@readable $role:ident $host:ty, $board:ident, ($($given:ident: $type:ty),*), [$gives:ty],
        [$body:expr $(, $new:ident, $set:expr)?], $name:expr, $text:expr) => {
        $crate::Word {
            sign: $crate::vocabulary!(@sign $role, ($($given: $type),*), Some(<$gives as $crate::Typed>::TYPE), $name, $text),
            read: Some(|game, state, given| {
                #[allow(unused_variables)]
                let $board = <$host as $crate::Host>::board(game, state);
                $crate::vocabulary!(@bind given, ($($given: $type),*));
                Some(<$gives as $crate::Typed>::value($body))
            }),
            act: $crate::vocabulary!(@set $host, $board, ($($given: $type),*), $gives $(, $new, $set)?),
        }
    };
    (@doable $role:ident $host:ty, $board:ident, $given:tt, [], [$($body:expr)?], $name:expr, $text:expr) => {
        $crate::Word {
            sign: $crate::vocabulary!(@sign $role, $given, None, $name, $text),
            read: None,
            act: $crate::vocabulary!(@act $host, $board, $given $(, $body)?),
        }
    };
    (@sign $role:ident, ($($given:ident: $type:ty),*), $gives:expr, $name:expr, $text:expr) => {
        $crate::Sign {
            name: $name,
            role: $crate::Role::$role,
            takes: &[$((stringify!($given), <$type as $crate::Typed>::TYPE, <$type as $crate::Typed>::IS_OPTIONAL)),*],
            gives: $gives,
            text: $text.trim_ascii(),
        }
    };
    (@set $host:ty, $board:ident, $given:tt, $gives:ty) => { None };
    (@set $host:ty, $board:ident, ($($given:ident: $type:ty),*), $gives:ty, $new:ident, $set:expr) => {
        $crate::vocabulary!(@act $host, $board, ($($given: $type,)* $new: $gives), $set)
    };
    (@act $host:ty, $board:ident, $given:tt) => { None };
    (@act $host:ty, $board:ident, $given:tt, $body:expr) => {
        Some(|game, state, given, events| {
            #[allow(unused_mut, unused_variables)]
            let mut $board = <$host as $crate::Host>::board_mut(game, state, events);
            $crate::vocabulary!(@bind given, $given);
            $body;
            Some(())
        })
    };
    (@bind $values:ident, ($($given:ident: $type:ty),*)) => {
        #[allow(unused_mut, unused_variables)]
        let mut values = $values.iter().copied();
        $(#[allow(unused_variables)] let $given = <$type as $crate::Typed>::of(values.next()?)?;)*
    };

    (@hook quantity $host:ty, $name:ident, $given:tt, [$gives:ty]) => {
        $crate::vocabulary!(@gate quantity $host, $name, [], $given, [usual: $gives], $gives, usual);
    };
    // The usual refusal is not handed over, so that the game need not build it unless it is wanted.
    (@hook permission $host:ty, $name:ident, ($($given:ident: $type:ty),*), []) => {
        #[inline(always)]
        pub fn $name(
            game: &$host,
            state: &<$host as $crate::Host>::Public,
            $($given: $type,)*
            usual: $crate::hooks::Leave<$host>,
        ) -> $crate::hooks::Leave<$host> {
            $crate::vocabulary!(@gate permission $host, $name, [], ($($given: $type),*), [usual: bool], Option<$crate::hooks::Leave<$host>>, None);
            $name(game, state, $($given,)* usual.is_ok()).unwrap_or(usual)
        }
    };
    (@hook step $host:ty, $name:ident, $given:tt, []) => {
        $crate::vocabulary!(@gate #[must_use] step $host, $name, [mut], $given, [], bool, false);
    };
    (@hook moment $host:ty, $name:ident, $given:tt, []) => {
        $crate::vocabulary!(@gate moment $host, $name, [mut], $given, [], (), ());
    };
    // A word that no rule waits on costs the game the test of one bit, and all else is out of its way.
    (@gate $(#[$mark:meta])? $hook:ident $host:ty, $name:ident, [$($mut:tt)?], ($($given:ident: $type:ty),*),
        [$($usual:ident: $of:ty)?], $gives:ty, $otherwise:expr) => {
        #[inline(always)]
        $(#[$mark])?
        pub fn $name(game: &$host, state: &$($mut)? <$host as $crate::Host>::Public, $($given: $type,)* $($usual: $of)?) -> $gives {
            #[cold]
            #[inline(never)]
            fn hooked(game: &$host, state: &$($mut)? <$host as $crate::Host>::Public, $($given: $type,)* $($usual: $of)?) -> $gives {
                $crate::hooks::$hook(game, state, Index::$name as u8, &[$($crate::Typed::value($given)),*], $($usual)?)
            }
            match $crate::Host::program(game).waits_on(Index::$name as u8) {
                true => hooked(game, state, $($given,)* $($usual)?),
                false => $otherwise,
            }
        }
    };
    (@hook die $host:ty, $name:ident, ($($given:ident: $type:ty),*), []) => {
        pub fn $name($($given: $type),*) -> $crate::hooks::DieDue {
            $crate::hooks::DieDue::new(Index::$name as u8, &[$($crate::Typed::value($given)),*])
        }
    };
    (@hook $other:ident $($rest:tt)*) => {};
}
