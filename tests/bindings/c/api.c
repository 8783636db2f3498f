/* The calls that the scripts and the refusals leave out, and what is particular to C. */

#include "check.h"

static appraisal_engine* engine;
static appraisal_agent_id ada, ben;
static size_t count;
static bool yes;

static double constant(void* context, appraisal_agent_id owner) {
  CHECK(owner == ada);
  return *(const double*)context;
}

static appraisal_goal_id give_goal(const appraisal_goal_def* definition) {
  appraisal_goal_id goal = 0;
  OK(appraisal_create_goal(engine, definition, &goal));
  OK(appraisal_add_goal(engine, ada, goal));
  return goal;
}

static appraisal_status foretell(appraisal_goal_id goal) {
  const appraisal_effect effect = {goal, 1};
  appraisal_belief_def belief = appraisal_default_belief_def();
  belief.likelihood = 0.5;
  belief.effects = &effect;
  belief.effect_count = 1;
  return appraisal_appraise(engine, ada, &belief);
}

static void a_name_is_only_a_label(void) {
  appraisal_agent_id namesake = 0;
  appraisal_agent_id found = 0;
  OK(appraisal_create_agent(engine, "ada", &namesake));
  OK(appraisal_find_agent(engine, "ada", &found));
  CHECK(namesake != ada && found == ada);
  OK(appraisal_set_name(engine, ada, "Zo\xC3\xAB"));
  OK(appraisal_find_agent(engine, "ada", &found));
  CHECK(found == namesake);

  char name[5] = "";
  CHECK(appraisal_get_name(engine, ada, name, 4, &count) == APPRAISAL_TOO_SMALL);
  CHECK(count == 5 && name[0] == '\0');
  OK(appraisal_get_name(engine, ada, name, 5, &count));
  CHECK(strcmp(name, "Zo\xC3\xAB") == 0);
}

static void a_name_must_be_utf8(void) {
  /* Latin-1, cut short, no first byte, three that are overlong, a surrogate, and two too high. */
  const char* const bad[] = {"Zo\xEB!",      "\xE2\x82",         "\x80",
                             "\xC1\xBF",     "\xE0\x9F\xBF",     "\xF0\x8F\xBF\xBF",
                             "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xF8\x88\x80\x80\x80"};
  appraisal_goal_def definition = appraisal_default_goal_def();
  appraisal_goal_id goal = give_goal(&definition);
  static Save before;
  save_to(&before, engine);
  for (size_t i = 0; i < sizeof bad / sizeof *bad; ++i) {
    definition.name = bad[i];
    BAD(appraisal_create_agent(engine, bad[i], &ben), "UTF-8");
    BAD(appraisal_set_name(engine, ada, bad[i]), "UTF-8");
    BAD(appraisal_create_goal(engine, &definition, &goal), "UTF-8");
    BAD(appraisal_redefine_goal(engine, goal, &definition), "UTF-8");
  }
  CHECK(is_as_saved(engine, &before));

  /* The ends of each range. */
  OK(appraisal_set_name(engine, ada, "\x7F \xC2\x80 \xDF\xBF \xE0\xA0\x80 \xED\x9F\xBF"));
  OK(appraisal_set_name(engine, ada, "\xEE\x80\x80 \xF0\x90\x80\x80 \xF4\x8F\xBF\xBF"));
}

static void a_long_message_is_cut_between_characters(void) {
  static char name[3001];
  for (size_t i = 0; i < 3000; i += 3) {
    memcpy(name + i, "\xE2\x82\xAC", 4);
  }
  OK(appraisal_set_name(engine, ada, name));
  CHECK(appraisal_set_liking(engine, ada, ada, 1) == APPRAISAL_BAD_VALUE);
  CHECK(strlen(appraisal_last_error()) == 1 + 3 * 340);
}

static void agents_keep_what_they_are_given(void) {
  uint64_t data = 0;
  double gain = 0;
  float emotions[APPRAISAL_EMOTION_COUNT];
  OK(appraisal_set_user_data(engine, ada, UINT64_MAX));
  OK(appraisal_set_gain(engine, ada, 3));
  OK(appraisal_set_baseline(engine, ada, APPRAISAL_SHAME, 0.25));
  OK(appraisal_get_user_data(engine, ada, &data));
  OK(appraisal_get_gain(engine, ada, &gain));
  OK(appraisal_get_baselines(engine, ada, emotions, APPRAISAL_EMOTION_COUNT));
  CHECK(data == UINT64_MAX && gain == 3 && emotions[APPRAISAL_SHAME] == 0.25F);

  appraisal_temperament temperament;
  appraisal_pad mood;
  OK(appraisal_temperament_of(&(appraisal_personality){.stability = -1}, &temperament));
  OK(appraisal_set_temperament(engine, ben, &temperament));
  OK(appraisal_get_mood(engine, ben, &mood, &yes));
  CHECK(yes && strcmp(appraisal_mood_name(mood), "hostile") == 0 && temperament.reactivity == 1.5);
  OK(appraisal_set_temperament(engine, ben, NULL));
  OK(appraisal_get_temperament(engine, ben, &temperament, &yes));
  CHECK(!yes && temperament.reactivity == appraisal_default_temperament().reactivity);

  OK(appraisal_retire(engine, ben));
  OK(appraisal_is_retired(engine, ben, &yes));
  CHECK(yes);
  OK(appraisal_clear(engine));
  OK(appraisal_contains_agent(engine, ben, &yes));
  CHECK(!yes);
}

static void relations_run_one_way(void) {
  appraisal_agent_id other = 0;
  OK(appraisal_set_pinned(engine, ada, ben, true));
  OK(appraisal_is_pinned(engine, ada, ben, &yes));
  OK(appraisal_get_relations(engine, ada, &other, 1, &count));
  CHECK(yes && other == ben);
  OK(appraisal_set_pinned(engine, ada, ben, false));
  OK(appraisal_is_pinned(engine, ada, ben, &yes));
  OK(appraisal_get_onlookers(engine, ben, &other, 1, &count));
  CHECK(!yes && other == ada);
  OK(appraisal_remove_relation(engine, ada, ben));
  OK(appraisal_get_relations(engine, ada, NULL, 0, &count));
  CHECK(count == 0);
}

static void a_goal_comes_back_as_it_was_defined(void) {
  double likelihood = 0.75;
  appraisal_goal_def given = appraisal_default_goal_def();
  given.name = "win";
  given.utility = 0.5;
  given.prior = appraisal_some(0.25);
  given.likelihood_half_life = appraisal_some(3);
  given.custom_likelihood = constant;
  given.likelihood_context = &likelihood;
  const appraisal_goal_id goal = give_goal(&given);

  char name[4];
  appraisal_goal_def got = appraisal_default_goal_def();
  OK(appraisal_get_goal(engine, goal, &got, name, sizeof name, &count));
  CHECK(strcmp(got.name, "win") == 0 && got.utility == 0.5 && got.prior.value == 0.25);
  CHECK(got.likelihood_half_life.value == 3 && got.custom_likelihood == constant &&
        got.likelihood_context == &likelihood);

  OK(appraisal_get_goal(engine, goal, &got, NULL, 0, &count));
  OK(appraisal_redefine_goal(engine, goal, &got));

  appraisal_goal_id found = 0;
  appraisal_goal_id owned = 0;
  appraisal_agent_id owner = 0;
  double utility = 0;
  OK(appraisal_find_goal(engine, "win", &found));
  OK(appraisal_get_goals_of(engine, ada, &owned, 1, &count));
  OK(appraisal_get_owners(engine, goal, &owner, 1, &count));
  OK(appraisal_get_utility(engine, ada, goal, &utility));
  CHECK(found == goal && owned == goal && owner == ada && utility == 0.5);
  OK(appraisal_remove_goal(engine, ada, goal));
  OK(appraisal_owns(engine, ada, goal, &yes));
  CHECK(!yes);
  OK(appraisal_contains_goal(engine, goal, &yes));
  CHECK(yes);
}

static void callbacks_are_attached_again_by_id_or_name(void) {
  static Save save;
  double low = 0.25;
  double high = 0.75;
  appraisal_goal_def definition = appraisal_default_goal_def();
  definition.name = "live";
  definition.custom_likelihood = constant;
  const appraisal_goal_id goals[] = {give_goal(&definition), give_goal(&definition)};
  save_to(&save, engine);

  const appraisal_goal_function likelihoods[] = {{0, "live", constant, &low},
                                                 {goals[1], NULL, constant, &high}};
  appraisal_load_def functions = appraisal_default_load_def();
  functions.likelihoods = likelihoods;
  functions.likelihood_count = 2;
  OK(appraisal_load(engine, save.bytes, save.size, &functions, NULL));
  for (int i = 0; i < 2; ++i) {
    appraisal_optional likelihood;
    OK(foretell(goals[i]));
    OK(appraisal_get_likelihood(engine, ada, goals[i], &likelihood));
    CHECK(likelihood.value == (i == 0 ? low : high));
  }
}

static double try_to_destroy(void* context, double distance, double seconds) {
  appraisal_engine* copy = NULL;
  CHECK(appraisal_destroy_engine(context) == APPRAISAL_IN_CALLBACK);
  OK(appraisal_copy_engine(context, &copy));
  OK(appraisal_calm(copy, ada));
  OK(appraisal_destroy_engine(copy));
  return distance / seconds;
}

static void a_callback_can_copy_its_engine_but_not_destroy_it(void) {
  appraisal_settings settings = appraisal_default_settings();
  settings.custom_decay = try_to_destroy;
  settings.decay_context = engine;
  OK(appraisal_set_settings(engine, &settings));
  OK(appraisal_feel(engine, ada, APPRAISAL_JOY, 1, 0));
  OK(appraisal_decay_agent(engine, ada, 4));
  appraisal_strongest strongest[2];
  OK(appraisal_read_strongest(engine, (appraisal_agent_id[]){ada, ben}, 2, 0, strongest));
  CHECK(strongest[0].emotion == APPRAISAL_JOY && strongest[0].intensity == 0.25F);
  CHECK(strongest[1].emotion == APPRAISAL_NO_EMOTION);

  settings = appraisal_game_settings();
  OK(appraisal_get_settings(engine, &settings, NULL, 0, &count));
  CHECK(settings.custom_decay == try_to_destroy && settings.decay_context == engine);
  CHECK(settings.memory == 0);
}

static void half_lives_come_back_as_a_list_and_are_never_lost_in_silence(void) {
  appraisal_half_life half_lives[] = {{APPRAISAL_FEAR, 5}, {APPRAISAL_REGRET, 6}};
  appraisal_settings settings = appraisal_default_settings();
  settings.half_lives = half_lives;
  settings.half_life_count = 2;
  OK(appraisal_set_settings(engine, &settings));
  half_lives[1].emotion = APPRAISAL_FEAR;
  BAD(appraisal_set_settings(engine, &settings), "fear has two half-lives");

  OK(appraisal_get_settings(engine, &settings, NULL, 0, &count));
  BAD(appraisal_set_settings(engine, &settings), "half_lives is null");
  OK(appraisal_get_settings(engine, &settings, half_lives, 2, &count));
  CHECK(count == 2 && half_lives[1].emotion == APPRAISAL_REGRET && half_lives[1].seconds == 6);
  OK(appraisal_set_settings(engine, &settings));
}

/* As programs do that were built with an earlier header, and with a later one. */
static void a_reading_fills_just_as_many_emotions_as_are_asked_for(void) {
  float emotions[APPRAISAL_EMOTION_COUNT + 1];
  emotions[APPRAISAL_REGRET] = emotions[APPRAISAL_EMOTION_COUNT] = -1;
  OK(appraisal_feel(engine, ada, APPRAISAL_REGRET, 0.5, 0));
  OK(appraisal_get_emotions(engine, ada, APPRAISAL_IGNORE_GAIN, emotions, APPRAISAL_REGRET));
  CHECK(emotions[APPRAISAL_ENVY] == 0 && emotions[APPRAISAL_REGRET] == -1);
  OK(appraisal_get_emotions(engine, ada, APPRAISAL_IGNORE_GAIN, emotions,
                            APPRAISAL_EMOTION_COUNT + 1));
  CHECK(emotions[APPRAISAL_REGRET] == 0.5F && emotions[APPRAISAL_EMOTION_COUNT] == 0);
}

static void a_batch_stops_at_the_first_refusal_and_records_the_rest(void) {
  appraisal_event_def batch[3];
  for (int i = 0; i < 3; ++i) {
    batch[i] = appraisal_default_event_def();
    batch[i].subject = i == 0 ? ada : ben;
    batch[i].desirability = 0.5 * (i + 1);
  }
  appraisal_event events[3];
  appraisal_record records[2];
  OK(appraisal_keep_records(engine, true));
  CHECK(appraisal_happen_many(engine, batch, 3, events, &count) == APPRAISAL_BAD_VALUE);
  CHECK(count == 2 && events[1].id == 2 && events[1].subject == ben);
  OK(appraisal_get_records(engine, records, 2, &count));
  CHECK(count == 2 && records[0].agent == ada && records[0].emotion == APPRAISAL_JOY);
  CHECK(records[0].intensity == 0.5F && records[1].event == 2 && records[1].delta == 1);
  OK(appraisal_feel(engine, ada, APPRAISAL_ANGER, 1, ben));
  CHECK(appraisal_feel(engine, ada, APPRAISAL_JOY, 2, 0) == APPRAISAL_BAD_VALUE);
  OK(appraisal_get_records(engine, records, 2, &count));
  CHECK(count == 1 && records[0].toward == ben);
}

/* On other platforms, this is what tries the vector code for watching. */
static void a_watcher_is_never_further_off_than_its_tolerance(void) {
  enum { SIZE = 75 };
  appraisal_agent_id crowd[SIZE];
  appraisal_pad copies[SIZE] = {{0, 0, 0}};
  appraisal_pad_change changes[SIZE];
  OK(appraisal_create_agents(engine, crowd, SIZE));
  for (int i = 0; i < SIZE; ++i) {
    OK(appraisal_set_user_data(engine, crowd[i], (uint64_t)i));
    OK(appraisal_feel(engine, crowd[i], i % APPRAISAL_EMOTION_COUNT, 1 - i / 100.0, 0));
  }
  OK(appraisal_watch(engine, crowd, SIZE, 0.05, APPRAISAL_IGNORE_GAIN));
  size_t reports = 0;
  for (int frame = 0; frame < 100; ++frame) {
    OK(appraisal_decay(engine, 0.05));
    OK(appraisal_read_changes(engine, changes, SIZE, &count));
    for (size_t i = 0; i < count; ++i, ++reports) {
      copies[changes[i].user_data] = changes[i].pad;
    }
    for (int i = 0; i < SIZE; ++i) {
      appraisal_pad pad;
      OK(appraisal_get_pad(engine, crowd[i], APPRAISAL_IGNORE_GAIN, &pad));
      CHECK(is_near(pad.pleasure, copies[i].pleasure, 0.05) &&
            is_near(pad.arousal, copies[i].arousal, 0.05));
    }
  }
  CHECK(reports < (size_t)SIZE * 15);
  OK(appraisal_unwatch(engine, crowd, SIZE));
  OK(appraisal_decay(engine, 60));
  OK(appraisal_read_changes(engine, changes, SIZE, &count));
  CHECK(count == 0);
}

static void what_only_c_can_get_wrong_is_refused(void) {
  static Save before;
  save_to(&before, engine);
  appraisal_settings settings = appraisal_default_settings();
  appraisal_goal_def goal = appraisal_default_goal_def();
  appraisal_belief_def belief = appraisal_default_belief_def();
  appraisal_event_def event = appraisal_default_event_def();
  appraisal_goal_id id = 0;
  appraisal_pad pad;

  BAD(appraisal_appraise_all(engine, &belief), "likelihood is -1");
  belief.likelihood = 1.0000001;
  BAD(appraisal_appraise_all(engine, &belief), "likelihood is 1.0000001");
  belief.effect_count = 1;
  BAD(appraisal_appraise_all(engine, &belief), "effects is null");
  belief.witness_count = 1;
  BAD(appraisal_appraise_all(engine, &belief), "witnesses_only");
  event.witness_count = 1;
  BAD(appraisal_happen(engine, &event, NULL), "witnesses is null");
  event.witness_count = 0;
  event.details.reserved[2] = 1;
  BAD(appraisal_happen(engine, &event, NULL), "must be zeros");
  event.size += 8;
  BAD(appraisal_happen(engine, &event, NULL), "size");
  BAD(appraisal_create_agent(engine, "cy", NULL), "agent is null");
  BAD(appraisal_create_goal(engine, &goal, NULL), "goal is null");
  BAD(appraisal_get_agents(engine, NULL, 2, &count), "buffer is null");
  BAD(appraisal_find_agent(engine, NULL, &ben), "name is null");
  BAD(appraisal_read_strongest(engine, NULL, 0, 9, NULL), "threshold is 9");

  /* Cut to a byte, each of these would pass for 0. */
  BAD(appraisal_get_pad(engine, ada, 256, &pad), "gain is 256");
  BAD(appraisal_feel(engine, ada, 256, 1, 0), "emotion is 256");
  BAD(appraisal_feel(engine, ada, APPRAISAL_NO_EMOTION, 1, 0), "emotion is -1");
  BAD(appraisal_get_preset(256, &settings), "preset is 256");
  goal.kind = 256;
  BAD(appraisal_create_goal(engine, &goal, &id), "kind is 256");
  settings.belief_rules = 256;
  BAD(appraisal_set_settings(engine, &settings), "belief_rules is 256");
  settings.pad = 256;
  BAD(appraisal_set_settings(engine, &settings), "pad is 256");
  settings.relations = 256;
  BAD(appraisal_set_settings(engine, &settings), "relations is 256");
  settings.decay = 256;
  BAD(appraisal_set_settings(engine, &settings), "decay is 256");
  CHECK(is_as_saved(engine, &before));
}

static void the_library_names_itself_and_its_emotions(void) {
  CHECK(appraisal_version() >= 20000 && appraisal_emotion_count() == APPRAISAL_EMOTION_COUNT);
  CHECK(strcmp(appraisal_emotion_name(APPRAISAL_FEAR_CONFIRMED), "fear_confirmed") == 0);
  CHECK(strcmp(appraisal_emotion_name(APPRAISAL_EMOTION_COUNT), "") == 0);
}

int main(void) {
  void (*const tests[])(void) = {a_name_is_only_a_label,
                                 a_name_must_be_utf8,
                                 a_long_message_is_cut_between_characters,
                                 agents_keep_what_they_are_given,
                                 relations_run_one_way,
                                 a_goal_comes_back_as_it_was_defined,
                                 callbacks_are_attached_again_by_id_or_name,
                                 a_callback_can_copy_its_engine_but_not_destroy_it,
                                 half_lives_come_back_as_a_list_and_are_never_lost_in_silence,
                                 a_reading_fills_just_as_many_emotions_as_are_asked_for,
                                 a_batch_stops_at_the_first_refusal_and_records_the_rest,
                                 a_watcher_is_never_further_off_than_its_tolerance,
                                 what_only_c_can_get_wrong_is_refused,
                                 the_library_names_itself_and_its_emotions};
  for (size_t i = 0; i < sizeof tests / sizeof *tests; ++i) {
    const appraisal_settings settings = appraisal_game_settings();
    OK(appraisal_create_engine(&settings, &engine));
    OK(appraisal_create_agent(engine, "ada", &ada));
    OK(appraisal_create_agent(engine, "ben", &ben));
    tests[i]();
    OK(appraisal_destroy_engine(engine));
  }
}
