# shellcheck shell=bash disable=SC2034
# Shared by the scripts that build for other systems. Source it from the project's root.
#   CROSS_TOOLCHAIN  where the toolchain is, or is to be installed
#   CROSS_TARGET     where the builds go

# The first version for which conda-forge has all three standard libraries.
rust_version=1.96.0
target_folder=$(realpath -m "${CROSS_TARGET:-target/cross}")
toolchain=$(realpath -m "${CROSS_TOOLCHAIN:-$target_folder/toolchain}")

if [[ ! -x $toolchain/bin/cargo ]]; then
    command -v micromamba >/dev/null || {
        echo "micromamba is needed, to install Rust $rust_version in $toolchain" >&2
        exit 1
    }
    micromamba create -y -p "$toolchain" -c conda-forge --no-deps \
        {rust,rust-src}="$rust_version" \
        rust-std-{x86_64-unknown-linux-gnu,x86_64-pc-windows-msvc,aarch64-apple-darwin}="$rust_version"
fi
export PATH=$toolchain/bin:$PATH

# Optimising the dependencies would take most of the time.
unoptimised=(--config 'profile.dev.package."*".opt-level=0')
