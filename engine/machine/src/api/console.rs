//! `console` and `print`.

use luau::{Call, Function, Native, Value};

use crate::binding::{Library, Result};
use crate::{Console, library};

const MOST_PRINTED: usize = 16 << 20;

pub const LIBRARY: Library = library! {
    /// Facts about this run. There is no clock: time is counted in ticks, 60 to the second.
    console {
        /// How many ticks came before this one.
        tick();
        /// Which of the manifest's `languages` to show, such as `"en"` or `"zh"`.
        language();
        /// The screen's width and height.
        size();
    }
};

fn tick(console: &mut Console) -> Result<u32> {
    Ok(console.state.tick)
}

fn language(console: &mut Console) -> Result<&str> {
    Ok(&console.language)
}

fn size(console: &mut Console) -> Result<(u32, u32)> {
    let [width, height] = console.cart.manifest.resolution;
    Ok((width.into(), height.into()))
}

pub fn print() -> Function<Console> {
    struct Print;
    impl Native<Console> for Print {
        fn call(console: &mut Console, call: &mut Call) -> Result<()> {
            let printed = &mut console.output.printed;
            let mut line = String::new();
            for index in 0..call.argument_count().max(1) {
                let text = if let Value::String(text) = call.argument(index) { text } else { &[] };
                if printed.len() + line.len() + text.len() >= MOST_PRINTED {
                    return Err(format!("print: one tick is limited to {} MiB of output", MOST_PRINTED >> 20));
                }
                line.extend([if index > 0 { "\t" } else { "" }, &String::from_utf8_lossy(text)]);
            }
            printed.extend([&cart::printable(&line.replace("\r\n", "\n")), "\n"]);
            Ok(())
        }
    }
    Function::of_strings::<Print>("print")
}
