# shellcheck shell=bash
source scripts/common.sh

format_mode=(--dry-run --Werror)
biome_mode=()
for argument; do
    [[ $argument == --fix ]] || refuse_argument "$argument"
    format_mode=(-i)
    biome_mode=(--write)
done

# on_files PATTERN... -- COMMAND...: runs the command on the project's files that match, committed or not.
on_files() {
    local patterns=() file
    while [[ $1 != -- ]]; do
        patterns+=("$1")
        shift
    done
    shift
    git ls-files -z --cached --others --exclude-standard -- "${patterns[@]}" ':!tests/releases/[0-9]*' |
        while IFS= read -r -d '' file; do
            if [[ -f $file ]]; then printf '%s\0' "$file"; fi
        done | xargs -0 "$@"
}

# Every check runs, so that one pass shows all that is wrong.
failed=()
check() {
    local name=$1
    shift
    say "$name"
    "$@" || failed+=("$name")
}

need_packages native
need_linters
need_npm_packages
need_sources
# A folder of its own lets this run beside a build.
cmake --preset native -B build/lint -DSKIFF_UNITY_SIZE=0 --log-level=WARNING >/dev/null

check clang-format on_files '*.cpp' '*.hpp' -- clang-format-19 "${format_mode[@]}"
check "include order" node scripts/lint/includes.js
check "import order" node scripts/lint/imports.js
check shellcheck on_files '*.sh' dev .ci/run -- shellcheck --external-sources
check Biome node_modules/.bin/biome check --error-on-warnings "${biome_mode[@]}" .
check "types" node_modules/.bin/tsc --project .
check "types of the service worker" node_modules/.bin/tsc --project web/tsconfig.worker.json
check clang-tidy node scripts/lint/tidy.js

((${#failed[@]} == 0)) || fail "these checks failed: $(printf '%s, ' "${failed[@]}" | sed 's/, $//')"
say "Lint passed"
