/* The village of docs/village.md, in C. */

#include <appraisal/appraisal.h>
#include <stdio.h>
#include <stdlib.h>

enum { THEFT = 1, GIFT };
enum { MOST_VILLAGERS = 8, MOST_MEMORIES = 16, SIGHT = 10 };

typedef struct {
  appraisal_engine* engine;
  size_t count;
  appraisal_agent_id ids[MOST_VILLAGERS];
  int places[MOST_VILLAGERS]; /* Metres along the one street. */
} Village;

typedef struct {
  char text[32];
} Name;

static void must(appraisal_status status) {
  if (status != APPRAISAL_OK) {
    fprintf(stderr, "%s\n", appraisal_last_error());
    exit(EXIT_FAILURE);
  }
}

static appraisal_agent_id add(Village* village, const char* name, int place) {
  village->places[village->count] = place;
  must(appraisal_create_agent(village->engine, name, &village->ids[village->count]));
  return village->ids[village->count++];
}

static size_t in_sight_of(const Village* village, int place, appraisal_agent_id* near) {
  size_t count = 0;
  for (size_t i = 0; i < village->count; ++i) {
    if (abs(village->places[i] - place) <= SIGHT) {
      near[count++] = village->ids[i];
    }
  }
  return count;
}

static Name name_of(const appraisal_engine* engine, appraisal_agent_id agent) {
  Name name;
  size_t length = 0;
  must(appraisal_get_name(engine, agent, name.text, sizeof name.text, &length));
  return name;
}

static double liking_of(const appraisal_engine* engine, appraisal_agent_id from,
                        appraisal_agent_id to) {
  appraisal_optional liking;
  must(appraisal_get_liking(engine, from, to, &liking));
  return liking.is_set ? liking.value : 0;
}

/* The teller passes on its strongest memory that is news to the listener. */
static void chat(appraisal_engine* engine, appraisal_agent_id teller, appraisal_agent_id listener) {
  const double trust = 0.5 + liking_of(engine, listener, teller) / 2;
  appraisal_memory memories[MOST_MEMORIES];
  size_t count = 0;
  must(appraisal_get_memories(engine, teller, memories, MOST_MEMORIES, &count));
  bool was_news = false;
  for (size_t i = 0; i < count && !was_news; ++i) {
    must(appraisal_tell(engine, listener, &memories[i].event, teller, trust, &was_news));
  }
}

static void greet(const appraisal_engine* engine, appraisal_agent_id speaker,
                  appraisal_agent_id visitor) {
  appraisal_memory memories[MOST_MEMORIES];
  size_t count = 0;
  must(appraisal_get_memories(engine, speaker, memories, MOST_MEMORIES, &count));
  const appraisal_memory* deed = memories;
  while (deed < memories + count && deed->event.cause != visitor) {
    ++deed;
  }
  printf("%s: \"", name_of(engine, speaker).text);
  if (deed == memories + count) {
    puts("Good day.\"");
    return;
  }
  if (deed->teller != 0) {
    printf("%s says you ", name_of(engine, deed->teller).text);
  } else {
    printf("You ");
  }
  const Name subject = name_of(engine, deed->event.subject);
  printf("%s %s", deed->event.kind == THEFT ? "robbed" : "were kind to",
         deed->event.subject == speaker ? "me" : subject.text);

  /* Anger is gone in a minute. The liking stays. */
  appraisal_agent_id angry_at = 0;
  must(appraisal_get_target(engine, speaker, APPRAISAL_ANGER, &angry_at));
  if (angry_at == visitor) {
    puts("! Get out!\"");
  } else {
    puts(liking_of(engine, speaker, visitor) > 0 ? ". Have a drink.\"" : ". We are closed.\"");
  }
}

int main(void) {
  const appraisal_settings settings = appraisal_game_settings();
  Village village = {0};
  must(appraisal_create_engine(&settings, &village.engine));
  appraisal_engine* engine = village.engine;
  const appraisal_agent_id smith = add(&village, "Wat", 0);
  const appraisal_agent_id sister = add(&village, "Joan", 5);
  const appraisal_agent_id thief = add(&village, "Rook", 1);
  const appraisal_agent_id baker = add(&village, "Maud", 60);
  const appraisal_agent_id rival = add(&village, "Hob", 90);
  must(appraisal_set_liking(engine, sister, smith, 0.9));
  must(appraisal_set_liking(engine, baker, smith, 0.5));
  must(appraisal_set_liking(engine, baker, sister, 0.8));
  must(appraisal_set_liking(engine, rival, smith, -0.6));

  appraisal_agent_id witnesses[MOST_VILLAGERS];
  appraisal_event_def theft = appraisal_default_event_def();
  theft.subject = smith;
  theft.desirability = -0.8;
  theft.cause = thief;
  theft.kind = THEFT;
  theft.witnesses = witnesses;
  theft.witness_count = in_sight_of(&village, 0, witnesses);
  must(appraisal_happen(engine, &theft, NULL));
  puts("Morning");
  greet(engine, smith, thief);
  greet(engine, sister, thief);
  greet(engine, baker, thief);

  must(appraisal_decay(engine, 300));
  chat(engine, sister, baker);
  chat(engine, baker, rival);
  puts("Noon");
  greet(engine, sister, thief);
  greet(engine, baker, thief);
  greet(engine, rival, thief);
  must(appraisal_destroy_engine(engine));
}
