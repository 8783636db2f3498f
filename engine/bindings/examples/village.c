/* The village of docs/village.md, in C. */

#include <appraisal/appraisal.h>
#include <stdio.h>
#include <stdlib.h>

enum { THEFT = 1, MEAL, KILLING };
enum { HOUR = 3600, ROOM = 32 };

static const char* const kind_names[] = {[THEFT] = "theft", [MEAL] = "meal", [KILLING] = "killing"};
static appraisal_engine* engine;

typedef struct {
  char text[ROOM];
} Name;

static void must(appraisal_status status) {
  if (status != APPRAISAL_OK) {
    fprintf(stderr, "%s\n", appraisal_last_error());
    exit(EXIT_FAILURE);
  }
}

static void define(uint32_t number, double desirability, int hours, int32_t stacks) {
  appraisal_kind_def kind = appraisal_default_kind_def();
  kind.name = kind_names[number];
  kind.desirability = desirability;
  kind.lasts = hours * HOUR;
  kind.stacks = stacks;
  must(appraisal_define_kind(engine, number, &kind));
}

static appraisal_agent_id add(const char* name, appraisal_group_id group) {
  appraisal_agent_id agent = 0;
  must(appraisal_create_agent(engine, name, &agent));
  must(appraisal_join_group(engine, agent, group));
  return agent;
}

/* The cause and the witness may be 0. */
static void happen(uint32_t kind, appraisal_agent_id subject, appraisal_agent_id cause,
                   appraisal_agent_id witness) {
  appraisal_event_def event = appraisal_default_event_def();
  event.kind = kind;
  event.subject = subject;
  event.cause = cause;
  event.witnesses = &witness;
  event.witness_count = witness != 0 ? 1 : 0;
  must(appraisal_happen(engine, &event, NULL));
}

static Name name_of(appraisal_agent_id agent) {
  Name name;
  size_t length = 0;
  must(appraisal_get_name(engine, agent, name.text, sizeof name.text, &length));
  return name;
}

static double liking_of(appraisal_agent_id from, appraisal_agent_id to) {
  appraisal_optional liking;
  must(appraisal_get_effective_liking(engine, from, to, &liking));
  return liking.is_set ? liking.value : 0;
}

/* The teller passes on its strongest memory that is news to the listener. */
static void chat(appraisal_agent_id teller, appraisal_agent_id listener) {
  appraisal_memory_filter filter = appraisal_default_memory_filter();
  filter.news_to = listener;
  appraisal_memory news;
  bool has_news = false;
  must(appraisal_get_strongest_memory(engine, teller, &filter, &news, &has_news));
  if (has_news) {
    const double trust = 0.5 + liking_of(listener, teller) / 2;
    must(appraisal_tell(engine, listener, &news.event, teller, trust, NULL));
  }
}

static void greet(appraisal_agent_id speaker, appraisal_agent_id thief) {
  appraisal_memory_filter filter = appraisal_default_memory_filter();
  filter.cause = thief;
  filter.kind = THEFT;
  appraisal_memory deed;
  bool knows = false;
  must(appraisal_get_strongest_memory(engine, speaker, &filter, &deed, &knows));
  printf("%s: \"", name_of(speaker).text);
  if (!knows) {
    puts("Good day.\"");
    return;
  }
  if (deed.teller != 0) {
    printf("%s says you", name_of(deed.teller).text);
  } else {
    printf("You");
  }
  const Name victim = name_of(deed.event.subject);
  printf(" robbed %s", deed.event.subject == speaker ? "me" : victim.text);

  /* Anger is gone in a minute. The liking stays. */
  appraisal_agent_id angry_at = 0;
  must(appraisal_get_target(engine, speaker, APPRAISAL_ANGER, &angry_at));
  if (angry_at == thief) {
    puts("! Get out!\"");
  } else {
    puts(liking_of(speaker, thief) > 0 ? ". Have a drink.\"" : ". We are closed.\"");
  }
}

static void pass(double seconds, const char* heading) {
  must(appraisal_decay(engine, seconds));
  puts(heading);
}

static void explain_morale(appraisal_agent_id agent) {
  appraisal_morale_reason reasons[ROOM];
  size_t count = 0;
  must(appraisal_get_morale_reasons(engine, agent, reasons, ROOM, &count));
  for (size_t i = 0; i < count; ++i) {
    printf("  %.2g: %d x %s of %s\n", reasons[i].value, (int)reasons[i].count,
           kind_names[reasons[i].kind], name_of(reasons[i].subject).text);
  }
}

/* A game does this in each frame. It looks only at those whose morale may have changed. */
static void follow_morale(void) {
  appraisal_morale_crossing crossings[ROOM];
  size_t count = 0;
  must(appraisal_read_morale_crossings(engine, crossings, ROOM, &count));
  for (size_t i = 0; i < count; ++i) {
    printf("%s %s, at %.2g\n", name_of(crossings[i].agent).text,
           crossings[i].band == 0 ? "breaks down" : "recovers", crossings[i].morale);
    explain_morale(crossings[i].agent);
  }
}

static void explain_liking(appraisal_agent_id from, appraisal_agent_id to) {
  appraisal_liking_reason reasons[ROOM];
  size_t count = 0;
  must(appraisal_get_liking_reasons(engine, from, to, reasons, ROOM, &count));
  printf("%s likes %s by %.2g\n", name_of(from).text, name_of(to).text, liking_of(from, to));
  for (size_t i = 0; i < count; ++i) {
    const char* source = reasons[i].source == APPRAISAL_GROUPS_SOURCE ? "their groups" : "other";
    printf("  %.2g: %s\n", reasons[i].value,
           reasons[i].source == APPRAISAL_EVENTS_SOURCE ? kind_names[reasons[i].kind] : source);
  }
}

int main(void) {
  const appraisal_settings settings = appraisal_game_settings();
  must(appraisal_create_engine(&settings, &engine));
  define(THEFT, -0.8, 6, 1);
  define(MEAL, 0.1, 12, 2);
  define(KILLING, -1, 72, 1);
  appraisal_group_id folk = 0;
  appraisal_group_id raiders = 0;
  must(appraisal_create_group(engine, "folk", &folk));
  must(appraisal_create_group(engine, "raiders", &raiders));
  must(appraisal_set_group_liking(engine, folk, raiders, -0.6));
  const double breakdown = -0.5;
  must(appraisal_set_morale_levels(engine, &breakdown, 1));

  const appraisal_agent_id smith = add("Wat", folk);
  const appraisal_agent_id sister = add("Joan", folk);
  const appraisal_agent_id thief = add("Rook", folk);
  const appraisal_agent_id baker = add("Maud", folk);
  const appraisal_agent_id rival = add("Hob", folk);
  must(appraisal_set_liking(engine, smith, sister, 0.9));
  must(appraisal_set_liking(engine, sister, smith, 0.9));
  must(appraisal_set_liking(engine, baker, smith, 0.5));
  must(appraisal_set_liking(engine, baker, sister, 0.8));
  must(appraisal_set_liking(engine, rival, smith, -0.6));

  pass(0, "Morning");
  happen(THEFT, smith, thief, sister);
  greet(smith, thief);
  greet(sister, thief);
  greet(baker, thief);

  pass(300, "Noon");
  chat(sister, baker);
  chat(baker, rival);
  greet(sister, thief);
  greet(baker, thief);
  greet(rival, thief);

  pass(10 * HOUR, "Night");
  const appraisal_agent_id raider = add("Grim", raiders);
  happen(MEAL, smith, 0, 0);
  happen(KILLING, sister, raider, smith);
  must(appraisal_retire(engine, sister));
  happen(KILLING, raider, thief, smith);
  must(appraisal_retire(engine, raider));
  follow_morale();

  pass(72 * HOUR, "Three days later");
  follow_morale();
  explain_liking(smith, thief);
  explain_liking(rival, raider);
  must(appraisal_destroy_engine(engine));
}
