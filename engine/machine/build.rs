fn main() {
    // The kit is embedded, and Cargo cannot see that by itself.
    println!("cargo::rerun-if-changed=../../carts/kit");
}
