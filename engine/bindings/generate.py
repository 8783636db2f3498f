"""Writes the parts of the C# and Python bindings that repeat the headers. Run it when they change.

Those are csharp/Native.cs, and the marked part of python/appraisal/values.py. The comment that
follows a setting or an enumerator in appraisal_types.h becomes its help in both languages.
"""

import html
import re
import textwrap
from pathlib import Path
from string import Template
from typing import NamedTuple

HERE = Path(__file__).parent
C_FUNCTIONS = (HERE / "c/include/appraisal/appraisal.h").read_text()
C_TYPES = (HERE / "c/include/appraisal/appraisal_types.h").read_text()
CPP_TYPES = (HERE / "../include/appraisal/definitions.hpp").read_text()

# Reading the headers.

COMMENT = r"(?:/\* ([^*]*(?:\*[^/][^*]*)*) \*/)?"


class Member(NamedTuple):
    c_type: str
    name: str
    help: str


class Enum(NamedTuple):
    help: str
    words: dict[str, str]  # Each with its help.


def one_line(text: str) -> str:
    return " ".join(text.split())


def body_of(struct: str, header: str) -> str:
    return header.split(f"struct {struct} {{\n")[1].split("\n}")[0]


def members_of(struct: str) -> list[Member]:
    pattern = rf"^  (?:const )?(\w+\*?) (\w[^;]*); *{COMMENT}"
    return [
        Member(c_type, name, one_line(comment))
        for c_type, names, comment in re.findall(pattern, body_of(struct, C_TYPES), re.M)
        for name in names.split(", ")
    ]


def enum_of(c_type: str) -> Enum:
    """Its words leave out the ending that tells enums apart: APPRAISAL_LINEAR_DECAY is "linear"."""
    pattern = rf"{COMMENT}\ntypedef int32_t {c_type};\nenum {{([^}}]*)}}"
    [(summary, body)] = re.findall(pattern, C_TYPES)
    items = re.findall(rf"APPRAISAL_(\w+)_[A-Z]+\b,? *{COMMENT}", body)
    return Enum(one_line(summary), {word.lower(): one_line(comment) for word, comment in items})


def emotions() -> list[str]:
    listed = C_TYPES.split("APPRAISAL_NO_EMOTION = -1,")[1].split("APPRAISAL_EMOTION_COUNT")[0]
    return [name.lower() for name in re.findall(r"APPRAISAL_(\w+),", listed)]


SETTINGS = {member.name: member for member in members_of("appraisal_settings")}
ENUMS = {
    member.c_type: enum_of(member.c_type)
    for member in SETTINGS.values()
    if f"typedef int32_t {member.c_type};" in C_TYPES
}

# C#.

RESULTS = {"appraisal_status": "Status", "const char*": "IntPtr", "int32_t": "int"}

# Only the structs that users never see are generated.
STRUCTS = {
    "appraisal_half_life": "NativeHalfLife",
    "appraisal_settings": "NativeSettings",
    "appraisal_goal_def": "NativeGoal",
    "appraisal_belief_def": "NativeBelief",
    "appraisal_event_def": "NativeEvent",
    "appraisal_kind_def": "NativeKind",
    "appraisal_memory_filter": "NativeMemoryFilter",
    "appraisal_goal_function": "NativeGoalFunction",
    "appraisal_load_def": "NativeFunctions",
}

TYPES = STRUCTS | {
    "bool": "byte",
    "char": "byte",
    "double": "double",
    "float": "float",
    "int32_t": "int",
    "size_t": "nuint",
    "uint32_t": "uint",
    "uint64_t": "ulong",
    "void": "byte",
    "appraisal_agent_id": "AgentId",
    "appraisal_effect": "Effect",
    "appraisal_emotion": "Emotion",
    "appraisal_event": "PastEvent",
    "appraisal_event_details": "NativeEventDetails",
    "appraisal_gain": "int",
    "appraisal_goal_id": "GoalId",
    "appraisal_goal_kind": "int",
    "appraisal_group_id": "GroupId",
    "appraisal_liking_reason": "LikingReason",
    "appraisal_load_error": "LoadError",
    "appraisal_memory": "Memory",
    "appraisal_morale_crossing": "MoraleCrossing",
    "appraisal_morale_reason": "MoraleReason",
    "appraisal_optional": "Optional",
    "appraisal_pad": "Pad",
    "appraisal_pad_change": "PadChange",
    "appraisal_preset": "int",
    "appraisal_record": "AppraisalRecord",
    "appraisal_strongest": "Strongest",
    "appraisal_temperament": "Temperament",
}

# The settings whose property differs from the struct's field: its type, and the way from and to C.
PROPERTIES = {
    "bool": ("bool", "{} != 0", "Convert.ToByte({})"),
    "appraisal_optional": ("double?", "{}.Value", "new Optional({})"),
}

# Whole parameter types that do not follow from TYPES. One with a name comes before one without.
PARAMETERS = {
    # Not every platform passes a struct as it does its one member.
    "appraisal_agent_id": "ulong",
    "appraisal_goal_id": "uint",
    "appraisal_group_id": "uint",
    # The caller sets their `size`, and the library fills in the rest.
    "appraisal_goal_def*": "ref NativeGoal",
    "appraisal_kind_def*": "ref NativeKind",
    "appraisal_settings*": "ref NativeSettings",
    "appraisal_engine*": "EngineHandle",
    "const appraisal_engine*": "EngineHandle",
    "appraisal_engine**": "out EngineHandle",
    "const appraisal_personality*": "double*",
    "const appraisal_temperament*": "Temperament*",  # It may be null.
    "const char*": "byte[]",
    "float*": "out Emotions",
    "float* morales": "float*",
}

# Arrays whose length does not come right after them.
RESULT_ARRAYS = {"events", "pads", "strongest"}

FILE = Template("""\
// Generated from the C headers by engine/bindings/generate.py. Do not edit.

using System;
using System.Runtime.InteropServices;

namespace Appraisal
{
$types
    internal static unsafe class Native
    {
        public const int EmotionCount = $emotion_count;

#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "appraisal_c";
#endif
$imports    }
}
""")

IMPORT = Template("""
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern $result $name($parameters);
""")


def csharp_type(c_type: str, name: str, has_length: bool) -> str:
    if special := PARAMETERS.get(f"{c_type} {name}", PARAMETERS.get(c_type)):
        return special
    base = TYPES[c_type.removeprefix("const ").removesuffix("*")]
    if not c_type.endswith("*"):
        return base
    if has_length or name in RESULT_ARRAYS:
        return f"{base}*"
    return f"in {base}" if c_type.startswith("const ") else f"out {base}"


def csharp_parameters(function: str, c_parameters: str) -> str:
    if function == "appraisal_destroy_engine":
        return "IntPtr @engine"  # A SafeHandle that is being released can no longer be passed.
    parameters = re.findall(r"(\w[\w *]*) (\w+)(?:,|$)(?= ?(size_t )?)", c_parameters)
    # The @ lets a name such as `event` be one of C#'s keywords.
    return ", ".join(
        f"{csharp_type(c_type, name, bool(length))} @{name}" for c_type, name, length in parameters
    )


def pascal(name: str) -> str:
    return name.removeprefix("appraisal_").title().replace("_", "")


def block(head: str, lines: list[str], end: str = "") -> str:
    return head + "\n{\n" + textwrap.indent("\n".join(lines), "    ") + "\n}" + end


def documented(comment: str, code: str) -> str:
    text = re.sub(r"\b[a-z]+_\w+", lambda name: pascal(name[0]), html.escape(comment, quote=False))
    return f"/// <summary>{text}</summary>\n{code}" if text else code


def field_type(c_type: str) -> str:
    if c_type in ENUMS:
        return pascal(c_type)
    base = c_type.removesuffix("*")
    if base == "void" or f"typedef double {base}(" in C_TYPES:
        return "IntPtr"  # A callback or its context.
    return c_type.replace(base, TYPES[base])


def csharp_enum(c_type: str, enum: Enum) -> str:
    words = [documented(comment, f"{pascal(word)},") for word, comment in enum.words.items()]
    return documented(enum.help, block(f"public enum {pascal(c_type)}", words))


def csharp_struct(c_type: str, name: str) -> str:
    fields = [f"public {field_type(m.c_type)} {pascal(m.name)};" for m in members_of(c_type)]
    return block(f"[StructLayout(LayoutKind.Sequential)]\ninternal unsafe struct {name}", fields)


def csharp_settings() -> str:
    """All but the lists and callbacks, which Settings.cs keeps alive during a call."""
    properties, reads, writes = [], [], []
    for c_type, c_name, comment in SETTINGS.values():
        if c_type != "size_t" and not c_type.endswith("*"):
            name = pascal(c_name)
            kind, from_c, to_c = PROPERTIES.get(c_type, (field_type(c_type), "{}", "{}"))
            properties.append(documented(comment, f"public {kind} {name} {{ get; set; }}\n"))
            reads.append(f"{name} = {from_c.format(f'native.{name}')};")
            writes.append(f"native.{name} = {to_c.format(name)};")
    read = block("private void ReadValues(in NativeSettings native)", reads)
    write = block("private void WriteValues(ref NativeSettings native)", writes)
    return block("public sealed partial class Settings", [*properties, read, "", write])


def native_cs() -> str:
    types = [
        csharp_enum("appraisal_emotion", Enum("", dict.fromkeys(emotions(), ""))),
        *(csharp_enum(c_type, enum) for c_type, enum in ENUMS.items()),
        csharp_enum("appraisal_liking_source", enum_of("appraisal_liking_source")),
        csharp_settings(),
        *(csharp_struct(c_type, name) for c_type, name in STRUCTS.items()),
    ]
    functions = re.findall(r"^APPRAISAL_API (.*) (appraisal_\w+)\(([^)]*)\);", C_FUNCTIONS, re.M)
    imports = (
        IMPORT.substitute(
            result=RESULTS[result],
            name=name,
            parameters=csharp_parameters(name, one_line(parameters)),
        )
        for result, name, parameters in functions
    )
    return FILE.substitute(
        types=textwrap.indent("\n\n".join(types) + "\n", "    "),
        emotion_count=len(emotions()),
        imports="".join(imports),
    )


# Python. The types and defaults of the settings are those of the C++ struct.

BEGIN = "# Generated from the headers by engine/bindings/generate.py. Do not edit.\n"
END = "# End of the generated part.\n"

HINTS = {
    "double": "float",
    "Seconds": "float",
    "std::optional<Seconds>": "float | None",
    "std::map<Emotion, Seconds>": "Mapping[Emotion, float]",
}

# In the class these come first, and the custom functions last.
LEADING = ["decay", "decay_factor", "relations", "belief_rules"]


def python_field(cpp_type: str, name: str, default: str) -> str:
    c_type, _, comment = SETTINGS[name]
    hint, paragraphs = HINTS.get(cpp_type, cpp_type), [comment]
    if enum := ENUMS.get(c_type):
        hint = "Literal[" + ", ".join(f'"{word}"' for word in enum.words) + "]"
        default = '"' + default.split("::")[1] + '"'
        paragraphs += [enum.help, *(f"{word}: {text}" for word, text in enum.words.items())]
    elif hint.endswith("Function"):
        hint += " | None"
    elif hint.startswith("Mapping"):
        default = "field(default_factory=dict)"
    default = {"": "None", "false": "False", "true": "True"}.get(default, default)
    text = "\n\n".join(textwrap.fill(paragraph, 90) for paragraph in paragraphs if paragraph)
    return f"{name}: {hint} = {default}\n" + (f'"""{text}"""\n' if text else "")


def values_py(old: str) -> str:
    fields = re.findall(r"^  (\w.*?) (\w+)(?: = |{)(.*?)}?;", body_of("Settings", CPP_TYPES), re.M)
    fields.sort(key=lambda field: (field[1] not in LEADING, field[0].endswith("Function")))
    generated = [
        "Emotion = Literal[\n",
        *(f'    "{name}",\n' for name in emotions()),
        "]\n\n\n@dataclass(frozen=True, kw_only=True)\nclass Settings:\n",
        '    """See also game_settings and paper_settings."""\n\n',
        *(textwrap.indent(python_field(*field), "    ") for field in fields),
    ]
    return old.split(BEGIN)[0] + BEGIN + "".join(generated) + "\n\n" + END + old.split(END)[1]


def generated_files() -> dict[Path, str]:
    values = HERE / "python/appraisal/values.py"
    return {HERE / "csharp/Native.cs": native_cs(), values: values_py(values.read_text())}


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_text(text)
