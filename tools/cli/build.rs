fn main() {
    // The bundled carts are embedded, and Cargo cannot see that by itself.
    println!("cargo::rerun-if-changed=carts");
    // Luau's limits on recursion count on the 8 MiB stack that the main thread has elsewhere.
    let target = std::env::var("TARGET").unwrap_or_default();
    if target.contains("windows") {
        let flag = if target.ends_with("msvc") { "/STACK:" } else { "-Wl,--stack," };
        println!("cargo::rustc-link-arg-bins={flag}{}", 8 << 20);
    }
}
