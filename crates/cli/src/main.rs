fn main() -> std::process::ExitCode {
    paperone::main()
}
