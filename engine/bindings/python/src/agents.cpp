// Agents, their characters and their relations.

#include "python_engine.hpp"

namespace appraisal::python {
namespace {

AgentId create_agent(PythonEngine& engine, std::string name) {
  return engine.spawn_agent(checked_name(std::move(name)));
}

Array<IdInArray> create_agents(PythonEngine& engine, Count count) {
  const Array<IdInArray> agents(nb::make_tuple(count));
  std::ranges::copy(engine.spawn_agents(agents.items().size()), agents.items<AgentId>().begin());
  return agents;
}

void rename(PythonEngine& engine, AgentId agent, std::string name) {
  engine.rename(agent, checked_name(std::move(name)));
}

nb::str name_of(const PythonEngine& engine, AgentId agent) {
  return text_of(engine.name(agent));
}

void set_user_data(PythonEngine& engine, AgentId agent, UserData value) {
  engine.set_user_data(agent, static_cast<std::uint64_t>(value));
}

}  // namespace

void bind_agents(EngineClass& engine) {
  engine
      .def("create_agent", &create_agent, "name"_a = "",
           "Always a new one. A name is only a label, which others may share.")
      .def("create_agents", &create_agents, "count"_a)
      .def(
          "remove_agent", &Engine::remove_agent, "agent"_a,
          "Also removes every relation from it and to it, and all memories of what happened to it.")
      .def("retire", &Engine::retire, "agent"_a,
           "For one who has died: it feels nothing and costs no time, but others still know it.")
      .def("is_retired", &Engine::is_retired, "agent"_a)
      .def("contains_agent", &Engine::contains, "agent"_a)
      .def("agents", &Engine::agents)
      .def("rename", &rename, "agent"_a, "name"_a)
      .def("name", &name_of, "agent"_a)
      .def("find_agent", &Engine::find_agent, "name"_a, "The first created of that name.")
      .def("set_user_data", &set_user_data, "agent"_a, "value"_a,
           "Any unsigned 64-bit number of yours; 0 at first.")
      .def("user_data", &Engine::user_data, "agent"_a)
      .def("set_gain", &Engine::set_gain, "agent"_a, "gain"_a,
           "Above 0 and at most 20. With use_gain, a value v is read as g * v / (g * |v| + 1).")
      .def("gain", &Engine::gain, "agent"_a)
      .def("set_baseline", &Engine::set_baseline, "agent"_a, "emotion"_a, "intensity"_a,
           "The intensity, in 0..1, to which an emotion decays.")
      .def("baselines", &Engine::baselines, "agent"_a)
      .def("set_temperament", &Engine::set_temperament, "agent"_a, "temperament"_a.none(),
           "The agent's mood starts at rest. With None it has no mood, as at first.")
      .def("temperament", &Engine::temperament, "agent"_a)
      .def("set_liking", &Engine::set_liking, "agent"_a, "toward"_a, "liking"_a,
           "-1..1. A relation runs one way, and is created if it is missing.")
      .def("add_liking", &Engine::add_liking, "agent"_a, "toward"_a, "change"_a,
           "Likewise, and clamps the sum.")
      .def("liking", &Engine::liking, "agent"_a, "toward"_a, "None if there is no such relation.")
      .def("effective_liking", &Engine::effective_liking, "agent"_a, "toward"_a,
           "Its own liking, or else the one that its groups give it, or else None.")
      .def(
          "liking_reasons", &Engine::liking_reasons, "agent"_a, "toward"_a,
          "They add up to the effective liking, however long ago they were. The greatest is first.")
      .def("remove_relation", &Engine::remove_relation, "agent"_a, "toward"_a)
      .def("pin_relation", &Engine::pin_relation, "agent"_a, "toward"_a,
           "A pinned relation is never forgotten, and its liking does not fade.")
      .def("unpin_relation", &Engine::unpin_relation, "agent"_a, "toward"_a)
      .def("is_pinned", &Engine::is_pinned, "agent"_a, "toward"_a)
      .def("relations", &Engine::relations, "agent"_a, "Those to whom this one has a relation.")
      .def("onlookers", &Engine::onlookers, "agent"_a, "Those who have a relation to this one.");
}

}  // namespace appraisal::python
