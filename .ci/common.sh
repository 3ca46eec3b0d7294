# What the scripts in this folder share. They run from the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Installed tools are kept outside target/, so that they outlast `cargo clean` and serve every clone.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/whodunit-ci

step() {
    echo "== $*"
    "$@"
}

fail() {
    echo "$*" >&2
    exit 1
}
