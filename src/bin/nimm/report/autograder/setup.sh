#!/usr/bin/env bash
# Gradescope runs this once, as root, to make the machine that checks every submission.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

# The students' languages. Rust needs the C compiler too, to link.
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends \
    build-essential ca-certificates curl default-jdk-headless nodejs python3

# Ubuntu's own Rust is too old.
export PATH="${HOME:-/root}/.cargo/bin:$PATH"
if ! command -v rustup; then
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
fi

# Unoptimised, it builds sooner and in less memory, and the time goes to the student's program.
cargo install --debug --locked --path nimm --bin nimm --root .

# The sources hold the solutions.
rm -rf nimm
