// Agents, their characters and their relations.

#include "convert.hpp"

using namespace appraisal;
using namespace appraisal::c;

appraisal_status appraisal_create_agent(appraisal_engine* engine, const char* name,
                                        appraisal_agent_id* agent) {
  return changing(engine, [&](Engine& core) {
    appraisal_agent_id& result = required("agent", agent);
    result = number(core.spawn_agent(checked_label(name)));
  });
}

appraisal_status appraisal_create_agents(appraisal_engine* engine, appraisal_agent_id* agents,
                                         size_t count) {
  return changing(engine, [&](Engine& core) {
    const std::span room = array_at("agents", agents, count);
    std::ranges::transform(core.spawn_agents(count), room.begin(), number);
  });
}

appraisal_status appraisal_remove_agent(appraisal_engine* engine, appraisal_agent_id agent) {
  return changing(engine, [&](Engine& core) { core.remove_agent(AgentId{agent}); });
}

appraisal_status appraisal_retire(appraisal_engine* engine, appraisal_agent_id agent) {
  return changing(engine, [&](Engine& core) { core.retire(AgentId{agent}); });
}

appraisal_status appraisal_is_retired(const appraisal_engine* engine, appraisal_agent_id agent,
                                      bool* is_retired) {
  return reading(engine, [&](const Engine& core) {
    required("is_retired", is_retired) = core.is_retired(AgentId{agent});
  });
}

appraisal_status appraisal_contains_agent(const appraisal_engine* engine, appraisal_agent_id agent,
                                          bool* contains) {
  return reading(engine, [&](const Engine& core) {
    required("contains", contains) = core.contains(AgentId{agent});
  });
}

appraisal_status appraisal_get_agents(const appraisal_engine* engine, appraisal_agent_id* agents,
                                      size_t capacity, size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_list(core.agents(), agents, capacity, count, number);
  });
}

appraisal_status appraisal_set_name(appraisal_engine* engine, appraisal_agent_id agent,
                                    const char* name) {
  return changing(engine, [&](Engine& core) { core.rename(AgentId{agent}, checked_label(name)); });
}

appraisal_status appraisal_get_name(const appraisal_engine* engine, appraisal_agent_id agent,
                                    char* name, size_t capacity, size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_text(core.name(AgentId{agent}), name, capacity, count);
  });
}

appraisal_status appraisal_find_agent(const appraisal_engine* engine, const char* name,
                                      appraisal_agent_id* agent) {
  return reading(engine, [&](const Engine& core) {
    required("agent", agent) = to_c(core.find_agent(&required("name", name)));
  });
}

appraisal_status appraisal_set_user_data(appraisal_engine* engine, appraisal_agent_id agent,
                                         uint64_t value) {
  return changing(engine, [&](Engine& core) { core.set_user_data(AgentId{agent}, value); });
}

appraisal_status appraisal_get_user_data(const appraisal_engine* engine, appraisal_agent_id agent,
                                         uint64_t* value) {
  return reading(engine, [&](const Engine& core) {
    required("value", value) = core.user_data(AgentId{agent});
  });
}

appraisal_status appraisal_set_gain(appraisal_engine* engine, appraisal_agent_id agent,
                                    double gain) {
  return changing(engine, [&](Engine& core) { core.set_gain(AgentId{agent}, gain); });
}

appraisal_status appraisal_get_gain(const appraisal_engine* engine, appraisal_agent_id agent,
                                    double* gain) {
  return reading(engine,
                 [&](const Engine& core) { required("gain", gain) = core.gain(AgentId{agent}); });
}

appraisal_status appraisal_set_baseline(appraisal_engine* engine, appraisal_agent_id agent,
                                        appraisal_emotion emotion, double intensity) {
  return changing(engine, [&](Engine& core) {
    core.set_baseline(AgentId{agent}, emotion_from(emotion), intensity);
  });
}

appraisal_status appraisal_get_baselines(const appraisal_engine* engine, appraisal_agent_id agent,
                                         float* baselines, size_t count) {
  return reading(engine, [&](const Engine& core) {
    write_emotions(core.baselines(AgentId{agent}), baselines, count);
  });
}

appraisal_status appraisal_set_temperament(appraisal_engine* engine, appraisal_agent_id agent,
                                           const appraisal_temperament* temperament) {
  return changing(engine, [&](Engine& core) {
    core.set_temperament(AgentId{agent},
                         temperament == nullptr
                             ? std::nullopt
                             : std::optional(Temperament{from_c(temperament->resting_mood),
                                                         temperament->reactivity}));
  });
}

appraisal_status appraisal_get_temperament(const appraisal_engine* engine, appraisal_agent_id agent,
                                           appraisal_temperament* temperament, bool* has_one) {
  return reading(engine, [&](const Engine& core) {
    const auto own = core.temperament(AgentId{agent});
    required("temperament", temperament) = to_c(own.value_or(Temperament{}));
    required("has_one", has_one) = own.has_value();
  });
}

appraisal_status appraisal_set_liking(appraisal_engine* engine, appraisal_agent_id from,
                                      appraisal_agent_id to, double liking) {
  return changing(engine,
                  [&](Engine& core) { core.set_liking(AgentId{from}, AgentId{to}, liking); });
}

appraisal_status appraisal_add_liking(appraisal_engine* engine, appraisal_agent_id from,
                                      appraisal_agent_id to, double change) {
  return changing(engine,
                  [&](Engine& core) { core.add_liking(AgentId{from}, AgentId{to}, change); });
}

appraisal_status appraisal_get_liking(const appraisal_engine* engine, appraisal_agent_id from,
                                      appraisal_agent_id to, appraisal_optional* liking) {
  return reading(engine, [&](const Engine& core) {
    required("liking", liking) =
        to_c(std::optional<double>(core.liking(AgentId{from}, AgentId{to})));
  });
}

appraisal_status appraisal_get_effective_liking(const appraisal_engine* engine,
                                                appraisal_agent_id from, appraisal_agent_id to,
                                                appraisal_optional* liking) {
  return reading(engine, [&](const Engine& core) {
    required("liking", liking) =
        to_c(std::optional<double>(core.effective_liking(AgentId{from}, AgentId{to})));
  });
}

appraisal_status appraisal_get_liking_reasons(const appraisal_engine* engine,
                                              appraisal_agent_id from, appraisal_agent_id to,
                                              appraisal_liking_reason* reasons, size_t capacity,
                                              size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_list(core.liking_reasons(AgentId{from}, AgentId{to}), reasons, capacity, count,
               [](const LikingReason& reason) { return to_c(reason); });
  });
}

appraisal_status appraisal_remove_relation(appraisal_engine* engine, appraisal_agent_id from,
                                           appraisal_agent_id to) {
  return changing(engine, [&](Engine& core) { core.remove_relation(AgentId{from}, AgentId{to}); });
}

appraisal_status appraisal_set_pinned(appraisal_engine* engine, appraisal_agent_id from,
                                      appraisal_agent_id to, bool pinned) {
  return changing(engine, [&](Engine& core) {
    if (pinned) {
      core.pin_relation(AgentId{from}, AgentId{to});
    } else {
      core.unpin_relation(AgentId{from}, AgentId{to});
    }
  });
}

appraisal_status appraisal_is_pinned(const appraisal_engine* engine, appraisal_agent_id from,
                                     appraisal_agent_id to, bool* pinned) {
  return reading(engine, [&](const Engine& core) {
    required("pinned", pinned) = core.is_pinned(AgentId{from}, AgentId{to});
  });
}

appraisal_status appraisal_get_relations(const appraisal_engine* engine, appraisal_agent_id from,
                                         appraisal_agent_id* agents, size_t capacity,
                                         size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_list(core.relations(AgentId{from}), agents, capacity, count, number);
  });
}

appraisal_status appraisal_get_onlookers(const appraisal_engine* engine, appraisal_agent_id to,
                                         appraisal_agent_id* agents, size_t capacity,
                                         size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_list(core.onlookers(AgentId{to}), agents, capacity, count, number);
  });
}
