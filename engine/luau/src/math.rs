//! One implementation of the functions that differ between systems' C libraries.
//!
//! Luau is linked into this program, so these definitions are the ones that its interpreter, native code and
//! constant folding all call, `^` included.

macro_rules! replace {
    ($($name:ident($($argument:ident),*);)*) => {
        $(
            // SAFETY: each has the signature and the meaning of the C function that it replaces.
            #[unsafe(no_mangle)]
            extern "C" fn $name($($argument: f64),*) -> f64 {
                libm::$name($($argument),*)
            }
        )*

        /// Makes the linker take these before it looks in the C library.
        pub fn link() {
            std::hint::black_box([$($name as *const ()),*]);
        }
    };
}

replace! {
    sin(x); cos(x); tan(x);
    asin(x); acos(x); atan(x); atan2(y, x);
    sinh(x); cosh(x); tanh(x);
    exp(x); log(x); log2(x); log10(x); pow(x, y);
}
