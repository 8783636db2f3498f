// Groups, their members and their likings.

#include "convert.hpp"

using namespace appraisal;
using namespace appraisal::c;

appraisal_status appraisal_create_group(appraisal_engine* engine, const char* name,
                                        appraisal_group_id* group) {
  return changing(engine, [&](Engine& core) {
    appraisal_group_id& result = required("group", group);
    result = number(core.create_group(checked_label(&required("name", name))));
  });
}

appraisal_status appraisal_destroy_group(appraisal_engine* engine, appraisal_group_id group) {
  return changing(engine, [&](Engine& core) { core.destroy_group(GroupId{group}); });
}

appraisal_status appraisal_contains_group(const appraisal_engine* engine, appraisal_group_id group,
                                          bool* contains) {
  return reading(engine, [&](const Engine& core) {
    required("contains", contains) = core.contains_group(GroupId{group});
  });
}

appraisal_status appraisal_find_group(const appraisal_engine* engine, const char* name,
                                      appraisal_group_id* group) {
  return reading(engine, [&](const Engine& core) {
    required("group", group) = number(core.find_group(&required("name", name)).value_or(GroupId{}));
  });
}

appraisal_status appraisal_get_group_name(const appraisal_engine* engine, appraisal_group_id group,
                                          char* name, size_t capacity, size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_text(core.group_name(GroupId{group}), name, capacity, count);
  });
}

appraisal_status appraisal_get_groups(const appraisal_engine* engine, appraisal_group_id* groups,
                                      size_t capacity, size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_list(core.groups(), groups, capacity, count, number);
  });
}

appraisal_status appraisal_join_group(appraisal_engine* engine, appraisal_agent_id agent,
                                      appraisal_group_id group) {
  return changing(engine, [&](Engine& core) { core.join_group(AgentId{agent}, GroupId{group}); });
}

appraisal_status appraisal_leave_group(appraisal_engine* engine, appraisal_agent_id agent,
                                       appraisal_group_id group) {
  return changing(engine, [&](Engine& core) { core.leave_group(AgentId{agent}, GroupId{group}); });
}

appraisal_status appraisal_get_groups_of(const appraisal_engine* engine, appraisal_agent_id agent,
                                         appraisal_group_id* groups, size_t capacity,
                                         size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_list(core.groups(AgentId{agent}), groups, capacity, count, number);
  });
}

appraisal_status appraisal_get_members(const appraisal_engine* engine, appraisal_group_id group,
                                       appraisal_agent_id* members, size_t capacity,
                                       size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_list(core.members(GroupId{group}), members, capacity, count, number);
  });
}

appraisal_status appraisal_set_group_liking(appraisal_engine* engine, appraisal_group_id from,
                                            appraisal_group_id to, double liking) {
  return changing(engine,
                  [&](Engine& core) { core.set_group_liking(GroupId{from}, GroupId{to}, liking); });
}

appraisal_status appraisal_get_group_liking(const appraisal_engine* engine, appraisal_group_id from,
                                            appraisal_group_id to, appraisal_optional* liking) {
  return reading(engine, [&](const Engine& core) {
    required("liking", liking) =
        to_c(std::optional<double>(core.group_liking(GroupId{from}, GroupId{to})));
  });
}

appraisal_status appraisal_remove_group_liking(appraisal_engine* engine, appraisal_group_id from,
                                               appraisal_group_id to) {
  return changing(engine,
                  [&](Engine& core) { core.remove_group_liking(GroupId{from}, GroupId{to}); });
}

appraisal_status appraisal_get_group_relations(const appraisal_engine* engine,
                                               appraisal_group_id from, appraisal_group_id* groups,
                                               size_t capacity, size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_list(core.group_relations(GroupId{from}), groups, capacity, count, number);
  });
}
