#!/usr/bin/env bash
# Sets up what is missing, then runs lint, types, unit tests and browser tests. Exits 0 only if all four pass.
set -eu
cd "$(dirname "$0")/.."

install_chromium() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo -n "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-dejavu-core
}

installing=
if [ -z "${CHROMIUM:-}" ] && ! command -v chromium-headless-shell >/dev/null; then
  echo "Installing Chromium's headless shell"
  install_chromium >/dev/null 2>&1 &
  installing=$!
fi

# A linked node_modules belongs to another checkout, and npm ci would empty it.
[ -L node_modules ] || npm ls >/dev/null 2>&1 || npm ci --ignore-scripts --no-audit --no-fund
npm run -s build

[ -z "$installing" ] || wait "$installing" ||
  command -v chromium chromium-browser google-chrome ||
  npx playwright install chromium --only-shell

logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT

step() {
  local name=$1 start=$SECONDS result=passed
  shift
  npm run -s "$name" -- "$@" || result=FAILED
  printf '%-13s %s in %d s\n' "$name" "$result" $((SECONDS - start)) >>"$logs/summary"
}

# The browsers often wait, so the other checks run beside them and report afterwards, briefly enough that a browser
# test's failure stays near the end of the log.
{
  step lint
  step types
  NO_COLOR=1 SKIP_BUILD=1 step test:unit --reporter=dot
} >"$logs/checks" 2>&1 &
SKIP_BUILD=1 step test:browser --workers 2
wait

cat "$logs/checks" "$logs/summary"
echo "Finished in $SECONDS s"
[ "$(grep -c ' passed ' "$logs/summary")" = 4 ]
