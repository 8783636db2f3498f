// Goals and their owners.

#include "convert.hpp"

using namespace appraisal;
using namespace appraisal::c;

appraisal_status appraisal_create_goal(appraisal_engine* engine,
                                       const appraisal_goal_def* definition,
                                       appraisal_goal_id* goal) {
  return changing(engine, [&](Engine& core) {
    appraisal_goal_id& result = required("goal", goal);
    result = number(core.spawn_goal(from_c(sized("definition", definition))));
  });
}

appraisal_status appraisal_redefine_goal(appraisal_engine* engine, appraisal_goal_id goal,
                                         const appraisal_goal_def* definition) {
  return changing(engine, [&](Engine& core) {
    Goal redefined = from_c(sized("definition", definition));
    if (definition->name == nullptr) {
      redefined.name = core.goal(GoalId{goal}).name;
    }
    core.redefine_goal(GoalId{goal}, redefined);
  });
}

appraisal_status appraisal_get_goal(const appraisal_engine* engine, appraisal_goal_id goal,
                                    appraisal_goal_def* definition, char* name, size_t capacity,
                                    size_t* count) {
  return reading(engine, [&](const Engine& core) {
    appraisal_goal_def& result = sized("definition", definition);
    const Goal own = core.goal(GoalId{goal});
    write_text(own.name, name, capacity, count);
    result = to_c(own, name);
  });
}

appraisal_status appraisal_destroy_goal(appraisal_engine* engine, appraisal_goal_id goal) {
  return changing(engine, [&](Engine& core) { core.destroy_goal(GoalId{goal}); });
}

appraisal_status appraisal_contains_goal(const appraisal_engine* engine, appraisal_goal_id goal,
                                         bool* contains) {
  return reading(engine, [&](const Engine& core) {
    required("contains", contains) = core.contains_goal(GoalId{goal});
  });
}

appraisal_status appraisal_find_goal(const appraisal_engine* engine, const char* name,
                                     appraisal_goal_id* goal) {
  return reading(engine, [&](const Engine& core) {
    required("goal", goal) = number(core.find_goal(&required("name", name)).value_or(GoalId{}));
  });
}

appraisal_status appraisal_get_goals(const appraisal_engine* engine, appraisal_goal_id* goals,
                                     size_t capacity, size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_list(core.goals(), goals, capacity, count, number);
  });
}

appraisal_status appraisal_add_goal(appraisal_engine* engine, appraisal_agent_id agent,
                                    appraisal_goal_id goal) {
  return changing(engine, [&](Engine& core) { core.add_goal(AgentId{agent}, GoalId{goal}); });
}

appraisal_status appraisal_remove_goal(appraisal_engine* engine, appraisal_agent_id agent,
                                       appraisal_goal_id goal) {
  return changing(engine, [&](Engine& core) { core.remove_goal(AgentId{agent}, GoalId{goal}); });
}

appraisal_status appraisal_owns(const appraisal_engine* engine, appraisal_agent_id agent,
                                appraisal_goal_id goal, bool* owns) {
  return reading(engine, [&](const Engine& core) {
    required("owns", owns) = core.owns(AgentId{agent}, GoalId{goal});
  });
}

appraisal_status appraisal_get_goals_of(const appraisal_engine* engine, appraisal_agent_id agent,
                                        appraisal_goal_id* goals, size_t capacity, size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_list(core.goals(AgentId{agent}), goals, capacity, count, number);
  });
}

appraisal_status appraisal_get_owners(const appraisal_engine* engine, appraisal_goal_id goal,
                                      appraisal_agent_id* owners, size_t capacity, size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_list(core.owners(GoalId{goal}), owners, capacity, count, number);
  });
}

appraisal_status appraisal_set_likelihood(appraisal_engine* engine, appraisal_agent_id agent,
                                          appraisal_goal_id goal, appraisal_optional likelihood) {
  return changing(engine, [&](Engine& core) {
    core.set_likelihood(AgentId{agent}, GoalId{goal}, from_c(likelihood));
  });
}

appraisal_status appraisal_get_likelihood(const appraisal_engine* engine, appraisal_agent_id agent,
                                          appraisal_goal_id goal, appraisal_optional* likelihood) {
  return reading(engine, [&](const Engine& core) {
    required("likelihood", likelihood) = to_c(core.likelihood(AgentId{agent}, GoalId{goal}));
  });
}

appraisal_status appraisal_set_utility(appraisal_engine* engine, appraisal_agent_id agent,
                                       appraisal_goal_id goal, double utility) {
  return changing(engine,
                  [&](Engine& core) { core.set_utility(AgentId{agent}, GoalId{goal}, utility); });
}

appraisal_status appraisal_get_utility(const appraisal_engine* engine, appraisal_agent_id agent,
                                       appraisal_goal_id goal, double* utility) {
  return reading(engine, [&](const Engine& core) {
    required("utility", utility) = core.utility(AgentId{agent}, GoalId{goal});
  });
}
