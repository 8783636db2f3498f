#!/usr/bin/env bash
# Lints the bindings and their tests. C#'s analysers and mypy need a build, and so run among the tests.
# usage: lint.sh TOOLS_FOLDER
set -euo pipefail

tools=$1
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
folders=(engine/bindings tests/bindings app/python tests/python tests/studies tests/benchmarks/*.py)

"$tools/bin/ruff" check --no-cache "${folders[@]}"
"$tools/bin/ruff" format --no-cache --check "${folders[@]}"
"$tools/bin/mypy" --cache-dir /dev/null engine/bindings/generate.py
for folder in engine/bindings tests/bindings; do
  dotnet format whitespace "$folder" --folder --verify-no-changes
done

flags=(-I. -Iengine/include -Iengine/bindings/c/include -DAPPRAISAL_VERSION=1 '-DWAITER_VERSION="1"'
  -isystem "$("$tools/bin/python" -c 'import nanobind; print(nanobind.include_dir())')"
  -isystem "$("$tools/bin/python" -c 'import sysconfig; print(sysconfig.get_path("include"))')"
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Werror)
tidy() {
  find "${folders[@]}" -name "*.$1" -print0 | xargs -0 -P "$(nproc)" -I {} \
    clang-tidy-22 --quiet --header-filter="(bindings|app/python)/.*\.$2\$" {} -- "-std=$3" "${flags[@]}"
}
tidy c h c99
tidy cpp hpp c++20
