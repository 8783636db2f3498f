"""What a game takes on by shipping the library."""

import ctypes
import importlib.metadata
import re
import runpy
import shutil

import tomllib
from builds import HERE, ROOT, SCRATCH, TOOLS, installed, programs, python_package, run
from packaging.requirements import Requirement
from packaging.version import Version

HEADER = (ROOT / "engine/bindings/c/include/appraisal/appraisal.h").read_text()
FUNCTIONS = dict(re.findall(r"^APPRAISAL_API (?:.*) (appraisal_\w+)\(([^)]*)\);", HEADER, re.M))


def library():
    return installed("native") / "lib/libappraisal_c.so"


def exports_of(path, which="--dynamic"):
    return run("nm", which, "--defined-only", "--demangle", "--just-symbols", path).splitlines()


def test_the_c_library_exports_its_header_and_no_more():
    assert set(exports_of(library())) == set(FUNCTIONS)


def test_the_generated_csharp_and_python_follow_the_headers():
    generator = runpy.run_path(ROOT / "engine/bindings/generate.py")
    for path, text in generator["generated_files"]().items():
        assert path.read_text() == text, "run engine/bindings/generate.py"


def test_the_c_library_has_a_versioned_soname():
    assert re.search(r"SONAME +libappraisal_c\.so\.2$", run("objdump", "-p", library()), re.M)


def test_no_struct_depends_on_the_number_of_emotions():
    types = (ROOT / "engine/bindings/c/include/appraisal/appraisal_types.h").read_text()
    assert re.findall(r"\w+\[\w+\];", types) == ["reserved[3];"]


def test_the_c_library_needs_only_the_compilers_runtime():
    needed = set(re.findall(r"NEEDED +(\S+)\.so", run("objdump", "-p", library())))
    assert "libc" in needed
    assert needed <= {"libstdc++", "libgcc_s", "libm", "libc", "ld-linux-x86-64"}


def test_the_dll_exports_the_same_and_needs_only_windows():
    headers = run("x86_64-w64-mingw32-objdump", "-p", installed("windows") / "bin/appraisal_c.dll")
    assert set(re.findall(r"DLL Name: (\S+)", headers)) == {"KERNEL32.dll", "msvcrt.dll"}
    assert set(re.findall(r"^\t\[ *\d+\] ([A-Za-z_]\S+)$", headers, re.M)) == set(FUNCTIONS)


def test_the_c_library_unloads_even_after_an_error():
    assert run(installed("native") / "game/host", library(), "appraisal_clear") == "2 unloaded"


def test_a_cpp_plugin_exports_none_of_the_engine_and_unloads():
    game = installed("native") / "game"
    # Its own symbols include inline code from headers, ours too, which its own flags govern.
    own = exports_of(game / "CMakeFiles/plugin.dir/cpp/plugin.cpp.o", "--extern-only")
    assert set(exports_of(game / "libplugin.so")) <= set(own)
    assert run(game / "host", game / "libplugin.so", "play") == "1 unloaded"


def test_no_exception_crosses_the_c_api():
    run(installed("native") / "game/hard_times")


def test_the_python_package_has_the_librarys_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    major, minor, patch = map(int, version.split("."))
    assert ctypes.CDLL(library()).appraisal_version() == major * 10000 + minor * 100 + patch


def test_the_python_distribution_has_a_name_of_its_own():
    """On PyPI, "appraisal" is someone else's."""
    [distribution] = importlib.metadata.distributions(path=[str(python_package())])
    assert distribution.name == "robot-waiter-appraisal"
    assert (python_package() / "appraisal/__init__.py").exists()


def test_pip_builds_with_the_tested_nanobind():
    """Our casters use its internals, which a minor release may change."""
    requires = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    [allowed] = [each.specifier for each in map(Requirement, requires) if each.name == "nanobind"]
    tested = Version(importlib.metadata.version("nanobind"))
    assert tested in allowed
    assert not any(f"{tested.major}.{tested.minor + step}" in allowed for step in (-1, 1))


def test_a_game_in_wasm_can_catch_errors_and_use_longjmp():
    assert programs("wasm").run("catcher") == "caught\n"
    assert programs("wasm").run("jumper") == "jumped\n"


def test_the_libraries_need_no_charconv_for_floats():
    """iOS lacks it before 16.3. That for integers is inline."""
    for path in installed("native") / "lib/libappraisal.a", library():
        assert not re.findall(r"std::(?:to|from)_chars.*", run("nm", "-uC", path))


def test_neon_is_used_with_clang_and_a_later_highway():
    """The vector code that is built here takes the place of the installed library's."""
    prefix, player = installed("arm64"), SCRATCH / "clang_player"
    flags = "--target=aarch64-linux-gnu -std=c++20 -static -DAPPRAISAL_HIGHWAY"
    shutil.copytree(TOOLS / "include/hwy", SCRATCH / "later/hwy")
    headers = [f"-I{ROOT}/engine/src", f"-I{prefix}/include", "-isystem", SCRATCH / "later"]
    sources = [HERE / "cpp/player.cpp", ROOT / "engine/src/pad_batch.cpp"]
    run("clang++", *flags.split(), *headers, *sources, prefix / "lib/libappraisal.a", "-o", player)
    assert run("qemu-aarch64", "-cpu", "cortex-a72", player, stdin="instruction_set") == "NEON\n"
