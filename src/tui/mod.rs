pub(crate) struct Options {
    pub file: Option<std::path::PathBuf>,
    pub ascii: bool,
    pub seed: Option<u64>,
    pub data: Option<std::path::PathBuf>,
}
pub(crate) fn run(_: Options) -> anyhow::Result<()> {
    anyhow::bail!("no screen yet; use `tableside play`")
}
