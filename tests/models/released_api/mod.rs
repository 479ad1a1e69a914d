//! The public API of each release. Removing or changing any of it fails to compile, so lines are
//! only ever added here. Functions whose names start with `_` need only compile, and are never called.

/// Each type on the right has all the traits on the left.
macro_rules! implemented {
    ($([$($bounds:tt)+] for $($kind:ty),+;)+) => {$(
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$kind>();)+
        };
    )+};
}

/// A user can cast a variant to an integer, so new variants go last.
macro_rules! numbered {
    ($($kind:ident: $($variant:ident),+;)+) => {$(
        for (position, variant) in [$($kind::$variant),+].into_iter().enumerate() {
            assert_eq!(variant as usize, position, "{variant:?}");
        }
    )+};
}

mod v0_1;
mod v0_2;
