//! The build script.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=src/platform/link.rs");
    let is = |key, value| env::var(key).is_ok_and(|found| found == value);
    // Relocating some ten thousand pointers is a tenth of the start-up time. The price is that the
    // program's own address is fixed; those of its libraries, stack and heap are still random.
    if is("TARGET", "x86_64-unknown-linux-gnu") && is("PROFILE", "release") {
        println!("cargo::rustc-link-arg=-no-pie");
    }
}
