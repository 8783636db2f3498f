// What agents feel, one at a time and in crowds.

#include "convert.hpp"

using namespace appraisal;
using namespace appraisal::c;

appraisal_status appraisal_get_emotions(const appraisal_engine* engine, appraisal_agent_id agent,
                                        appraisal_gain gain, float* intensities, size_t count) {
  return reading(engine, [&](const Engine& core) {
    write_emotions(core.emotions(AgentId{agent}, gain_from(gain)), intensities, count);
  });
}

appraisal_status appraisal_get_emotions_toward(const appraisal_engine* engine,
                                               appraisal_agent_id from, appraisal_agent_id to,
                                               float* intensities, size_t count) {
  return reading(engine, [&](const Engine& core) {
    write_emotions(core.emotions_toward(AgentId{from}, AgentId{to}), intensities, count);
  });
}

appraisal_status appraisal_get_target(const appraisal_engine* engine, appraisal_agent_id agent,
                                      appraisal_emotion emotion, appraisal_agent_id* target) {
  return reading(engine, [&](const Engine& core) {
    required("target", target) = to_c(core.target_of(AgentId{agent}, emotion_from(emotion)));
  });
}

appraisal_status appraisal_get_memories(const appraisal_engine* engine, appraisal_agent_id agent,
                                        appraisal_memory* memories, size_t capacity,
                                        size_t* count) {
  return reading(engine, [&](const Engine& core) {
    write_list(core.memories(AgentId{agent}), memories, capacity, count,
               [](const Memory& memory) { return to_c(memory); });
  });
}

appraisal_status appraisal_get_strongest_memory(const appraisal_engine* engine,
                                                appraisal_agent_id agent,
                                                const appraisal_memory_filter* filter,
                                                appraisal_memory* memory, bool* has_one) {
  return reading(engine, [&](const Engine& core) {
    const auto found = core.strongest_memory(AgentId{agent}, from_c(sized("filter", filter)));
    required("memory", memory) = to_c(found.value_or(Memory{}));
    required("has_one", has_one) = found.has_value();
  });
}

appraisal_status appraisal_get_pad(const appraisal_engine* engine, appraisal_agent_id agent,
                                   appraisal_gain gain, appraisal_pad* pad) {
  return reading(engine, [&](const Engine& core) {
    required("pad", pad) = to_c(core.pad(AgentId{agent}, gain_from(gain)));
  });
}

appraisal_status appraisal_get_mood(const appraisal_engine* engine, appraisal_agent_id agent,
                                    appraisal_pad* mood, bool* has_one) {
  return reading(engine, [&](const Engine& core) {
    const auto own = core.mood(AgentId{agent});
    required("mood", mood) = to_c(own.value_or(Pad{}));
    required("has_one", has_one) = own.has_value();
  });
}

appraisal_status appraisal_read_pad(const appraisal_engine* engine,
                                    const appraisal_agent_id* agents, size_t count,
                                    appraisal_gain gain, appraisal_pad* pads) {
  return reading(engine, [&](const Engine& core) {
    core.read_pad(twins_at<const AgentId>("agents", agents, count),
                  twins_at<Pad>("pads", pads, count), gain_from(gain));
  });
}

appraisal_status appraisal_read_strongest(const appraisal_engine* engine,
                                          const appraisal_agent_id* agents, size_t count,
                                          float threshold, appraisal_strongest* strongest) {
  return reading(engine, [&](const Engine& core) {
    const std::span crowd = twins_at<const AgentId>("agents", agents, count);
    const std::span results = array_at("strongest", strongest, count);
    core.read_strongest({}, {}, threshold);  // Checks it, also for an empty crowd.
    for (std::size_t i = 0; i < count; ++i) {
      Strongest one;
      core.read_strongest(crowd.subspan(i, 1), {&one, 1}, threshold);
      results[i] = {to_c(one.emotion), one.intensity};
    }
  });
}

appraisal_status appraisal_watch(appraisal_engine* engine, const appraisal_agent_id* agents,
                                 size_t count, double tolerance, appraisal_gain gain) {
  return changing(engine, [&](Engine& core) {
    core.watch(twins_at<const AgentId>("agents", agents, count), tolerance, gain_from(gain));
  });
}

appraisal_status appraisal_unwatch(appraisal_engine* engine, const appraisal_agent_id* agents,
                                   size_t count) {
  return changing(engine, [&](Engine& core) {
    core.unwatch(twins_at<const AgentId>("agents", agents, count));
  });
}

appraisal_status appraisal_read_changes(appraisal_engine* engine, appraisal_pad_change* changes,
                                        size_t capacity, size_t* written) {
  return changing(engine, [&](Engine& core) {
    std::size_t& result = required("written", written);
    result = core.read_changes(twins_at<PadChange>("changes", changes, capacity)).size();
  });
}
