fn main() {
    // Cargo would not notice a new file or language.
    println!("cargo::rerun-if-changed=../../assets/locales");
}
