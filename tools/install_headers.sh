#!/usr/bin/env bash
# For `meson install`, which cannot pick a folder's files by their ending.
set -euo pipefail
[[ $1 == /* ]] && target=${DESTDIR:-}$1 || target=$MESON_INSTALL_DESTDIR_PREFIX/$1
cd "$(dirname "${BASH_SOURCE[0]}")/.."
for header in lib/*/*.hpp lib/*/*/*.hpp verifiers/*/*.hpp; do
  mkdir -p "$target/${header%/*}"
  install -m 644 "$header" "$target/$header"
done
