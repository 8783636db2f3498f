/* Kinds, morale, groups and reasons. */

#include "check.h"

enum { MEAL = 1, INSULT = 7 };

static appraisal_engine* engine;
static appraisal_agent_id ada, ben;
static size_t count;
static bool yes;

static void define(uint32_t number, const char* name, double desirability) {
  appraisal_kind_def kind = appraisal_default_kind_def();
  kind.name = name;
  kind.desirability = desirability;
  kind.lasts = 100;
  kind.stacks = 2;
  OK(appraisal_define_kind(engine, number, &kind));
}

static appraisal_event befall_ada(uint32_t kind, appraisal_agent_id cause) {
  appraisal_event_def definition = appraisal_default_event_def();
  appraisal_event event;
  definition.subject = ada;
  definition.kind = kind;
  definition.cause = cause;
  OK(appraisal_happen(engine, &definition, &event));
  return event;
}

static void a_kind_comes_back_as_it_was_defined(void) {
  appraisal_kind_def kind = appraisal_default_kind_def();
  char name[8];
  OK(appraisal_get_kind(engine, INSULT, &kind, &yes, name, sizeof name, &count));
  CHECK(yes && strcmp(kind.name, "insult") == 0 && kind.desirability == -0.25);
  CHECK(kind.lasts == 100 && kind.stacks == 2);
  OK(appraisal_get_kind(engine, 2, &kind, &yes, name, sizeof name, &count));
  CHECK(!yes);

  uint32_t kinds[2];
  OK(appraisal_get_kinds(engine, kinds, 2, &count));
  CHECK(count == 2 && kinds[0] == MEAL && kinds[1] == INSULT);
  OK(appraisal_find_kind(engine, "insult", &kinds[0]));
  OK(appraisal_find_kind(engine, "feast", &kinds[1]));
  CHECK(kinds[0] == INSULT && kinds[1] == 0);
}

static void morale_has_reasons_and_crosses_levels(void) {
  double levels[2] = {-0.3, 0.5};
  OK(appraisal_set_morale_levels(engine, levels, 2));
  OK(appraisal_set_user_data(engine, ada, 9));
  befall_ada(MEAL, 0);
  for (int i = 0; i < 3; ++i) {
    befall_ada(INSULT, ben);
  }
  OK(appraisal_decay(engine, 40));

  double morale = 0;
  OK(appraisal_get_morale(engine, ada, &morale));
  CHECK(is_near(morale, -0.4, 1e-6));
  const appraisal_agent_id both[2] = {ben, ada};
  float morales[2];
  OK(appraisal_read_morale(engine, both, 2, morales));
  CHECK(morales[0] == 0 && morales[1] == morale);

  appraisal_morale_reason reasons[2];
  OK(appraisal_get_morale_reasons(engine, ada, reasons, 2, &count));
  CHECK(count == 2 && reasons[0].kind == INSULT && reasons[0].count == 2);
  CHECK(reasons[0].subject == ada && reasons[0].time_left == 60 && reasons[0].value == -0.5);

  appraisal_morale_crossing crossings[2];
  OK(appraisal_read_morale_crossings(engine, crossings, 2, &count));
  CHECK(count == 1 && crossings[0].agent == ada && crossings[0].user_data == 9);
  CHECK(crossings[0].morale == morale && crossings[0].band == 0 && crossings[0].previous_band == 1);
  levels[1] = 0;
  OK(appraisal_get_morale_levels(engine, levels, 2, &count));
  CHECK(count == 2 && levels[1] == 0.5);
}

static void groups_stand_in_for_a_relation_and_are_among_its_reasons(void) {
  appraisal_group_id colony = 0;
  appraisal_group_id raiders = 0;
  OK(appraisal_create_group(engine, "colony", &colony));
  OK(appraisal_create_group(engine, "raiders", &raiders));
  OK(appraisal_join_group(engine, ada, colony));
  OK(appraisal_join_group(engine, ben, raiders));
  OK(appraisal_set_group_liking(engine, colony, raiders, -0.5));

  appraisal_optional liking;
  OK(appraisal_get_effective_liking(engine, ada, ben, &liking));
  CHECK(liking.is_set && liking.value == -0.5);
  OK(appraisal_get_effective_liking(engine, ben, ada, &liking));
  CHECK(!liking.is_set);

  befall_ada(INSULT, ben);
  appraisal_liking_reason reasons[2];
  OK(appraisal_get_liking_reasons(engine, ada, ben, reasons, 2, &count));
  CHECK(count == 2 && reasons[0].source == APPRAISAL_GROUPS_SOURCE && reasons[0].value == -0.5);
  CHECK(reasons[1].source == APPRAISAL_EVENTS_SOURCE && reasons[1].kind == INSULT);
  CHECK(reasons[1].count == 1 && reasons[1].value == -0.25);
}

static void groups_are_listed_left_and_destroyed(void) {
  appraisal_group_id colony = 0;
  appraisal_group_id raiders = 0;
  appraisal_group_id found[2];
  OK(appraisal_create_group(engine, "colony", &colony));
  OK(appraisal_create_group(engine, "raiders", &raiders));
  OK(appraisal_find_group(engine, "raiders", &found[0]));
  OK(appraisal_find_group(engine, "guild", &found[1]));
  CHECK(found[0] == raiders && found[1] == 0);
  OK(appraisal_get_groups(engine, found, 2, &count));
  CHECK(count == 2 && found[0] == colony);
  char name[8];
  OK(appraisal_get_group_name(engine, raiders, name, sizeof name, &count));
  CHECK(strcmp(name, "raiders") == 0);

  appraisal_agent_id member = 0;
  OK(appraisal_join_group(engine, ben, raiders));
  OK(appraisal_get_members(engine, raiders, &member, 1, &count));
  OK(appraisal_get_groups_of(engine, ben, found, 2, &count));
  CHECK(member == ben && count == 1 && found[0] == raiders);
  OK(appraisal_leave_group(engine, ben, raiders));
  OK(appraisal_get_members(engine, raiders, NULL, 0, &count));
  CHECK(count == 0);

  appraisal_optional liking;
  OK(appraisal_set_group_liking(engine, raiders, colony, 0.5));
  OK(appraisal_get_group_liking(engine, raiders, colony, &liking));
  OK(appraisal_get_group_relations(engine, raiders, found, 2, &count));
  CHECK(liking.value == 0.5 && count == 1 && found[0] == colony);
  OK(appraisal_remove_group_liking(engine, raiders, colony));
  OK(appraisal_get_group_liking(engine, raiders, colony, &liking));
  CHECK(!liking.is_set);

  OK(appraisal_destroy_group(engine, raiders));
  OK(appraisal_contains_group(engine, raiders, &yes));
  CHECK(!yes && appraisal_join_group(engine, ben, raiders) == APPRAISAL_STALE_ID);
  OK(appraisal_contains_group(engine, colony, &yes));
  CHECK(yes);
}

/* 0 if none fits. */
static uint32_t kind_recalled(appraisal_memory_filter filter) {
  appraisal_memory memory;
  OK(appraisal_get_strongest_memory(engine, ada, &filter, &memory, &yes));
  return yes ? memory.event.kind : 0;
}

static void the_strongest_memory_fits_its_filter(void) {
  befall_ada(INSULT, ben);
  OK(appraisal_decay(engine, 5));
  befall_ada(MEAL, 0);

  const appraisal_memory_filter any = appraisal_default_memory_filter();
  appraisal_memory_filter filters[] = {any, any, any, any, any, any};
  filters[0].kind = MEAL;
  filters[1].emotion = APPRAISAL_JOY;
  filters[2].max_age = appraisal_some(1);
  filters[3].news_to = ben;
  filters[4].subject = ben;
  filters[5].cause = ada;
  CHECK(kind_recalled(any) == INSULT);
  for (int i = 0; i < 6; ++i) {
    CHECK(kind_recalled(filters[i]) == (i < 4 ? MEAL : 0));
  }
}

static void an_event_keeps_its_time_when_it_is_told(void) {
  double time = 0;
  OK(appraisal_decay(engine, 5));
  const appraisal_event meal = befall_ada(MEAL, 0);
  OK(appraisal_decay(engine, 2));
  OK(appraisal_tell(engine, ben, &meal, 0, 1, NULL));
  appraisal_memory memory;
  OK(appraisal_get_memories(engine, ben, &memory, 1, &count));
  OK(appraisal_get_time(engine, &time));
  CHECK(memory.event.details.time == 5 && time == 7);
}

static void soothing_takes_a_share_of_one_emotion(void) {
  float felt[APPRAISAL_EMOTION_COUNT];
  OK(appraisal_feel(engine, ada, APPRAISAL_FEAR, 1, 0));
  OK(appraisal_feel(engine, ada, APPRAISAL_JOY, 1, 0));
  OK(appraisal_soothe(engine, ada, APPRAISAL_FEAR, 0.75));
  OK(appraisal_get_emotions(engine, ada, APPRAISAL_IGNORE_GAIN, felt, APPRAISAL_EMOTION_COUNT));
  CHECK(felt[APPRAISAL_FEAR] == 0.25 && felt[APPRAISAL_JOY] == 1);
}

static void a_mistake_changes_nothing(void) {
  static Save before;
  save_to(&before, engine);
  appraisal_group_id group = 0;
  appraisal_kind_def kind = appraisal_default_kind_def();
  const double falling[2] = {0.5, 0};
  BAD(appraisal_create_group(engine, "", &group), "empty");
  BAD(appraisal_create_group(engine, "Zo\xEB!", &group), "UTF-8");
  BAD(appraisal_set_morale_levels(engine, falling, 2), "above");
  BAD(appraisal_soothe(engine, ada, APPRAISAL_NO_EMOTION, 1), "emotion is -1");
  BAD(appraisal_define_kind(engine, 0, &kind), "kind 0");
  kind.name = "Zo\xEB!";
  BAD(appraisal_define_kind(engine, MEAL, &kind), "UTF-8");
  kind.size = 0;
  BAD(appraisal_define_kind(engine, MEAL, &kind), "size");
  CHECK(is_as_saved(engine, &before));
}

int main(void) {
  void (*const tests[])(void) = {a_kind_comes_back_as_it_was_defined,
                                 morale_has_reasons_and_crosses_levels,
                                 groups_stand_in_for_a_relation_and_are_among_its_reasons,
                                 groups_are_listed_left_and_destroyed,
                                 the_strongest_memory_fits_its_filter,
                                 an_event_keeps_its_time_when_it_is_told,
                                 soothing_takes_a_share_of_one_emotion,
                                 a_mistake_changes_nothing};
  for (size_t i = 0; i < sizeof tests / sizeof *tests; ++i) {
    appraisal_settings settings = appraisal_game_settings();
    settings.relations = APPRAISAL_ADDITIVE_RELATIONS;
    OK(appraisal_create_engine(&settings, &engine));
    OK(appraisal_create_agent(engine, "ada", &ada));
    OK(appraisal_create_agent(engine, "ben", &ben));
    define(INSULT, "insult", -0.25);
    define(MEAL, "meal", 0.1);
    tests[i]();
    OK(appraisal_destroy_engine(engine));
  }
}
