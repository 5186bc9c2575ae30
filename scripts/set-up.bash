# What the other scripts use to install what they need. They run from the top of the project.

has() { command -v "$1" >/dev/null; }

install_packages() {
  if has brew; then
    brew install "$@"
    return
  elif ! has apt-get; then
    echo "Install these with your system's package manager, and run this again: $*" >&2
    return 1
  fi
  local sudo=sudo
  [ "$(id -u)" -ne 0 ] || sudo=
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

install_node_modules() {
  cmp -s web/package-lock.json web/node_modules/.installed-lock ||
    (cd web && npm ci --no-audit --no-fund && cp package-lock.json node_modules/.installed-lock)
}
