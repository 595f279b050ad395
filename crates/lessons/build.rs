fn main() {
    // Cargo would not notice a new or changed lesson.
    println!("cargo::rerun-if-changed=../../assets/lessons");
}
