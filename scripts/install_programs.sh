#!/usr/bin/env bash
# Installs each named program that is missing, with the system's package manager, or fails saying which.
set -euo pipefail
PATH=$PATH:/usr/sbin:/usr/local/sbin:/usr/games

is_installed() {
    case $1 in
        chromium) command -v chromium-headless-shell || command -v chromium || command -v chromium-browser ;;
        nchan) ls /usr/lib/nginx/modules/ngx_nchan_module.so ;;
        *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

packages_of() {
    case $manager:$1 in
        apt-get:chromium) echo chromium-headless-shell fonts-noto-cjk ;;
        apt-get:nchan) echo nginx-light libnginx-mod-nchan ;;
        apt-get:pdftotext | dnf:pdftotext) echo poppler-utils ;;
        brew:gnugo) echo gnu-go ;;
        brew:pdftotext) echo poppler ;;
        brew:redis-server | dnf:redis-server) echo redis ;;
        *) echo "$1" ;;
    esac
}

missing=()
for program in "$@"; do is_installed "$program" || missing+=("$program"); done
((${#missing[@]})) || exit 0

manager=
for candidate in apt-get dnf brew; do
    if command -v $candidate >/dev/null; then manager=$candidate && break; fi
done
[[ $manager ]] || { echo "Please install ${missing[*]}: no apt-get, dnf or brew was found." >&2; exit 1; }

read -ra packages <<<"$(for program in "${missing[@]}"; do packages_of "$program"; done | xargs)"
as_root=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || as_root=(sudo "${as_root[@]}")
echo "Installing ${packages[*]}"
case $manager in
    apt-get)
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" apt-get install -qq -y --no-install-recommends "${packages[@]}" >/dev/null ;;
    dnf) "${as_root[@]}" dnf install -y "${packages[@]}" ;;
    brew) brew install "${packages[@]}" ;;
esac

for program in "${missing[@]}"; do
    is_installed "$program" || { echo "$program is still not on the PATH. Please install it." >&2; exit 1; }
done
