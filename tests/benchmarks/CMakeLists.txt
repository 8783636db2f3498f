add_executable(benchmarks EXCLUDE_FROM_ALL
  frames.cpp
  long_game.cpp
  main.cpp
  town.cpp
  waiter.cpp)
target_link_libraries(benchmarks PRIVATE waiter_platform plain_engine benchmark::benchmark)
target_compile_definitions(benchmarks PRIVATE ${highway_definition})

if(TARGET waiter_ui)
  target_sources(benchmarks PRIVATE awkward.cpp window.cpp)
  target_link_libraries(benchmarks PRIVATE waiter_ui)
endif()
