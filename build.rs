//! Keeps the linker's relocations in the page's wasm, from which scripts/wasm learns what calls what.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |name: &str, value: &str| std::env::var(name).is_ok_and(|found| found == value);
    if is("CARGO_CFG_TARGET_FAMILY", "wasm") && is("PROFILE", "release") {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
        // The data follows the stack, and below a megabyte an address takes one byte less.
        println!("cargo::rustc-link-arg-bins=-zstack-size=524288");
    }
}
