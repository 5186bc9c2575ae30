# For the scripts that ask a binary for its browser table. Source it.

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# Starts the binary $1 on a free loopback port, with its games and its output in the folder $2, and any further
# options. Sets $url.
start_server() {
  : >"$2/serve.log"
  "$1" serve --no-open --port 0 --data "$2/games" "${@:3}" >>"$2/serve.log" 2>&1 &
  server=$!
  for _ in {1..300}; do
    url=$(sed -n 's|^Sandtable is at \(http://127\.0\.0\.1:[0-9]*\).*|\1|p' "$2/serve.log")
    [ -z "$url" ] || return 0
    kill -0 "$server" 2>/dev/null || break
    sleep 0.1
  done
  fail "$1 does not serve the browser table. It said: $(cat "$2/serve.log")"
}

stop_server() {
  [ -n "${server:-}" ] || return 0
  kill "$server" 2>/dev/null || true
  wait "$server" 2>/dev/null || true
  server=
}

fetch() { curl --silent --show-error --fail --noproxy '*' --max-time 30 "$url$1"; }

# Fetches the first page, each asset that it names, each that those name, and so on. Sets $assets to how many.
fetch_the_table() {
  local page names name seen=' ' queue
  names_in() { grep -aoE 'assets/[A-Za-z0-9_.-]+\.(js|css|woff2|svg|png)' || true; }
  page=$(fetch /) || fail "the binary has no browser table in it. Was Node.js on the path when it was built?"
  queue=$(names_in <<<"$page")
  [[ $queue == *.js* ]] || fail "the first page names no script, so the binary has no browser table in it."
  assets=0
  while [ -n "$queue" ]; do
    names=$queue queue=
    for name in $names; do
      [[ $seen != *" $name "* ]] || continue
      seen+="$name "
      queue+=$(fetch "/$name" | names_in | sed 's/^/ /') || fail "the browser table lacks $name."
      assets=$((assets + 1))
    done
  done
}
