#!/usr/bin/env bash
# Lints app/web, which only Emscripten can compile. ./run lint has all the other C++.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

read -ra target <<<"$(em++ --cflags -fwasm-exceptions | sed 's/-mllvm [^ ]*//g')"
find app/web -name '*.cpp' -print0 | xargs -0 -P "$(nproc)" -I {} \
  clang-tidy-22 --quiet {} -- -std=c++20 -fexperimental-library -DFMT_HEADER_ONLY -I. -Iengine/include \
  -isystem build/web/libraries -isystem "$(em-config CACHE)/sysroot/include/c++/v1" "${target[@]}"
