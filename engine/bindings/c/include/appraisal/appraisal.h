/* An appraisal model for C99 that builds on GAMYGDALA: say what agents want and what has happened,
 * and read what they feel.
 *
 * Errors. A call that does not return APPRAISAL_OK has changed nothing, and appraisal_last_error()
 * says why. Only a failing callback or a lack of memory can stop one part of the way, with the
 * engine still valid. A pointer may be null only where its comment says so, or for an array of 0.
 *
 * Lists. These calls take room for `capacity` items, and set `count` to how many there are. Pass
 * null and 0 to learn the count alone. Text is a list of bytes, whose count includes the final 0.
 *
 * Emotions. A reading fills `count` intensities, in 0..1 and by appraisal_emotion; one at 0 is
 * absent. Pass APPRAISAL_EMOTION_COUNT, and it stays right with a library that knows more.
 *
 * Threads. Calls that take a const engine never write, so any number may run at once, as long as no
 * other call does.
 */
#ifndef APPRAISAL_APPRAISAL_H
#define APPRAISAL_APPRAISAL_H

#include <string.h>

#include "appraisal/appraisal_types.h"

#ifndef APPRAISAL_API
#define APPRAISAL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* clang-format off */

/* The library. Its strings are never to be freed. */

/* Of the library that is running: major * 10000 + minor * 100 + patch. */
APPRAISAL_API int32_t appraisal_version(void);

/* Of the last call on this thread that failed. It holds until the next one does. */
APPRAISAL_API const char* appraisal_last_error(void);

/* With which crowds are read here, such as "AVX2", "NEON" or "none". */
APPRAISAL_API const char* appraisal_instruction_set(void);

/* Of the library that is running, which may be more than APPRAISAL_EMOTION_COUNT. */
APPRAISAL_API int32_t appraisal_emotion_count(void);

/* Such as "fear_confirmed"; "" for what is no emotion. */
APPRAISAL_API const char* appraisal_emotion_name(appraisal_emotion emotion);

/* ALMA's name for the mood's octant, such as "anxious", or "neutral". */
APPRAISAL_API const char* appraisal_mood_name(appraisal_pad mood);

APPRAISAL_API appraisal_status appraisal_temperament_of(
    const appraisal_personality* personality, appraisal_temperament* temperament);

/* Fills settings whose size is set. The inline functions below are easier. */
APPRAISAL_API appraisal_status appraisal_get_preset(
    appraisal_preset preset, appraisal_settings* settings);

/* Defaults. They are inline, so that a program goes on passing the sizes that it was built with. */

static inline appraisal_settings appraisal_preset_settings(appraisal_preset preset) {
  appraisal_settings settings;
  settings.size = sizeof settings;
  appraisal_get_preset(preset, &settings);
  return settings;
}

static inline appraisal_settings appraisal_default_settings(void) {
  return appraisal_preset_settings(APPRAISAL_DEFAULT_PRESET);
}

/* Where to start in a game: likings that change, attribution and a memory of 16. */
static inline appraisal_settings appraisal_game_settings(void) {
  return appraisal_preset_settings(APPRAISAL_GAME_PRESET);
}

/* For repeating research: GAMYGDALA's published beliefs and PAD, quirks included. */
static inline appraisal_settings appraisal_paper_settings(void) {
  return appraisal_preset_settings(APPRAISAL_PAPER_PRESET);
}

static inline appraisal_goal_def appraisal_default_goal_def(void) {
  appraisal_goal_def goal;
  memset(&goal, 0, sizeof goal);
  goal.size = sizeof goal;
  return goal;
}

/* It is refused until you give it a likelihood. */
static inline appraisal_belief_def appraisal_default_belief_def(void) {
  appraisal_belief_def belief;
  memset(&belief, 0, sizeof belief);
  belief.size = sizeof belief;
  belief.likelihood = -1;
  return belief;
}

static inline appraisal_event_def appraisal_default_event_def(void) {
  appraisal_event_def event;
  memset(&event, 0, sizeof event);
  event.size = sizeof event;
  return event;
}

static inline appraisal_kind_def appraisal_default_kind_def(void) {
  appraisal_kind_def kind;
  memset(&kind, 0, sizeof kind);
  kind.size = sizeof kind;
  kind.stacks = 1;
  return kind;
}

/* Every memory fits it. */
static inline appraisal_memory_filter appraisal_default_memory_filter(void) {
  appraisal_memory_filter filter;
  memset(&filter, 0, sizeof filter);
  filter.size = sizeof filter;
  filter.emotion = APPRAISAL_NO_EMOTION;
  return filter;
}

static inline appraisal_load_def appraisal_default_load_def(void) {
  appraisal_load_def load;
  memset(&load, 0, sizeof load);
  load.size = sizeof load;
  return load;
}

static inline appraisal_temperament appraisal_default_temperament(void) {
  const appraisal_temperament average = {{0, 0, 0}, 1};
  return average;
}

static inline appraisal_optional appraisal_some(double value) {
  const appraisal_optional some = {true, value};
  return some;
}

static inline appraisal_optional appraisal_none(void) {
  const appraisal_optional none = {false, 0};
  return none;
}

/* Engines. */

APPRAISAL_API appraisal_status appraisal_create_engine(
    const appraisal_settings* settings, appraisal_engine** engine);

/* The copy goes on as the original does, with the same ids, callbacks and contexts. */
APPRAISAL_API appraisal_status appraisal_copy_engine(
    const appraisal_engine* engine, appraisal_engine** copy);

/* The engine may be null, as for free(). From its own callback, this is refused. */
APPRAISAL_API appraisal_status appraisal_destroy_engine(appraisal_engine* engine);

/* From now on; what was felt stays. */
APPRAISAL_API appraisal_status appraisal_set_settings(
    appraisal_engine* engine, const appraisal_settings* settings);

/* Fills settings whose size is set. Their half_lives point to these, which are filled as a list. */
APPRAISAL_API appraisal_status appraisal_get_settings(
    const appraisal_engine* engine, appraisal_settings* settings,
    appraisal_half_life* half_lives, size_t capacity, size_t* count);

/* For a new level: removes all agents, goals and groups, whose ids stay stale. Kinds stay. */
APPRAISAL_API appraisal_status appraisal_clear(appraisal_engine* engine);

/* Agents. Lists are in order of creation. */

/* Always a new one. A name is only a label, which others may share; it may be null. */
APPRAISAL_API appraisal_status appraisal_create_agent(
    appraisal_engine* engine, const char* name, appraisal_agent_id* agent);
APPRAISAL_API appraisal_status appraisal_create_agents(
    appraisal_engine* engine, appraisal_agent_id* agents, size_t count);

/* Also removes every relation from it and to it, and all memories of what happened to it. */
APPRAISAL_API appraisal_status appraisal_remove_agent(
    appraisal_engine* engine, appraisal_agent_id agent);

/* For one who has died: it feels nothing and costs no time, but others still know it. */
APPRAISAL_API appraisal_status appraisal_retire(appraisal_engine* engine, appraisal_agent_id agent);
APPRAISAL_API appraisal_status appraisal_is_retired(
    const appraisal_engine* engine, appraisal_agent_id agent, bool* is_retired);

APPRAISAL_API appraisal_status appraisal_contains_agent(
    const appraisal_engine* engine, appraisal_agent_id agent, bool* contains);
APPRAISAL_API appraisal_status appraisal_get_agents(
    const appraisal_engine* engine, appraisal_agent_id* agents, size_t capacity, size_t* count);

/* Finding gives the first created of that name, or 0. */
APPRAISAL_API appraisal_status appraisal_set_name(
    appraisal_engine* engine, appraisal_agent_id agent, const char* name);
APPRAISAL_API appraisal_status appraisal_get_name(
    const appraisal_engine* engine, appraisal_agent_id agent,
    char* name, size_t capacity, size_t* count);
APPRAISAL_API appraisal_status appraisal_find_agent(
    const appraisal_engine* engine, const char* name, appraisal_agent_id* agent);

/* Any value of yours, such as an entity's number; 0 at first. It is saved, so use no pointer. */
APPRAISAL_API appraisal_status appraisal_set_user_data(
    appraisal_engine* engine, appraisal_agent_id agent, uint64_t value);
APPRAISAL_API appraisal_status appraisal_get_user_data(
    const appraisal_engine* engine, appraisal_agent_id agent, uint64_t* value);

/* Above 0 and at most 20; 1 at first. It acts only on readings with APPRAISAL_APPLY_GAIN. */
APPRAISAL_API appraisal_status appraisal_set_gain(
    appraisal_engine* engine, appraisal_agent_id agent, double gain);
APPRAISAL_API appraisal_status appraisal_get_gain(
    const appraisal_engine* engine, appraisal_agent_id agent, double* gain);

/* The intensity, in 0..1, to which an emotion decays. An absent emotion is set to it at once. */
APPRAISAL_API appraisal_status appraisal_set_baseline(
    appraisal_engine* engine, appraisal_agent_id agent, appraisal_emotion emotion, double intensity);
APPRAISAL_API appraisal_status appraisal_get_baselines(
    const appraisal_engine* engine, appraisal_agent_id agent, float* baselines, size_t count);

/* The agent's mood starts at rest. With a null temperament it has no mood, as at first. */
APPRAISAL_API appraisal_status appraisal_set_temperament(
    appraisal_engine* engine, appraisal_agent_id agent, const appraisal_temperament* temperament);
APPRAISAL_API appraisal_status appraisal_get_temperament(
    const appraisal_engine* engine, appraisal_agent_id agent,
    appraisal_temperament* temperament, bool* has_one);

/* Goals. Each owner has its own likelihood and utility for a goal. */

/* Always a new one. */
APPRAISAL_API appraisal_status appraisal_create_goal(
    appraisal_engine* engine, const appraisal_goal_def* definition, appraisal_goal_id* goal);

/* Replaces the whole definition, but for a null name. Owners keep their likelihoods. */
APPRAISAL_API appraisal_status appraisal_redefine_goal(
    appraisal_engine* engine, appraisal_goal_id goal, const appraisal_goal_def* definition);

/* Fills a definition whose size is set. Its name points to `name`, which is filled as a list. */
APPRAISAL_API appraisal_status appraisal_get_goal(
    const appraisal_engine* engine, appraisal_goal_id goal, appraisal_goal_def* definition,
    char* name, size_t capacity, size_t* count);

/* Takes it from its owners, who feel nothing about that. */
APPRAISAL_API appraisal_status appraisal_destroy_goal(
    appraisal_engine* engine, appraisal_goal_id goal);

APPRAISAL_API appraisal_status appraisal_contains_goal(
    const appraisal_engine* engine, appraisal_goal_id goal, bool* contains);
APPRAISAL_API appraisal_status appraisal_find_goal(
    const appraisal_engine* engine, const char* name, appraisal_goal_id* goal);
APPRAISAL_API appraisal_status appraisal_get_goals(
    const appraisal_engine* engine, appraisal_goal_id* goals, size_t capacity, size_t* count);

/* Adding a goal that the agent owns, or removing one that it does not, changes nothing. */
APPRAISAL_API appraisal_status appraisal_add_goal(
    appraisal_engine* engine, appraisal_agent_id agent, appraisal_goal_id goal);
APPRAISAL_API appraisal_status appraisal_remove_goal(
    appraisal_engine* engine, appraisal_agent_id agent, appraisal_goal_id goal);
APPRAISAL_API appraisal_status appraisal_owns(
    const appraisal_engine* engine, appraisal_agent_id agent, appraisal_goal_id goal, bool* owns);
APPRAISAL_API appraisal_status appraisal_get_goals_of(
    const appraisal_engine* engine, appraisal_agent_id agent,
    appraisal_goal_id* goals, size_t capacity, size_t* count);
APPRAISAL_API appraisal_status appraisal_get_owners(
    const appraisal_engine* engine, appraisal_goal_id goal,
    appraisal_agent_id* owners, size_t capacity, size_t* count);

/* 0..1, or none for unknown. Setting it raises no emotion, and reopens a settled goal. The agent
 * must own the goal. */
APPRAISAL_API appraisal_status appraisal_set_likelihood(
    appraisal_engine* engine, appraisal_agent_id agent, appraisal_goal_id goal,
    appraisal_optional likelihood);
APPRAISAL_API appraisal_status appraisal_get_likelihood(
    const appraisal_engine* engine, appraisal_agent_id agent, appraisal_goal_id goal,
    appraisal_optional* likelihood);

/* -1..1; the goal's own at first. The agent must own the goal. */
APPRAISAL_API appraisal_status appraisal_set_utility(
    appraisal_engine* engine, appraisal_agent_id agent, appraisal_goal_id goal, double utility);
APPRAISAL_API appraisal_status appraisal_get_utility(
    const appraisal_engine* engine, appraisal_agent_id agent, appraisal_goal_id goal,
    double* utility);

/* Relations. They run one way, and never from an agent to itself. */

/* -1..1. Both create the relation if it is missing, and adding clamps the sum. */
APPRAISAL_API appraisal_status appraisal_set_liking(
    appraisal_engine* engine, appraisal_agent_id from, appraisal_agent_id to, double liking);
APPRAISAL_API appraisal_status appraisal_add_liking(
    appraisal_engine* engine, appraisal_agent_id from, appraisal_agent_id to, double change);

/* None if there is no such relation. */
APPRAISAL_API appraisal_status appraisal_get_liking(
    const appraisal_engine* engine, appraisal_agent_id from, appraisal_agent_id to,
    appraisal_optional* liking);
APPRAISAL_API appraisal_status appraisal_remove_relation(
    appraisal_engine* engine, appraisal_agent_id from, appraisal_agent_id to);

/* Its own liking, or else the one that its groups give it, or else none. */
APPRAISAL_API appraisal_status appraisal_get_effective_liking(
    const appraisal_engine* engine, appraisal_agent_id from, appraisal_agent_id to,
    appraisal_optional* liking);

/* They add up to the effective liking, however long ago they were. The greatest comes first. */
APPRAISAL_API appraisal_status appraisal_get_liking_reasons(
    const appraisal_engine* engine, appraisal_agent_id from, appraisal_agent_id to,
    appraisal_liking_reason* reasons, size_t capacity, size_t* count);

/* A pinned relation is never forgotten, and its liking does not fade. Pinning creates it. */
APPRAISAL_API appraisal_status appraisal_set_pinned(
    appraisal_engine* engine, appraisal_agent_id from, appraisal_agent_id to, bool pinned);
APPRAISAL_API appraisal_status appraisal_is_pinned(
    const appraisal_engine* engine, appraisal_agent_id from, appraisal_agent_id to, bool* pinned);

/* The agents to whom this one has a relation, and those who have one to it. */
APPRAISAL_API appraisal_status appraisal_get_relations(
    const appraisal_engine* engine, appraisal_agent_id from,
    appraisal_agent_id* agents, size_t capacity, size_t* count);
APPRAISAL_API appraisal_status appraisal_get_onlookers(
    const appraisal_engine* engine, appraisal_agent_id to,
    appraisal_agent_id* agents, size_t capacity, size_t* count);

/* Groups. Their likings stand in where an agent has no relation of its own, and a new relation
 * starts from them. */

/* Gives the group of that name if there is one. The name must not be empty. */
APPRAISAL_API appraisal_status appraisal_create_group(
    appraisal_engine* engine, const char* name, appraisal_group_id* group);

/* Also removes every liking from it and to it. */
APPRAISAL_API appraisal_status appraisal_destroy_group(
    appraisal_engine* engine, appraisal_group_id group);

APPRAISAL_API appraisal_status appraisal_contains_group(
    const appraisal_engine* engine, appraisal_group_id group, bool* contains);
APPRAISAL_API appraisal_status appraisal_find_group(
    const appraisal_engine* engine, const char* name, appraisal_group_id* group);
APPRAISAL_API appraisal_status appraisal_get_group_name(
    const appraisal_engine* engine, appraisal_group_id group,
    char* name, size_t capacity, size_t* count);
APPRAISAL_API appraisal_status appraisal_get_groups(
    const appraisal_engine* engine, appraisal_group_id* groups, size_t capacity, size_t* count);

/* An agent may be in any number. Joining twice, or leaving one that it is not in, does nothing. */
APPRAISAL_API appraisal_status appraisal_join_group(
    appraisal_engine* engine, appraisal_agent_id agent, appraisal_group_id group);
APPRAISAL_API appraisal_status appraisal_leave_group(
    appraisal_engine* engine, appraisal_agent_id agent, appraisal_group_id group);
APPRAISAL_API appraisal_status appraisal_get_groups_of(
    const appraisal_engine* engine, appraisal_agent_id agent,
    appraisal_group_id* groups, size_t capacity, size_t* count);
APPRAISAL_API appraisal_status appraisal_get_members(
    const appraisal_engine* engine, appraisal_group_id group,
    appraisal_agent_id* members, size_t capacity, size_t* count);

/* -1..1, one way. Give one group twice for what its members think of each other. */
APPRAISAL_API appraisal_status appraisal_set_group_liking(
    appraisal_engine* engine, appraisal_group_id from, appraisal_group_id to, double liking);
APPRAISAL_API appraisal_status appraisal_get_group_liking(
    const appraisal_engine* engine, appraisal_group_id from, appraisal_group_id to,
    appraisal_optional* liking);
APPRAISAL_API appraisal_status appraisal_remove_group_liking(
    appraisal_engine* engine, appraisal_group_id from, appraisal_group_id to);

/* The groups for which this one has a liking. */
APPRAISAL_API appraisal_status appraisal_get_group_relations(
    const appraisal_engine* engine, appraisal_group_id from,
    appraisal_group_id* groups, size_t capacity, size_t* count);

/* Kinds of event. Their numbers are your own, from 1. Only one that has been defined weighs on
 * morale, and is named among a liking's reasons. */

/* Defines or redefines it. A new `lasts` or `stacks` also holds for events that still weigh. */
APPRAISAL_API appraisal_status appraisal_define_kind(
    appraisal_engine* engine, uint32_t kind, const appraisal_kind_def* definition);

/* Fills a definition whose size is set, with the default if there is none. Its name points to
 * `name`, which is filled as a list. */
APPRAISAL_API appraisal_status appraisal_get_kind(
    const appraisal_engine* engine, uint32_t kind, appraisal_kind_def* definition, bool* has_one,
    char* name, size_t capacity, size_t* count);

/* The lowest number of that name, or 0; and all that have been defined, the lowest first. */
APPRAISAL_API appraisal_status appraisal_find_kind(
    const appraisal_engine* engine, const char* name, uint32_t* kind);
APPRAISAL_API appraisal_status appraisal_get_kinds(
    const appraisal_engine* engine, uint32_t* kinds, size_t capacity, size_t* count);

/* What happens. */

/* Only the subject, the witnesses and the cause feel anything. `event` may be null. */
APPRAISAL_API appraisal_status appraisal_happen(
    appraisal_engine* engine, const appraisal_event_def* definition, appraisal_event* event);

/* In order, up to the first that is refused; `done` says how many. It and `events` may be null. */
APPRAISAL_API appraisal_status appraisal_happen_many(
    appraisal_engine* engine, const appraisal_event_def* definitions, size_t count,
    appraisal_event* events, size_t* done);

/* Makes the listener a witness, at a credibility in 0..1. It is no news to the subject or cause, or
 * to one who has had it as credibly. The teller may be 0, and `was_news` null. */
APPRAISAL_API appraisal_status appraisal_tell(
    appraisal_engine* engine, appraisal_agent_id listener, const appraisal_event* event,
    appraisal_agent_id teller, double credibility, bool* was_news);

/* Gives a belief to one agent, which skips goals that it does not own, or to all their owners. */
APPRAISAL_API appraisal_status appraisal_appraise(
    appraisal_engine* engine, appraisal_agent_id agent, const appraisal_belief_def* belief);
APPRAISAL_API appraisal_status appraisal_appraise_all(
    appraisal_engine* engine, const appraisal_belief_def* belief);

/* Raises an emotion by 0..1 for no reason, as a potion does. `toward` may be 0. */
APPRAISAL_API appraisal_status appraisal_feel(
    appraisal_engine* engine, appraisal_agent_id agent, appraisal_emotion emotion, double intensity,
    appraisal_agent_id toward);

/* Off at first. While on, the records are those of the latest call in this section. */
APPRAISAL_API appraisal_status appraisal_keep_records(appraisal_engine* engine, bool keep);
APPRAISAL_API appraisal_status appraisal_get_records(
    const appraisal_engine* engine, appraisal_record* records, size_t capacity, size_t* count);

/* Time. */

/* Lets 0 or more seconds pass, for all agents or for one. */
APPRAISAL_API appraisal_status appraisal_decay(appraisal_engine* engine, double seconds);
APPRAISAL_API appraisal_status appraisal_decay_agent(
    appraisal_engine* engine, appraisal_agent_id agent, double seconds);

/* All the seconds that have passed for all agents at once. */
APPRAISAL_API appraisal_status appraisal_get_time(const appraisal_engine* engine, double* seconds);

/* Returns an agent's emotions to their baselines, and clears those in its relations. */
APPRAISAL_API appraisal_status appraisal_calm(appraisal_engine* engine, appraisal_agent_id agent);

/* Likewise for one emotion, by a share in 0..1 of the way. */
APPRAISAL_API appraisal_status appraisal_soothe(
    appraisal_engine* engine, appraisal_agent_id agent, appraisal_emotion emotion, double share);

/* Readings. */

APPRAISAL_API appraisal_status appraisal_get_emotions(
    const appraisal_engine* engine, appraisal_agent_id agent, appraisal_gain gain,
    float* intensities, size_t count);
APPRAISAL_API appraisal_status appraisal_get_emotions_toward(
    const appraisal_engine* engine, appraisal_agent_id from, appraisal_agent_id to,
    float* intensities, size_t count);

/* Toward whom the agent feels this most, or 0. */
APPRAISAL_API appraisal_status appraisal_get_target(
    const appraisal_engine* engine, appraisal_agent_id agent, appraisal_emotion emotion,
    appraisal_agent_id* target);

/* The strongest first, and never more than the settings' `memory`. */
APPRAISAL_API appraisal_status appraisal_get_memories(
    const appraisal_engine* engine, appraisal_agent_id agent,
    appraisal_memory* memories, size_t capacity, size_t* count);

/* The first of those that fits, if any does. It allocates nothing. */
APPRAISAL_API appraisal_status appraisal_get_strongest_memory(
    const appraisal_engine* engine, appraisal_agent_id agent, const appraisal_memory_filter* filter,
    appraisal_memory* memory, bool* has_one);

APPRAISAL_API appraisal_status appraisal_get_pad(
    const appraisal_engine* engine, appraisal_agent_id agent, appraisal_gain gain,
    appraisal_pad* pad);
APPRAISAL_API appraisal_status appraisal_get_mood(
    const appraisal_engine* engine, appraisal_agent_id agent, appraisal_pad* mood, bool* has_one);

/* Morale: what has befallen an agent and those whom it likes, for as long as each kind lasts. */

/* -1..1, and 0 while nothing weighs on it. Its reasons add up to it, the greatest first. */
APPRAISAL_API appraisal_status appraisal_get_morale(
    const appraisal_engine* engine, appraisal_agent_id agent, double* morale);
APPRAISAL_API appraisal_status appraisal_get_morale_reasons(
    const appraisal_engine* engine, appraisal_agent_id agent,
    appraisal_morale_reason* reasons, size_t capacity, size_t* count);

/* For all agents: up to 16 levels in -1..1, each above the last. There are none at first. */
APPRAISAL_API appraisal_status appraisal_set_morale_levels(
    appraisal_engine* engine, const double* levels, size_t count);
APPRAISAL_API appraisal_status appraisal_get_morale_levels(
    const appraisal_engine* engine, double* levels, size_t capacity, size_t* count);

/* Crowds. None of these readings allocates. After a stale id, results may be partly written. */

/* Many times faster than one at a time, and within 1e-5. */
APPRAISAL_API appraisal_status appraisal_read_pad(
    const appraisal_engine* engine, const appraisal_agent_id* agents, size_t count,
    appraisal_gain gain, appraisal_pad* pads);

/* Each one's strongest emotion, if it is above a threshold in 0..1. */
APPRAISAL_API appraisal_status appraisal_read_strongest(
    const appraisal_engine* engine, const appraisal_agent_id* agents, size_t count,
    float threshold, appraisal_strongest* strongest);

APPRAISAL_API appraisal_status appraisal_read_morale(
    const appraisal_engine* engine, const appraisal_agent_id* agents, size_t count, float* morales);

/* Has each reported once, and then whenever an axis of its PAD is further than the tolerance, in
 * 0.0001..2, from what was last reported. */
APPRAISAL_API appraisal_status appraisal_watch(
    appraisal_engine* engine, const appraisal_agent_id* agents, size_t count, double tolerance,
    appraisal_gain gain);
APPRAISAL_API appraisal_status appraisal_unwatch(
    appraisal_engine* engine, const appraisal_agent_id* agents, size_t count);

/* Writes up to `capacity` reports. If it fills the room, more may wait, and come first next time. */
APPRAISAL_API appraisal_status appraisal_read_changes(
    appraisal_engine* engine, appraisal_pad_change* changes, size_t capacity, size_t* written);

/* Likewise, of all agents whose morale is in another band than when they were last reported. */
APPRAISAL_API appraisal_status appraisal_read_morale_crossings(
    appraisal_engine* engine, appraisal_morale_crossing* crossings, size_t capacity,
    size_t* written);

/* Saved games, which load on every platform and in every language. */

/* The whole state but for callbacks, as a list of bytes. Asking for the count costs a whole save. */
APPRAISAL_API appraisal_status appraisal_save(
    const appraisal_engine* engine, void* bytes, size_t capacity, size_t* count);

/* Becomes the engine that was saved, with the same ids; bytes after its end are ignored. `error` is
 * set to 0 unless the save is refused. It and `functions` may be null. */
APPRAISAL_API appraisal_status appraisal_load(
    appraisal_engine* engine, const void* bytes, size_t count, const appraisal_load_def* functions,
    appraisal_load_error* error);

/* clang-format on */

#ifdef __cplusplus
}
#endif

#endif
