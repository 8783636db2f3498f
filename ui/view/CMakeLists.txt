# What the panels say and offer, for the window and the page alike.
add_library(waiter_view STATIC
  choices.cpp
  experiments.cpp
  feelings.cpp
  number_range.cpp
  room_editing.cpp
  stage.cpp
  team.cpp
  timeline_contents.cpp
  timeline_page.cpp
  words.cpp)

target_link_libraries(waiter_view PUBLIC waiter_art)
target_precompile_headers(waiter_view PRIVATE <fmt/format.h> <filesystem> <functional> <map>)
