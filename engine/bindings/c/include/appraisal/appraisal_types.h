/* What a C program tells an engine, and is told in return. Include appraisal/appraisal.h.
 *
 * Times are in seconds, and text is UTF-8. A struct that starts with `size` is a definition: make
 * it with its appraisal_default_ function, as later releases may lengthen it. No other will
 * change its size, and none depends on the number of emotions.
 */
#ifndef APPRAISAL_APPRAISAL_TYPES_H
#define APPRAISAL_APPRAISAL_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct appraisal_engine appraisal_engine;

/* Never reused, and the same in a copy or a loaded save. 0 stands for none. Each engine counts
 * from the same start, and so takes another's id for its own of that number, if it has one. */
typedef uint64_t appraisal_agent_id;
typedef uint32_t appraisal_goal_id;
typedef uint32_t appraisal_group_id;
typedef uint64_t appraisal_event_id;

typedef int32_t appraisal_status;
enum {
  APPRAISAL_OK,
  APPRAISAL_STALE_ID,     /* Of something removed, or a number not yet given out. */
  APPRAISAL_BAD_VALUE,    /* Out of range, NaN, null, not UTF-8, or no such enumerator. */
  APPRAISAL_REFUSED_SAVE, /* appraisal_load() gives the cause. */
  APPRAISAL_NO_MEMORY,
  APPRAISAL_TOO_SMALL,   /* The caller's buffer. The count says how much is needed. */
  APPRAISAL_IN_CALLBACK, /* A callback may read its engine, but not change or destroy it. */
  APPRAISAL_OVER_LIMIT,  /* The engine has no more ids to give. */
  APPRAISAL_FAILED       /* Anything else, such as a callback that threw a C++ exception. */
};

typedef int32_t appraisal_load_error;
enum {
  APPRAISAL_NOT_A_SAVE = 1,
  APPRAISAL_LATER_VERSION,
  APPRAISAL_TRUNCATED,
  APPRAISAL_CORRUPT,
  APPRAISAL_MISSING_FUNCTION
};

typedef int32_t appraisal_emotion;
enum {
  APPRAISAL_NO_EMOTION = -1,
  /* About one's own goals. */
  APPRAISAL_JOY,
  APPRAISAL_DISTRESS,
  APPRAISAL_HOPE,
  APPRAISAL_FEAR,
  APPRAISAL_SATISFACTION,
  APPRAISAL_FEAR_CONFIRMED,
  APPRAISAL_RELIEF,
  APPRAISAL_DISAPPOINTMENT,
  /* About what one did to a friend. */
  APPRAISAL_GRATIFICATION,
  APPRAISAL_REMORSE,
  /* Toward another agent. */
  APPRAISAL_HAPPY_FOR,
  APPRAISAL_RESENTMENT,
  APPRAISAL_PITY,
  APPRAISAL_GLOATING,
  APPRAISAL_GRATITUDE,
  APPRAISAL_ANGER,
  /* Raised only with attribution on. The first two are toward another. */
  APPRAISAL_ADMIRATION,
  APPRAISAL_REPROACH,
  APPRAISAL_PRIDE,
  APPRAISAL_SHAME,
  /* Raised only by an event's optional members. Envy is toward another. */
  APPRAISAL_SURPRISE,
  APPRAISAL_ENVY,
  APPRAISAL_REGRET,
  /* Of this header. A later library may know more, and may return one of those. */
  APPRAISAL_EMOTION_COUNT
};

/* Whether a reading is compressed by the agent's gain g, to g * v / (g * |v| + 1). */
typedef int32_t appraisal_gain;
enum { APPRAISAL_IGNORE_GAIN, APPRAISAL_APPLY_GAIN };

/* A number that may be absent. */
typedef struct appraisal_optional {
  bool is_set;
  double value;
} appraisal_optional;

/* Pleasure, arousal and dominance, each in -1..1. */
typedef struct appraisal_pad {
  float pleasure, arousal, dominance;
} appraisal_pad;

/* For this emotion, in place of any other decay. */
typedef struct appraisal_half_life {
  appraisal_emotion emotion;
  double seconds;
} appraisal_half_life;

/* Callbacks run within the call that needs them, on its thread. To fail, one returns NaN: that call
 * then stops with APPRAISAL_BAD_VALUE, and the agents before that one stay updated. Never leave one
 * by longjmp. A context must live as long as the engine or any copy of it may use it. */

/* What is left, in 0..1, of an emotion's distance from its baseline. */
typedef double appraisal_decay_function(void* context, double distance, double seconds);

/* The owner's new liking for the cause of a deed. All three numbers are in -1..1. */
typedef double appraisal_relation_function(void* context, appraisal_agent_id owner,
                                           appraisal_agent_id cause, double liking,
                                           double desirability);

/* A goal's likelihood for this owner, in 0..1, whatever the belief says. */
typedef double appraisal_likelihood_function(void* context, appraisal_agent_id owner);

typedef int32_t appraisal_decay_rule;
enum {
  APPRAISAL_EXPONENTIAL_DECAY, /* distance * decay_factor ^ seconds, with a factor in 0..1. */
  APPRAISAL_LINEAR_DECAY       /* distance - decay_factor * seconds, with a factor of 0 or more. */
};

/* What a deed does to the liking for its cause. */
typedef int32_t appraisal_relation_rule;
enum {
  APPRAISAL_FIXED_RELATIONS,      /* The liking stays as it is. */
  APPRAISAL_ADDITIVE_RELATIONS,   /* The deed's desirability is added. */
  APPRAISAL_DIMINISHING_RELATIONS /* Each favour adds less, and a grave wrong undoes them all. */
};

/* How a belief moves a likelihood, and what follows from that. */
typedef int32_t appraisal_belief_rules;
enum {
  APPRAISAL_SENSIBLE_BELIEFS, /* GAMYGDALA's, corrected where they give absurd feelings. */
  APPRAISAL_PAPER_BELIEFS     /* GAMYGDALA's, exactly. */
};

/* How several emotions combine in PAD. The balanced way suits faces. */
typedef int32_t appraisal_aggregator;
enum {
  APPRAISAL_PAPER_PAD,   /* As in GAMYGDALA: the most positive emotion dominates. */
  APPRAISAL_BALANCED_PAD /* Treats both signs alike, and is continuous as an emotion fades. */
};

typedef int32_t appraisal_preset;
enum { APPRAISAL_PAPER_PRESET, APPRAISAL_GAME_PRESET, APPRAISAL_DEFAULT_PRESET };

typedef struct appraisal_settings {
  size_t size;
  appraisal_decay_rule decay;
  appraisal_relation_rule relations;
  appraisal_aggregator pad;
  appraisal_belief_rules belief_rules;
  bool attribution;      /* Also raise pride, shame, admiration and reproach. */
  double decay_factor;   /* The share left after a second, 0..1; if linear, what is lost in one. */
  double mood_half_life; /* In seconds, above 0. */
  int32_t memory;        /* How many events each agent remembers, 0..64. */
  int32_t max_relations; /* How many an agent keeps besides its pinned ones; 0 for any number. */
  double memory_half_life; /* In seconds, above 0. */
  double habituation;      /* 0..1: the factor by which each recent event dulls the next of the same
                              kind, subject and cause. */
  double stranger_liking;  /* -1..1: of a witness for a subject that it has no relation to. */
  appraisal_optional liking_half_life;   /* Above 0: unpinned likings fade to the groups' or 0. */
  const appraisal_half_life* half_lives; /* For these emotions, in place of any other decay. */
  size_t half_life_count; /* The list is copied. At most one for each emotion, above 0. */
  appraisal_decay_function* custom_decay; /* If set, in place of `decay`. */
  void* decay_context;
  appraisal_relation_function* custom_relations; /* If set, in place of `relations`. */
  void* relations_context;
} appraisal_settings;

typedef int32_t appraisal_goal_kind;
enum {
  APPRAISAL_ACHIEVEMENT, /* Settled by its first outcome, until its likelihood is set. */
  APPRAISAL_MAINTENANCE  /* Never settled. */
};

typedef struct appraisal_goal_def {
  size_t size;
  const char* name; /* A label, which is copied; may be null. */
  double utility;   /* -1..1. Below 0, it must not happen. */
  appraisal_goal_kind kind;

  /* 0..1: each owner's first likelihood. Without one, news counts up from 0 or down from 1. */
  appraisal_optional prior;

  /* One of these lets a likelihood drift to 0.5: by this share a second, or by a half-life. */
  double likelihood_decay;
  appraisal_optional likelihood_half_life;

  appraisal_likelihood_function* custom_likelihood;
  void* likelihood_context;
} appraisal_goal_def;

/* How a belief bears on one goal. */
typedef struct appraisal_effect {
  appraisal_goal_id goal;
  double congruence; /* -1..1: from ruling the goal out to bringing it about. */
} appraisal_effect;

typedef struct appraisal_belief_def {
  size_t size;
  double likelihood; /* 0..1: how sure the agent is. It has no default, as 0 and 1 can settle a
                        goal. */
  appraisal_agent_id cause;
  const appraisal_effect* effects;
  size_t effect_count;
  bool incremental; /* Adds congruence * likelihood, in place of setting the likelihood anew. */

  /* Of those with a relation to an owner, only the witnesses look on, and not all. */
  bool witnesses_only;
  const appraisal_agent_id* witnesses;
  size_t witness_count;
} appraisal_belief_def;

/* What else an event can say. All zeros say nothing. */
typedef struct appraisal_event_details {
  appraisal_optional probability; /* 0..1: how likely it seemed. An unlikely one brings surprise. */
  appraisal_optional sacrifice;   /* 0..1: what a good deed cost its cause. Gratitude follows it. */
  appraisal_optional intent;      /* 0..1, and else 1: how far the cause meant it. */
  appraisal_agent_id rival;       /* The subject envies this one for doing better. */
  double rival_gain;              /* -1..1: what the rival got. */
  bool chosen; /* It came of the subject's own choice, so a bad one brings regret. */
  double time; /* When it happened, by appraisal_get_time(). In a definition it is ignored. */
  uint64_t reserved[3]; /* Zeros: room for later releases. */
} appraisal_event_details;

/* What all events of one kind have in common. */
typedef struct appraisal_kind_def {
  size_t size;
  const char* name;    /* A label, which is copied; may be null. */
  double desirability; /* -1..1: for those of its events that leave their own at 0. */
  double lasts;        /* 0 or more: how long each weighs on morale, from when it is known. */
  int32_t stacks;      /* 1..64: how many weigh on one agent at once. The heaviest do. */
} appraisal_kind_def;

/* A theft, a gift, an insult. It needs no goal, and can happen again and again. */
typedef struct appraisal_event_def {
  size_t size;
  appraisal_agent_id subject; /* To whom it happens. */
  appraisal_agent_id cause;
  double desirability; /* -1..1: how good it is for the subject. If 0, its kind's. */
  double expected;     /* -1..1: what the subject had counted on. */
  uint32_t kind;       /* Your own number for events of this sort, to which agents get used. */
  bool already_felt;   /* The subject has felt it through a belief, and only remembers it. */
  const appraisal_agent_id* witnesses;
  size_t witness_count;
  appraisal_event_details details;
} appraisal_event_def;

/* One that has happened. Keep it, and tell it at any later time. */
typedef struct appraisal_event {
  appraisal_event_id id;
  appraisal_agent_id subject, cause;
  double desirability, expected;
  uint32_t kind;
  bool already_felt;
  appraisal_event_details details;
} appraisal_event;

/* An event that an agent underwent, saw or was told of. */
typedef struct appraisal_memory {
  appraisal_event event;
  appraisal_agent_id teller;
  appraisal_emotion emotion; /* The strongest that it raised, if any. */
  float intensity;           /* Of that emotion, at the time. */
  double age;                /* Since the agent came to know. */
  double freshness;          /* 0..1. It halves in memory_half_life, or a kind's longer lasts. */
} appraisal_memory;

/* Which memories to look among. One must fit all the members that are given. */
typedef struct appraisal_memory_filter {
  size_t size;
  appraisal_agent_id subject, cause; /* 0 for anyone. */
  appraisal_agent_id news_to;        /* One who was no party to it, and has not heard of it. */
  uint32_t kind;                     /* 0 for any. */
  appraisal_emotion emotion;         /* The strongest that it raised, or APPRAISAL_NO_EMOTION. */
  appraisal_optional max_age;        /* 0 or more. */
} appraisal_memory_filter;

/* The events of one kind and subject that weigh on an agent. */
typedef struct appraisal_morale_reason {
  uint32_t kind;
  int32_t count;
  appraisal_agent_id subject; /* The agent itself, or one whom it likes; 0 if since removed. */
  double time_left;           /* Until the last of them stops weighing. */
  float value;                /* Their part of the morale, together. */
} appraisal_morale_reason;

/* An agent whose morale has crossed a level, or several. A band is the number of levels that a
 * morale is at or above. */
typedef struct appraisal_morale_crossing {
  appraisal_agent_id agent;
  uint64_t user_data;
  float morale;
  int32_t band;
  int32_t previous_band; /* That of its last report, or at first that of a morale of 0. */
} appraisal_morale_crossing;

typedef int32_t appraisal_liking_source;
enum {
  APPRAISAL_EVENTS_SOURCE, /* Deeds of one defined kind. */
  APPRAISAL_GROUPS_SOURCE, /* What the agent's groups think of the other's. */
  APPRAISAL_OTHER_SOURCE   /* All the rest: what was set or added, beliefs and other events. */
};

typedef struct appraisal_liking_reason {
  appraisal_liking_source source;
  uint32_t kind, count; /* Only for events. */
  float value;          /* -2..2: its part of the liking. */
} appraisal_liking_reason;

/* One emotion that was raised, and why. */
typedef struct appraisal_record {
  appraisal_agent_id agent; /* Who felt it. */
  appraisal_agent_id owner; /* The goal's owner or the event's subject. */
  appraisal_agent_id cause, toward;
  appraisal_event_id event; /* Only for an event. */
  appraisal_goal_id goal;   /* Only for a belief. */
  appraisal_emotion emotion;
  double delta;       /* The change in the goal's likelihood, or the event's net worth, -1..1. */
  double habituation; /* 0..1: the factor by which like events had dulled this one. */
  float intensity;    /* How much was added, before any cap. */
} appraisal_record;

/* How an agent tends to feel. Only an agent that has one has a mood. */
typedef struct appraisal_temperament {
  appraisal_pad resting_mood;
  double reactivity; /* 0..2. At 0 it feels nothing, 1 is average, and 2 is most nervous. */
} appraisal_temperament;

/* The Big Five, each in -1..1. Stability is the opposite of neuroticism. */
typedef struct appraisal_personality {
  double openness, conscientiousness, extraversion, agreeableness, stability;
} appraisal_personality;

typedef struct appraisal_strongest {
  appraisal_emotion emotion; /* Or APPRAISAL_NO_EMOTION, at an intensity of 0. */
  float intensity;
} appraisal_strongest;

/* A watched agent's new PAD. */
typedef struct appraisal_pad_change {
  appraisal_agent_id agent;
  uint64_t user_data;
  appraisal_pad pad;
} appraisal_pad_change;

/* For the goal with this id; or, if that is 0, for all other goals with this name. */
typedef struct appraisal_goal_function {
  appraisal_goal_id goal;
  const char* name;
  appraisal_likelihood_function* likelihood;
  void* context;
} appraisal_goal_function;

/* A save cannot hold callbacks, so they are attached again on loading. Unused ones are ignored. */
typedef struct appraisal_load_def {
  size_t size;
  appraisal_decay_function* custom_decay;
  void* decay_context;
  appraisal_relation_function* custom_relations;
  void* relations_context;
  const appraisal_goal_function* likelihoods;
  size_t likelihood_count;
} appraisal_load_def;

#endif
