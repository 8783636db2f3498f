add_library(plain_engine STATIC EXCLUDE_FROM_ALL
  plain/plain_beliefs.cpp plain/plain_colony.cpp plain/plain_engine.cpp plain/plain_events.cpp
  plain/plain_housekeeping.cpp)
target_include_directories(plain_engine PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(plain_engine PUBLIC appraisal::engine)

get_target_property(engine_definitions appraisal COMPILE_DEFINITIONS)
if(APPRAISAL_HIGHWAY IN_LIST engine_definitions)
  set(highway_definition WITH_HIGHWAY)
endif()

add_subdirectory(fuzz)

find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_subdirectory(benchmarks)
endif()

find_package(GTest QUIET)
find_package(rapidcheck QUIET)
if(NOT TARGET GTest::gmock OR NOT rapidcheck_FOUND)
  message(STATUS "GoogleTest, GoogleMock or RapidCheck not found: building without tests")
  return()
endif()
include(GoogleTest)

add_library(test_support STATIC support/files.cpp support/runs.cpp support/students.cpp)
target_link_libraries(test_support PUBLIC waiter_platform GTest::gmock rapidcheck)
target_compile_definitions(test_support PUBLIC PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PUBLIC test_support)

add_custom_target(all_tests)

function(add_test_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE GTest::gmock rapidcheck)
  target_precompile_headers(${name} PRIVATE <gmock/gmock.h> <gtest/gtest.h> <rapidcheck.h>)
  # Tests spend their time compiling, not running.
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
  gtest_discover_tests(${name} DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
  add_dependencies(all_tests ${name})
endfunction()

add_subdirectory(install)
add_subdirectory(manual)
add_subdirectory(people)
add_subdirectory(playthroughs)

file(GLOB engine_sources CONFIGURE_DEPENDS engine/*.cpp)
add_test_program(engine_tests ${engine_sources})
target_link_libraries(engine_tests PRIVATE test_main plain_engine)
target_compile_definitions(engine_tests PRIVATE ${highway_definition})

file(GLOB_RECURSE sim_sources CONFIGURE_DEPENDS sim/*.cpp)
add_test_program(sim_tests ${sim_sources})
target_link_libraries(sim_tests PRIVATE test_main)

# Without waiter_platform, to show that a session needs none of it.
file(GLOB session_sources CONFIGURE_DEPENDS session/*.cpp)
add_test_program(session_tests ${session_sources})
target_link_libraries(session_tests PRIVATE waiter_sim GTest::gmock_main)

add_test_program(art_tests art/art_test.cpp)
target_link_libraries(art_tests PRIVATE test_main waiter_art)

file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp)
add_test_program(cli_tests ${app_sources})
target_link_libraries(cli_tests PRIVATE test_main)
target_compile_definitions(cli_tests PRIVATE PROGRAMS="$<TARGET_FILE_DIR:robot-waiter-cli>")
add_dependencies(cli_tests robot-waiter-cli)

if(TARGET waiter_ui)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  file(GLOB ui_sources CONFIGURE_DEPENDS ui/*.cpp)
  add_test_program(window_tests ${ui_sources})
  target_link_libraries(window_tests PRIVATE test_support waiter_ui Qt6::Test)
  target_precompile_headers(window_tests PRIVATE <QtWidgets> <QTest>)
  target_compile_definitions(window_tests PRIVATE PROGRAMS="$<TARGET_FILE_DIR:robot-waiter>")
  add_dependencies(window_tests robot-waiter robot-waiter-cli)

  add_executable(pictures EXCLUDE_FROM_ALL pictures/main.cpp support/students.cpp)
  target_link_libraries(pictures PRIVATE waiter_ui)

  find_program(XVFB_RUN xvfb-run)
  function(add_real_window_test name part)
    add_test(NAME RealWindow.${name}
      COMMAND "${XVFB_RUN}" --auto-servernum "--server-args=-screen 0 1400x1000x24 -noreset" bash
        "${CMAKE_CURRENT_SOURCE_DIR}/app/real_window.sh" "$<TARGET_FILE_DIR:robot-waiter>" ${part})
    set_tests_properties(RealWindow.${name} PROPERTIES TIMEOUT 120 RESOURCE_LOCK display)
  endfunction()
  if(XVFB_RUN)
    add_real_window_test(TakesAClickOnItsBoard click)
    add_real_window_test(SavesThroughGtksDialog gtk)
    add_real_window_test(RecoversWorkAfterACrashOrASignal signals)
    add_real_window_test(NeedsNoDisplayForAScreenshot lost_display)
  endif()
endif()
