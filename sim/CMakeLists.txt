find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(Threads REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

add_library(waiter_sim STATIC
  expression/expression.cpp
  expression/operators.cpp
  expression/tokens.cpp
  formats/experiment_request.cpp
  formats/header.cpp
  formats/inspection.cpp
  formats/lesson_file.cpp
  formats/mind_file.cpp
  formats/notebook_file.cpp
  formats/progress_report.cpp
  formats/provenance.cpp
  formats/recording_file.cpp
  formats/resources.cpp
  formats/results_file.cpp
  formats/saved_game.cpp
  formats/scenario_file.cpp
  formats/settings_file.cpp
  formats/snapshot_json.cpp
  formats/story_file.cpp
  formats/trace.cpp
  formats/trace_csv.cpp
  formats/trace_jsonl.cpp
  formats/trace_table.cpp
  formats/waiters_file.cpp
  inspect/standing.cpp
  inspect/words.cpp
  io/csv_reader.cpp
  io/files.cpp
  io/input.cpp
  io/json_reader.cpp
  io/json_writer.cpp
  restaurant/actors/actions.cpp
  restaurant/actors/affect.cpp
  restaurant/actors/beliefs.cpp
  restaurant/actors/grapevine.cpp
  restaurant/actors/grievance.cpp
  restaurant/actors/occ_agents.cpp
  restaurant/actors/plan.cpp
  restaurant/actors/policy.cpp
  restaurant/actors/random_stream.cpp
  restaurant/actors/traffic.cpp
  restaurant/actors/waiter.cpp
  restaurant/actors/waiter_face.cpp
  restaurant/explain/brief.cpp
  restaurant/explain/decision.cpp
  restaurant/explain/explanation.cpp
  restaurant/explain/face_appraisal.cpp
  restaurant/explain/headline.cpp
  restaurant/explain/phrases.cpp
  restaurant/explain/remark.cpp
  restaurant/explain/snapshot_of.cpp
  restaurant/mind/customer.cpp
  restaurant/mind/fields.cpp
  restaurant/mind/mind.cpp
  restaurant/mind/warnings.cpp
  restaurant/room/board.cpp
  restaurant/room/clear_distances.cpp
  restaurant/room/floor.cpp
  restaurant/room/route.cpp
  restaurant/room/route_through_blocks.cpp
  restaurant/room/sight.cpp
  restaurant/run/changes.cpp
  restaurant/run/idle_events.cpp
  restaurant/run/run.cpp
  restaurant/run/run_actions.cpp
  restaurant/run/run_appraisal.cpp
  restaurant/run/setup.cpp
  restaurant/scenario/assignment.cpp
  restaurant/scenario/editing.cpp
  restaurant/scenario/scenario.cpp
  restaurant/scenario/settings.cpp
  session/coursework.cpp
  session/documents.cpp
  session/draft.cpp
  session/experiment_files.cpp
  session/history.cpp
  session/home_file.cpp
  session/host.cpp
  session/inspector.cpp
  session/lab.cpp
  session/samples.cpp
  session/scene.cpp
  session/session.cpp
  session/storage.cpp
  session/typed_mind.cpp
  story/character_sheet.cpp
  story/playhead.cpp
  story/story.cpp
  story/story_step.cpp
  story/story_values.cpp
  story/story_world.cpp
  study/estimate.cpp
  study/examiner.cpp
  study/experiment.cpp
  study/grid.cpp
  study/measures.cpp
  study/notebook.cpp
  study/results.cpp
  study/summary.cpp
  text/names.cpp
  text/numbers.cpp
  text/typography.cpp)

target_include_directories(waiter_sim PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(waiter_sim PUBLIC WAITER_VERSION="${PROJECT_VERSION}")
target_link_libraries(waiter_sim PUBLIC appraisal::engine fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE Boost::headers "${CSV_LIBRARY}"
    $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
set_target_properties(waiter_sim PROPERTIES POSITION_INDEPENDENT_CODE ON)
embed_resources(waiter_sim)

# The only code that calls the system or starts a thread. All the above works without it.
add_library(waiter_platform STATIC
  platform/disk.cpp
  platform/output.cpp
  platform/system_posix.cpp
  platform/system_windows.cpp
  platform/threads.cpp)
target_link_libraries(waiter_platform PUBLIC waiter_sim PRIVATE Threads::Threads)
set_target_properties(waiter_platform PROPERTIES POSITION_INDEPENDENT_CODE ON)
