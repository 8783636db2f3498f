// Groups, their members and their likings.

#include "python_engine.hpp"

namespace appraisal::python {
namespace {

GroupId create_group(PythonEngine& engine, std::string name) {
  return engine.create_group(checked_name(std::move(name)));
}

nb::str group_name(const PythonEngine& engine, GroupId group) {
  return text_of(engine.group_name(group));
}

std::vector<GroupId> groups(const PythonEngine& engine, std::optional<AgentId> agent) {
  return agent ? engine.groups(*agent) : engine.groups();
}

}  // namespace

void bind_groups(EngineClass& engine) {
  engine
      .def("create_group", &create_group, "name"_a,
           "Gives the group of that name if there is one. The name must not be empty.")
      .def("destroy_group", &Engine::destroy_group, "group"_a,
           "Also removes every liking from it and to it.")
      .def("contains_group", &Engine::contains_group, "group"_a)
      .def("find_group", &Engine::find_group, "name"_a)
      .def("group_name", &group_name, "group"_a)
      .def("groups", &groups, "agent"_a = nb::none(), "All of them, or those that an agent is in.")
      .def("join_group", &Engine::join_group, "agent"_a, "group"_a,
           "An agent may be in any number.")
      .def("leave_group", &Engine::leave_group, "agent"_a, "group"_a)
      .def("members", &Engine::members, "group"_a)
      .def("set_group_liking", &Engine::set_group_liking, "group"_a, "toward"_a, "liking"_a,
           "-1..1, one way. It stands in where a member has no relation of its own.\n\n"
           "Give one group twice for what its members think of each other.")
      .def("group_liking", &Engine::group_liking, "group"_a, "toward"_a)
      .def("remove_group_liking", &Engine::remove_group_liking, "group"_a, "toward"_a)
      .def("group_relations", &Engine::group_relations, "group"_a,
           "The groups for which this one has a liking.");
}

}  // namespace appraisal::python
