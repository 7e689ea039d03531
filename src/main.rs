fn main() -> std::process::ExitCode {
    tableside::run()
}
