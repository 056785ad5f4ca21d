fn main() {
    // The bundled carts are embedded, and Cargo cannot see that by itself.
    println!("cargo::rerun-if-changed=carts");
}
