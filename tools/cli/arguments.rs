//! The command line.

use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum, value_parser};
use timeline::net::MOST_DELAY;

const EXAMPLES: &str = "\
Examples:
  cartwheel                          open the launcher
  cartwheel sky-lancer               play a cart from the library
  cartwheel new my-game              start a game of your own
  cartwheel my-game                  play a folder, and see each edit as you save it
  cartwheel pack my-game -o my.cart  pack it for others
  cartwheel run my-game --headless --ticks 600 --screenshot last.png

CARTWHEEL_HOME replaces the folder that holds the library (carts/), the saves (saves/) and the settings.";

/// A GPU retro game console.
#[derive(Parser)]
#[command(name = "cartwheel", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    /// Print the licences of all that is in this program
    #[arg(long, exclusive = true)]
    pub licences: bool,
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub run: Run,
}

/// A game made with Cartwheel.
#[derive(Parser)]
#[command(name = "game", mut_arg("cart", |cart| cart.hide(true)))]
pub struct Exported {
    /// Print the licences of all that is in this program
    #[arg(long, exclusive = true)]
    pub licences: bool,
    #[command(flatten)]
    pub run: Run,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a cart
    #[command(mut_arg("cart", |cart| cart.required(true)))]
    #[command(
        after_help = "Examples:\n  cartwheel run sky-lancer --lang zh\n  cartwheel run my-game --headless --ticks 600 --input moves.txt --screenshot last.png"
    )]
    Run(Run),
    /// Play back a recording
    #[command(
        after_help = "Examples:\n  cartwheel replay best.replay\n  cartwheel replay best.replay --headless --wav sound.wav --gif clip.gif"
    )]
    Replay(Replay),
    /// Start an online game, and print the address and code that others join it with
    #[command(
        after_help = "Examples:\n  cartwheel host rooftop-rivals\n  cartwheel host my-game --players 4 --listen 0.0.0.0:5000"
    )]
    Host(Host),
    /// Join an online game
    #[command(after_help = "Examples:\n  cartwheel join 192.168.1.20:7447 7KQ2-M9XD-41BT-RW5E")]
    Join(Join),
    /// Make a small game to start from, or a copy of a cart under a new id
    #[command(after_help = "Examples:\n  cartwheel new my-game\n  cartwheel new harder-garden --from garden-watch")]
    New {
        /// A new or empty folder. Its name gives the id and the title
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// The cart to copy
        #[arg(long, value_name = "CART")]
        from: Option<PathBuf>,
    },
    /// Check a folder, then pack it into a .cart file
    #[command(after_help = "Examples:\n  cartwheel pack my-game\n  cartwheel pack my-game -o ~/share/my-game.cart")]
    Pack {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// [default: the cart's id, then .cart]
        #[arg(short, long, value_name = "OUT.cart")]
        output: Option<PathBuf>,
    },
    /// Write one program that plays only this cart
    #[command(after_help = "Examples:\n  cartwheel export my-game -o star-catcher")]
    Export {
        cart: PathBuf,
        /// [default: play-, then the cart's id]
        #[arg(short, long, value_name = "PROGRAM")]
        output: Option<PathBuf>,
    },
    /// Copy a cart's files into a new folder
    #[command(after_help = "Examples:\n  cartwheel unpack kingsblade to-read")]
    Unpack {
        cart: PathBuf,
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Find a cart's mistakes without playing it
    #[command(after_help = "Examples:\n  cartwheel check my-game")]
    Check { cart: PathBuf },
    /// Run the scripts in a cart's tests/ folder
    #[command(after_help = "Examples:\n  cartwheel test my-game\n  cartwheel test my-game title --update")]
    Test {
        cart: PathBuf,
        /// Run only the cases whose file or claim contains this
        filter: Option<String>,
        /// Replace the golden pictures and the demo, where they differ
        #[arg(long)]
        update: bool,
    },
    /// Print the API's Luau types, for an editor
    #[command(after_help = "Examples:\n  cartwheel types > my-game/.cartwheel/cartwheel.d.luau")]
    Types,
    /// Print a script that completes these commands in a shell
    #[command(
        after_help = "Examples:\n  cartwheel completions bash > ~/.local/share/bash-completion/completions/cartwheel\n  cartwheel completions fish > ~/.config/fish/completions/cartwheel.fish"
    )]
    Completions { shell: clap_complete::Shell },
    /// Show what a cart is and what it holds
    #[command(after_help = "Examples:\n  cartwheel info my-game.cart")]
    Info { cart: PathBuf },
    /// List the library: one cart a line, its id first
    List,
}

#[derive(Args)]
pub struct Run {
    /// A folder, a .cart or .zip file, or the id of a cart in the library
    pub cart: Option<PathBuf>,
    #[command(flatten)]
    pub starting: Starting,
    #[command(flatten)]
    pub taking: Taking,
    /// After every tick, go back 8, run them again and compare
    #[arg(long)]
    pub sync_test: bool,
    #[command(flatten)]
    pub viewing: Viewing,
}

/// What a run starts from.
#[derive(Args)]
pub struct Starting {
    /// Seed math.random [default: 0 if headless, else a new one each run]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The player's language, such as en or zh [default: en if headless, else the player's setting]
    #[arg(long, value_name = "LANG", value_parser = language)]
    pub lang: Option<String>,
    /// Keep saves here. Without it, a headless run has none and writes none
    #[arg(long, value_name = "DIR")]
    pub saves: Option<PathBuf>,
}

/// Where a run's input comes from and goes.
#[derive(Args, Default)]
pub struct Taking {
    /// Record the run, for `cartwheel replay`
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Take input from lines of `TICK pN BUTTON...`
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
}

#[derive(Args)]
pub struct Host {
    pub cart: PathBuf,
    /// Where to listen [default: port 7447 on every interface]
    #[arg(long, value_name = "ADDRESS")]
    pub listen: Option<String>,
    /// How many players to wait for, this one included
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(2..=4))]
    pub players: u8,
    /// This player's input delay [default: from the ping]
    #[arg(long, value_name = "TICKS", value_parser = value_parser!(u32).range(..=i64::from(MOST_DELAY)))]
    pub delay: Option<u32>,
    #[command(flatten)]
    pub starting: Starting,
    #[command(flatten)]
    pub taking: Taking,
    #[command(flatten)]
    pub viewing: Viewing,
}

#[derive(Args)]
pub struct Join {
    pub address: String,
    pub code: String,
    /// This console's copy of the cart [default: the one in the library that matches the host's]
    #[arg(long)]
    pub cart: Option<PathBuf>,
    /// Fetch the host's cart into the library without asking, if it is not there
    #[arg(long)]
    pub accept_cart: bool,
    /// This player's input delay [default: from the ping]
    #[arg(long, value_name = "TICKS", value_parser = value_parser!(u32).range(..=i64::from(MOST_DELAY)))]
    pub delay: Option<u32>,
    #[command(flatten)]
    pub taking: Taking,
    #[command(flatten)]
    pub viewing: Viewing,
}

#[derive(Args)]
pub struct Replay {
    pub file: PathBuf,
    /// The cart to play it on [default: the one that it was recorded on]
    #[arg(long)]
    pub cart: Option<PathBuf>,
    #[command(flatten)]
    pub viewing: Viewing,
}

/// How a run is shown, and what is kept of it.
#[derive(Args, Clone)]
pub struct Viewing {
    /// Exit after this many ticks
    #[arg(long, value_name = "N")]
    pub ticks: Option<u32>,
    /// Run as fast as possible, with no window and no sound card
    #[arg(long)]
    pub headless: bool,
    /// Like --headless, but draw every frame on the GPU and wait for it
    #[arg(long)]
    pub render: bool,
    /// Save the last frame, at the cart's resolution
    #[arg(long, value_name = "OUT.png")]
    pub screenshot: Option<PathBuf>,
    /// Save all that was heard, as 48 kHz 16-bit stereo
    #[arg(long, value_name = "OUT.wav")]
    pub wav: Option<PathBuf>,
    /// Save what was seen, at 30 frames a second
    #[arg(long, value_name = "OUT.gif")]
    pub gif: Option<PathBuf>,
    /// Leave the ticks before this one out of the WAV and the GIF
    #[arg(long, value_name = "TICK", default_value_t = 0)]
    pub from: u32,
    /// End with the line `checksum HEX`, over every tick's drawing, sound and saves
    #[arg(long)]
    pub checksum: bool,
    /// How the picture fills the window [default: the player's setting]
    #[arg(long, value_enum)]
    pub scaling: Option<Scaling>,
    /// Start in full screen
    #[arg(long)]
    pub full_screen: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Scaling {
    /// As large as fits, with even pixels
    Sharp,
    /// Whole multiples only
    Integer,
    /// With scanlines, a mask and a glow
    Crt,
    /// The same, on a curved tube
    CurvedCrt,
}

impl Viewing {
    pub fn has_window(&self) -> bool {
        !self.headless && !self.render
    }
}

/// The language of a tag such as `zh-CN`.
pub fn language(tag: &str) -> Result<String, String> {
    let primary = tag.split(['-', '_', '.']).next().unwrap_or(tag).to_lowercase();
    let is_code = (2..=3).contains(&primary.len()) && primary.bytes().all(|letter| letter.is_ascii_lowercase());
    if is_code { Ok(primary) } else { Err("expected a language's code, such as en or zh".into()) }
}

/// Exits with status 2.
pub fn wrong_usage(message: &str) -> ! {
    Arguments::command().error(clap::error::ErrorKind::MissingRequiredArgument, message).exit()
}
