"""Builds and installs the library for each language and platform, when a test first needs it.

All is installed outside the checkout, and the test programs are built there as a user's would be.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
EXAMPLES = ROOT / "engine/bindings/examples"
TOOLS = Path(sys.prefix)
EMSCRIPTEN = TOOLS.parent / "emscripten"

_scratch = tempfile.TemporaryDirectory(prefix="appraisal-")
SCRATCH = Path(_scratch.name)

WITH_EMSCRIPTEN = {"PATH": f"{EMSCRIPTEN / 'bin'}:{os.environ['PATH']}"}
WITH_WINE = {"WINEPREFIX": SCRATCH / "wine", "WINEDEBUG": "-all", "DISPLAY": ""}


def run(*command, stdin="", cwd=SCRATCH, **environment):
    """Returns what it printed, or fails the test with that."""
    result = subprocess.run(
        list(map(str, command)),
        input=stdin,
        capture_output=True,
        text=True,
        timeout=1200,
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in environment.items()},
    )
    assert result.returncode == 0, f"{command}\n{result.stdout[-4000:]}\n{result.stderr[-4000:]}"
    return result.stdout


def examples_in(page, language):
    """Each block of code on a page of the manual, with the text block that follows it."""
    text = (ROOT / "docs" / page).read_text()
    return re.findall(rf"```{language}\n(.*?)```.*?```text\n(.*?)```", text, re.DOTALL)


@dataclass
class Programs:
    """Runs a test program by its name, such as "player", in one language on one platform."""

    command_for: object
    environment: dict

    def run(self, name, stdin=""):
        return run(*self.command_for(name), stdin=stdin, **self.environment)


def cmake(source, build, settings, wrapper=(), **environment):
    defines = [f"-D{name}={value}" for name, value in settings.items()]
    run(*wrapper, "cmake", "-S", source, "-B", build, "-G", "Ninja", *defines, **environment)
    run("cmake", "--build", build, "--parallel", os.cpu_count(), **environment)


@cache
def game():
    """The source of the C and C++ programs."""
    folder = shutil.copytree(HERE, SCRATCH / "game")
    shutil.copytree(ROOT / "tests/benchmarks", folder / "tests/benchmarks")
    shutil.copy(EXAMPLES / "village.c", folder / "c")
    for number, (code, _) in enumerate(examples_in("c.md", "c")):
        (folder / f"c/example{number}.c").write_text(code)
    return folder


@cache
def highway_headers():
    """Debian's, apart from its other headers, which are for this machine alone."""
    return shutil.copytree(
        "/usr/include/hwy", ROOT / "build/bindings/highway/hwy", dirs_exist_ok=True
    ).parent


def cross(system, processor, c_compiler, cpp_compiler):
    return {
        "CMAKE_SYSTEM_NAME": system,
        "CMAKE_SYSTEM_PROCESSOR": processor,
        "CMAKE_C_COMPILER": c_compiler,
        "CMAKE_CXX_COMPILER": cpp_compiler,
    }


TOOLCHAINS = {
    "native": {},
    "arm64": cross("Linux", "aarch64", "aarch64-linux-gnu-gcc", "aarch64-linux-gnu-g++"),
    "windows": cross(
        "Windows", "AMD64", "x86_64-w64-mingw32-gcc-posix", "x86_64-w64-mingw32-g++-posix"
    ),
    "wasm": {"CMAKE_CXX_FLAGS": "-msimd128", "CMAKE_EXE_LINKER_FLAGS": "-sALLOW_MEMORY_GROWTH -O0"},
}


@cache
def installed(platform):
    """The prefix, in whose `game` folder the C and C++ programs are built."""
    prefix, build = SCRATCH / platform, ROOT / "build/bindings" / platform
    how = {"wrapper": ["emcmake"], **WITH_EMSCRIPTEN} if platform == "wasm" else {}
    toolchain = TOOLCHAINS[platform] | {"CMAKE_BUILD_TYPE": "Release"}
    library = {"WAITER_PROGRAMS": "OFF", "CMAKE_COMPILE_WARNING_AS_ERROR": "ON"}
    if platform != "native":
        library["APPRAISAL_HIGHWAY_HEADERS"] = highway_headers()
    cmake(ROOT, build, toolchain | library, **how)
    run("cmake", "--install", build, "--prefix", prefix)
    found = {"appraisal_DIR": prefix / "lib/cmake/appraisal"}
    cmake(game(), prefix / "game", toolchain | found, **how)
    return prefix


def in_c(platform, *runner, suffix="", **environment):
    folder = installed(platform) / "game"
    return Programs(lambda name: [*runner, folder / (name + suffix)], environment)


def in_cpp():
    return Programs(lambda name: [installed("native") / f"game/cpp_{name}"], {})


def in_sanitized_c():
    """Fetched into a game that has neither exceptions nor RTTI."""
    sanitizers = "-g1 -fsanitize=address,undefined -fno-sanitize-recover=all"
    settings = {
        "APPRAISAL_SOURCE": ROOT,
        "CMAKE_UNITY_BUILD": "ON",
        "CMAKE_C_FLAGS": sanitizers,
        "CMAKE_CXX_FLAGS": sanitizers + " -fno-exceptions -fno-rtti",
    }
    cmake(game(), SCRATCH / "sanitized", settings)
    return Programs(lambda name: [SCRATCH / "sanitized" / name], {})


def under_qemu(processor):
    return in_c("arm64", "qemu-aarch64", "-cpu", processor, "-L", "/usr/aarch64-linux-gnu")


def under_wine():
    return in_c(
        "windows", "wine", suffix=".exe", WINEPATH=installed("windows") / "bin", **WITH_WINE
    )


def dotnet_build(folder, *options):
    """With all warnings and the recommended analysers as errors, and with no network."""
    strict = "-warnaserror", "-p:AnalysisMode=Recommended"
    offline = "--source", folder, "--disable-build-servers"
    run(
        "dotnet",
        "build",
        folder,
        "-c",
        "Release",
        "-o",
        folder / "out",
        *strict,
        *offline,
        *options,
    )
    return folder / "out"


@cache
def csharp_wrapper():
    folder = shutil.copytree(ROOT / "engine/bindings/csharp", SCRATCH / "wrapper")
    return dotnet_build(folder) / "Appraisal.dll"


@cache
def csharp_program(name):
    folder = SCRATCH / f"csharp-{name}"
    if name == "tests":
        shutil.copytree(HERE / "csharp", folder)
    else:
        folder.mkdir()
        shutil.copy(HERE / "csharp/Program.csproj", folder)
        (folder / "Main.cs").write_text(source_of(name, "Village.cs", "csharp"))
    out = dotnet_build(folder, f"-p:Wrapper={csharp_wrapper()}")
    runtime = {"framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}
    (out / "Program.runtimeconfig.json").write_text(json.dumps({"runtimeOptions": runtime}))
    return out / "Program.dll"


def is_example(name):
    return name == "village" or name.startswith("example")


def source_of(name, village, language):
    if name == "village":
        return (EXAMPLES / village).read_text()
    return examples_in(f"{language}.md", language)[int(name.removeprefix("example"))][0]


def in_csharp(runtime):
    def command_for(name):
        if is_example(name):
            return [runtime, csharp_program(name)]
        return [runtime, csharp_program("tests"), name]

    prefix = installed("native")
    return Programs(command_for, {"LD_LIBRARY_PATH": f"{prefix}/lib:{prefix}/game"})


@cache
def python_package():
    """By pip, from a git URL. The repository holds the working tree, committed or not."""
    repository, site = SCRATCH / "repository", SCRATCH / "site"
    for folder in "engine", "cmake", "sim", "resources", "app/python":
        shutil.copytree(ROOT / folder, repository / folder)
    for file in "CMakeLists.txt", "pyproject.toml":
        shutil.copy(ROOT / file, repository)
    git = "git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"
    for command in ["init"], ["add", "."], ["commit", "-m", "copy"]:
        run(*git, *command, cwd=repository)
    offline = "--no-build-isolation", "--no-deps", "--no-index"
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        *offline,
        "--target",
        site,
        f"git+file://{repository}",
    )
    return site


def in_python():
    def command_for(name):
        if is_example(name):
            return [sys.executable, "-c", source_of(name, "village.py", "python")]
        runner = ["-m", "pytest", "-p", "no:cacheprovider"] if name in ("api", "colony") else []
        return [sys.executable, *runner, game() / f"python/{name}.py"]

    libraries = installed("native") / "game"
    return Programs(command_for, {"PYTHONPATH": python_package(), "LD_LIBRARY_PATH": libraries})


LANGUAGES = {
    "c": lambda: in_c("native"),
    "sanitized c": in_sanitized_c,
    "dotnet": lambda: in_csharp("dotnet"),
    "mono": lambda: in_csharp(TOOLS / "bin/mono"),
    "python": in_python,
}

# All in C.
PLATFORMS = {
    "neon": lambda: under_qemu("cortex-a72"),
    "sve 128": lambda: under_qemu("max,sve-default-vector-length=16"),
    "sve 512": lambda: under_qemu("max,sve-default-vector-length=64"),
    "windows": under_wine,
    "wasm": lambda: in_c("wasm", EMSCRIPTEN / "bin/node", suffix=".js"),
}

EVERYWHERE = LANGUAGES | PLATFORMS


@cache
def programs(where):
    return (EVERYWHERE | {"c++": in_cpp})[where]()
