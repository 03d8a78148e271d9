#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install --yes build-essential ca-certificates curl tzdata util-linux

# Rust goes outside root's home, where the user who runs submissions can read it.
export RUSTUP_HOME=/opt/rustup CARGO_HOME=/opt/cargo PATH="/opt/cargo/bin:$PATH"
curl --proto '=https' --tlsv1.2 --silent --show-error --fail https://sh.rustup.rs |
    sh -s -- -y --no-modify-path --profile minimal --default-toolchain @RUST@

cargo install --debug --locked --jobs 1 --path course --root . --target-dir /tmp/pegs-build
rm -rf /tmp/pegs-build

# Grade an empty submission. That builds what the checks need, and fails now if anything is amiss.
trial=$(mktemp -d)
mkdir "$trial/submission"
ln -s "$PWD" "$trial/source"
PEGS_USER=$((20000 + RANDOM)) bin/pegs gradescope --run "$trial" --out "$trial/results.json" @OPTIONS@
