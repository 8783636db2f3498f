/* The tests in C use no library, so that they run wherever the engine does. */
#ifndef CHECK_H
#define CHECK_H

#include <appraisal/appraisal.h>
#include <stdio.h>
#include <stdlib.h>

static inline void check(bool holds, const char* text, int line) {
  if (!holds) {
    fprintf(stderr, "line %d: not so: %s\nlast error: %s\n", line, text, appraisal_last_error());
    exit(EXIT_FAILURE);
  }
}

#define CHECK(condition) check(condition, #condition, __LINE__)
#define OK(call) check((call) == APPRAISAL_OK, #call, __LINE__)
#define BAD(call, words) \
  CHECK((call) == APPRAISAL_BAD_VALUE && strstr(appraisal_last_error(), words) != NULL)

static inline bool is_near(double a, double b, double tolerance) {
  return a - b <= tolerance && b - a <= tolerance;
}

typedef struct {
  size_t size;
  unsigned char bytes[1 << 19];
} Save;

static inline void save_to(Save* save, const appraisal_engine* engine) {
  OK(appraisal_save(engine, save->bytes, sizeof save->bytes, &save->size));
}

static inline bool is_as_saved(const appraisal_engine* engine, const Save* before) {
  static Save now;
  save_to(&now, engine);
  return now.size == before->size && memcmp(now.bytes, before->bytes, now.size) == 0;
}

#endif
