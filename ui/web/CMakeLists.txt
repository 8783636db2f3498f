# What the page shows and does. It needs no browser, so the linter can read it in any build.
add_library(waiter_web STATIC EXCLUDE_FROM_ALL
  board_control.cpp
  course_part.cpp
  desk.cpp
  editor_part.cpp
  experiment_part.cpp
  messages.cpp
  mind_form.cpp
  page_host.cpp
  panels.cpp
  run_part.cpp
  side_tabs.cpp
  timeline_part.cpp
  workbench.cpp)

target_link_libraries(waiter_web PUBLIC waiter_paint)
target_precompile_headers(waiter_web PRIVATE messages.hpp <fmt/format.h>)
