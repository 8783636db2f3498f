"""Each pointer of each function in the header is tried as null, with all else in order."""

import ctypes
import re

from builds import installed
from test_shipping import FUNCTIONS, HEADER

OK, BAD_VALUE = 0, 2

# What the header says may be null.
OPTIONAL = {
    "appraisal_destroy_engine": {"engine"},
    "appraisal_create_agent": {"name"},
    "appraisal_set_name": {"name"},
    "appraisal_set_temperament": {"temperament"},
    "appraisal_happen": {"event"},
    "appraisal_happen_many": {"events", "done"},
    "appraisal_tell": {"was_news"},
    "appraisal_load": {"functions", "error"},
}


class Optional(ctypes.Structure):
    _fields_ = (("is_set", ctypes.c_bool), ("value", ctypes.c_double))


class Caller:
    """An engine with two agents, a goal and a group, and a fit argument for any parameter."""

    def __init__(self):
        self.library = ctypes.CDLL(installed("native") / "lib/libappraisal_c.so")
        self.library.appraisal_last_error.restype = ctypes.c_char_p
        self.engine, self.agents = ctypes.c_void_p(), (ctypes.c_uint64 * 2)()
        call = self.library
        assert call.appraisal_create_engine(self.settings(), ctypes.byref(self.engine)) == OK
        assert call.appraisal_create_agents(self.engine, self.agents, ctypes.c_size_t(2)) == OK
        goal = self.definition("appraisal_create_goal", [self.engine], [self.room()])
        assert call.appraisal_create_goal(self.engine, goal, self.room()) == OK
        assert call.appraisal_add_goal(self.engine, ctypes.c_uint64(self.agents[0]), 1) == OK
        assert call.appraisal_create_group(self.engine, b"all", self.room()) == OK

    @staticmethod
    def room():
        return (ctypes.c_uint64 * 512)()

    def definition(self, function, before, after):
        """Zeros, of the size that a refusal of them names."""
        zeros = self.room()
        getattr(self.library, function)(*before, zeros, *after)
        zeros[0] = int(re.search(rb"must be (\d+)", self.library.appraisal_last_error())[1])
        return zeros

    def settings(self):
        settings = self.definition("appraisal_get_preset", [0], [])
        assert self.library.appraisal_get_preset(0, settings) == OK
        return settings

    def argument(self, kind, name):
        agent = ctypes.c_uint64(self.agents[name == "to"])
        match kind.removeprefix("const "):
            case "appraisal_engine*":
                return self.engine
            case "appraisal_settings*":
                return self.settings()
            case "appraisal_goal_def*":
                return self.definition("appraisal_create_goal", [self.engine], [self.room()])
            case "appraisal_kind_def*":
                return self.definition("appraisal_define_kind", [self.engine, 1], [])
            case "appraisal_memory_filter*":
                rest = [self.room(), self.room()]
                return self.definition("appraisal_get_strongest_memory", [self.engine, agent], rest)
            case "appraisal_agent_id*" if kind.startswith("const"):
                return self.agents
            case "appraisal_agent_id":
                return agent
            case "double":
                return ctypes.c_double(1)
            case "float":
                return ctypes.c_float(1)
            case "size_t":
                return ctypes.c_size_t(1 if name == "count" else 100)
            case "appraisal_optional":
                return Optional()
        return self.room() if kind.endswith("*") else 1


def test_each_null_pointer_is_named():
    tried = 0
    for function, declaration in FUNCTIONS.items():
        if f"appraisal_status {function}(" not in HEADER:
            continue
        parameters = [" ".join(one.split()).rsplit(" ", 1) for one in declaration.split(",")]
        for kind, name in parameters:
            if kind.endswith("*") and name not in OPTIONAL.get(function, ()):
                caller = Caller()
                arguments = [None if n == name else caller.argument(k, n) for k, n in parameters]
                status = getattr(caller.library, function)(*arguments)
                message = caller.library.appraisal_last_error()
                assert (status, message.endswith(b" is null")) == (BAD_VALUE, True), (
                    function,
                    name,
                )
                tried += 1
    assert tried > len(FUNCTIONS)
