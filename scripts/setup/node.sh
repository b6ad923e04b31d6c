# shellcheck shell=bash
# Node.js, and the packages that package.json lists.

node_is_recent() {
    have node && have npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'
}

# Playwright needs Node.js 20, and Debian 12 has 18.
need_node() {
    node_is_recent && return
    if [[ ! -d $CACHE_FOLDER/node ]] && apt_offers nodejs 20; then
        apt_install nodejs npm
    else
        conda_install node 'nodejs>=20'
        use_conda_program node node
        use_conda_program node npm
    fi
    node_is_recent || fail "Node.js 20 or newer must come first on PATH, with npm."
}

# need_npm_packages [FOLDER]: installs from the folder's lock file, unless that was done since it changed.
need_npm_packages() {
    local folder=${1:-.}
    local stamp=$folder/node_modules/.installed-lock.json
    need_node
    [[ -f $stamp && $(<"$folder/package-lock.json") == "$(<"$stamp")" ]] && return
    say "Installing the npm packages of $folder/package.json"
    npm ci --prefix "$folder" --no-audit --no-fund
    cp "$folder/package-lock.json" "$stamp"
}
