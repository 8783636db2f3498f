if(NOT EMSCRIPTEN)
  find_package(fmt 9 REQUIRED)
  find_package(nlohmann_json 3.11 REQUIRED)
  find_package(utf8cpp REQUIRED)
  find_package(Boost 1.74 CONFIG REQUIRED)
endif()
include(core.cmake)

add_library(waiter_sim STATIC
  formats/hand_in_file.cpp
  formats/inspection.cpp
  formats/lesson_file.cpp
  formats/lesson_writer.cpp
  formats/notebook_file.cpp
  formats/provenance.cpp
  formats/saved_game.cpp
  formats/scenario_changes.cpp
  formats/story_file.cpp
  formats/task_checks.cpp
  io/files.cpp
  session/course.cpp
  session/coursework.cpp
  session/documents.cpp
  session/draft.cpp
  session/experiment_files.cpp
  session/history.cpp
  session/home_file.cpp
  session/host.cpp
  session/inspector.cpp
  session/lab.cpp
  session/lesson_draft.cpp
  session/marking.cpp
  session/samples.cpp
  session/scene.cpp
  session/session.cpp
  session/storage.cpp
  session/typed_mind.cpp
  story/character_sheet.cpp
  story/playhead.cpp
  story/story.cpp
  story/story_names.cpp
  story/story_step.cpp
  story/story_values.cpp
  story/story_world.cpp
  study/estimate.cpp
  study/examiner.cpp
  study/experiment.cpp
  study/marks.cpp
  study/notebook.cpp
  study/results.cpp
  study/scales.cpp
  study/summary.cpp)
target_link_libraries(waiter_sim PUBLIC waiter_core PRIVATE Boost::headers)
set_target_properties(waiter_sim PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_precompile_headers(waiter_sim PRIVATE ${common_headers} <filesystem>)

if(EMSCRIPTEN)
  return()
endif()

find_library(CSV_LIBRARY csv REQUIRED)
target_sources(waiter_sim PRIVATE formats/results_file.cpp io/csv_reader.cpp)
target_link_libraries(waiter_sim PRIVATE "${CSV_LIBRARY}")

find_package(Threads REQUIRED)
# The only code that calls the system or starts a thread. All the above works without it.
add_library(waiter_platform STATIC
  platform/disk.cpp
  platform/output.cpp
  platform/system_posix.cpp
  platform/system_windows.cpp
  platform/threads.cpp)
target_link_libraries(waiter_platform PUBLIC waiter_sim PRIVATE Threads::Threads)
set_target_properties(waiter_platform PROPERTIES POSITION_INDEPENDENT_CODE ON)
