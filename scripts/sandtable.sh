# shellcheck shell=bash
# Sourced by the scripts that measure. It goes to the repository's root, and sets `sandtable` to SANDTABLE_BIN or to a release build.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
sandtable=${SANDTABLE_BIN:-}
if [ -z "$sandtable" ]; then
  cargo build --release --quiet
  sandtable=${CARGO_TARGET_DIR:-target}/release/sandtable
fi

# The built-in scenarios of the games that match a pattern, such as 'hominids|fantasy'.
scenarios_of() {
  "$sandtable" list | grep -oE "\b($1)/[a-z-]+"
}
