// Kinds of event, what happens, and time.

#include "convert.hpp"

using namespace appraisal;
using namespace appraisal::c;

namespace {

template <typename Definition>
std::span<const AgentId> witnesses_in(const Definition& definition) {
  return twins_at<const AgentId>("witnesses", definition.witnesses, definition.witness_count);
}

/// The witnesses to whom a belief is confined, if it is.
std::optional<std::span<const AgentId>> onlookers_in(const appraisal_belief_def& belief) {
  if (!belief.witnesses_only && belief.witness_count > 0) {
    throw std::invalid_argument("a belief has witnesses, so set its witnesses_only");
  }
  return belief.witnesses_only ? std::optional(witnesses_in(belief)) : std::nullopt;
}

}  // namespace

appraisal_status appraisal_define_kind(appraisal_engine* engine, uint32_t kind,
                                       const appraisal_kind_def* definition) {
  return changing(engine, [&](Engine& core) {
    core.define_kind(kind, from_c(sized("definition", definition)));
  });
}

appraisal_status appraisal_get_kind(const appraisal_engine* engine, uint32_t kind,
                                    appraisal_kind_def* definition, bool* has_one, char* name,
                                    size_t capacity, size_t* count) {
  return reading(engine, [&](const Engine& core) {
    appraisal_kind_def& result = sized("definition", definition);
    const auto defined = core.kind(kind);
    const EventKind own = defined.value_or(EventKind{});
    required("has_one", has_one) = defined.has_value();
    write_text(own.name, name, capacity, count);
    result = to_c(own, name);
  });
}

appraisal_status appraisal_find_kind(const appraisal_engine* engine, const char* name,
                                     uint32_t* kind) {
  return reading(engine, [&](const Engine& core) {
    required("kind", kind) = core.find_kind(&required("name", name)).value_or(0);
  });
}

appraisal_status appraisal_get_kinds(const appraisal_engine* engine, uint32_t* kinds,
                                     size_t capacity, size_t* count) {
  return reading(engine,
                 [&](const Engine& core) { write_list(core.kinds(), kinds, capacity, count); });
}

appraisal_status appraisal_happen(appraisal_engine* engine, const appraisal_event_def* definition,
                                  appraisal_event* event) {
  return appraisal_happen_many(engine, definition, 1, event, nullptr);
}

appraisal_status appraisal_happen_many(appraisal_engine* engine,
                                       const appraisal_event_def* definitions, size_t count,
                                       appraisal_event* events, size_t* done) {
  std::size_t index = 0;
  const appraisal_status status =
      appraising(engine, [&](Engine& core, std::vector<Appraisal>* records) {
        for (const appraisal_event_def& item : array_at("definition", definitions, count)) {
          const appraisal_event_def& definition = sized("definition", &item);
          const Event event = core.happen(from_c(definition), witnesses_in(definition), records);
          if (events != nullptr) {
            events[index] = to_c(event);
          }
          ++index;
        }
      });
  if (done != nullptr) {
    *done = index;
  }
  return status;
}

appraisal_status appraisal_tell(appraisal_engine* engine, appraisal_agent_id listener,
                                const appraisal_event* event, appraisal_agent_id teller,
                                double credibility, bool* was_news) {
  return appraising(engine, [&](Engine& core, std::vector<Appraisal>* records) {
    const bool is_news = core.tell(AgentId{listener}, from_c(required("event", event)),
                                   {anyone(teller), credibility}, records);
    if (was_news != nullptr) {
      *was_news = is_news;
    }
  });
}

appraisal_status appraisal_appraise(appraisal_engine* engine, appraisal_agent_id agent,
                                    const appraisal_belief_def* belief) {
  return appraising(engine, [&](Engine& core, std::vector<Appraisal>* records) {
    if (const auto witnesses = onlookers_in(sized("belief", belief))) {
      core.appraise_witnessed(AgentId{agent}, from_c(*belief), *witnesses, records);
    } else {
      core.appraise(AgentId{agent}, from_c(*belief), records);
    }
  });
}

appraisal_status appraisal_appraise_all(appraisal_engine* engine,
                                        const appraisal_belief_def* belief) {
  return appraising(engine, [&](Engine& core, std::vector<Appraisal>* records) {
    if (const auto witnesses = onlookers_in(sized("belief", belief))) {
      core.appraise_witnessed(from_c(*belief), *witnesses, records);
    } else {
      core.appraise(from_c(*belief), records);
    }
  });
}

appraisal_status appraisal_feel(appraisal_engine* engine, appraisal_agent_id agent,
                                appraisal_emotion emotion, double intensity,
                                appraisal_agent_id toward) {
  return appraising(engine, [&](Engine& core, std::vector<Appraisal>* records) {
    core.feel(AgentId{agent}, emotion_from(emotion), intensity, anyone(toward), records);
  });
}

appraisal_status appraisal_keep_records(appraisal_engine* engine, bool keep) {
  return changing(engine, [&](Engine&) {
    engine->keeps_records = keep;
    engine->records.clear();
  });
}

appraisal_status appraisal_get_records(const appraisal_engine* engine, appraisal_record* records,
                                       size_t capacity, size_t* count) {
  return guarded([&] {
    write_list(required("engine", engine).records, records, capacity, count,
               [](const Appraisal& record) { return to_c(record); });
  });
}

appraisal_status appraisal_decay(appraisal_engine* engine, double seconds) {
  return changing(engine, [&](Engine& core) { core.decay(Seconds(seconds)); });
}

appraisal_status appraisal_decay_agent(appraisal_engine* engine, appraisal_agent_id agent,
                                       double seconds) {
  return changing(engine, [&](Engine& core) { core.decay(AgentId{agent}, Seconds(seconds)); });
}

appraisal_status appraisal_get_time(const appraisal_engine* engine, double* seconds) {
  return reading(engine,
                 [&](const Engine& core) { required("seconds", seconds) = core.time().count(); });
}

appraisal_status appraisal_calm(appraisal_engine* engine, appraisal_agent_id agent) {
  return changing(engine, [&](Engine& core) { core.calm(AgentId{agent}); });
}

appraisal_status appraisal_soothe(appraisal_engine* engine, appraisal_agent_id agent,
                                  appraisal_emotion emotion, double share) {
  return changing(engine,
                  [&](Engine& core) { core.soothe(AgentId{agent}, emotion_from(emotion), share); });
}
