// Morale, its reasons and its levels.

#include "convert.hpp"

using namespace appraisal;
using namespace appraisal::c;

appraisal_status appraisal_get_morale(const appraisal_engine* engine, appraisal_agent_id agent,
                                      double* morale) {
  return reading(engine, [&](const Engine& core) {
    required("morale", morale) = core.morale(AgentId{agent});
  });
}

appraisal_status appraisal_get_morale_reasons(const appraisal_engine* engine,
                                              appraisal_agent_id agent,
                                              appraisal_morale_reason* reasons, size_t capacity,
                                              size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_list(core.morale_reasons(AgentId{agent}), reasons, capacity, count,
               [](const MoraleReason& reason) { return to_c(reason); });
  });
}

appraisal_status appraisal_read_morale(const appraisal_engine* engine,
                                       const appraisal_agent_id* agents, size_t count,
                                       float* morales) {
  return reading(engine, [&](const Engine& core) {
    core.read_morale(twins_at<const AgentId>("agents", agents, count),
                     array_at("morales", morales, count));
  });
}

appraisal_status appraisal_set_morale_levels(appraisal_engine* engine, const double* levels,
                                             size_t count) {
  return changing(engine, [&](Engine& core) {
    const std::span given = array_at("levels", levels, count);
    core.set_morale_levels({given.begin(), given.end()});
  });
}

appraisal_status appraisal_get_morale_levels(const appraisal_engine* engine, double* levels,
                                             size_t capacity, size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_list(core.morale_levels(), levels, capacity, count);
  });
}

appraisal_status appraisal_read_morale_crossings(appraisal_engine* engine,
                                                 appraisal_morale_crossing* crossings,
                                                 size_t capacity, size_t* written) {
  return changing(engine, [&](Engine& core) {
    std::size_t& result = required("written", written);
    result = core.read_morale_crossings(twins_at<MoraleCrossing>("crossings", crossings, capacity))
                 .size();
  });
}
