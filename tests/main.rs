//! End-to-end tests, in one program so that it is linked once.

mod assets;
mod bundled;
mod cartridges;
mod checking;
mod corpus;
mod determinism;
mod drawing;
mod journeys;
mod manual;
mod maps;
mod mixing;
mod mods;
mod replays;
mod sandbox;
mod saves;
mod scaling;
mod screens;
mod support;
mod swarms;
mod synthesis;
mod text;
mod window;
mod world;
