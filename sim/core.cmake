# Runs, their measures and their files. The Python module needs no more, and so neither Boost nor libcsv.
# Find fmt, nlohmann_json and utf8cpp first.

set(core_sources
  expression/expression.cpp
  expression/operators.cpp
  expression/tokens.cpp
  formats/experiment_request.cpp
  formats/header.cpp
  formats/mind_file.cpp
  formats/recording_file.cpp
  formats/resources.cpp
  formats/scenario_file.cpp
  formats/settings_file.cpp
  formats/snapshot_json.cpp
  formats/trace.cpp
  formats/trace_csv.cpp
  formats/trace_jsonl.cpp
  formats/trace_table.cpp
  formats/waiters_file.cpp
  inspect/standing.cpp
  inspect/words.cpp
  io/input.cpp
  io/json_reader.cpp
  io/json_writer.cpp
  restaurant/actors/actions.cpp
  restaurant/actors/affect.cpp
  restaurant/actors/beliefs.cpp
  restaurant/actors/grapevine.cpp
  restaurant/actors/grievance.cpp
  restaurant/actors/mind_state.cpp
  restaurant/actors/occ_agents.cpp
  restaurant/actors/plan.cpp
  restaurant/actors/policy.cpp
  restaurant/actors/traffic.cpp
  restaurant/actors/waiter.cpp
  restaurant/actors/waiter_face.cpp
  restaurant/explain/brief.cpp
  restaurant/explain/decision.cpp
  restaurant/explain/explanation.cpp
  restaurant/explain/face_appraisal.cpp
  restaurant/explain/headline.cpp
  restaurant/explain/own_model.cpp
  restaurant/explain/phrases.cpp
  restaurant/explain/remark.cpp
  restaurant/explain/snapshot_of.cpp
  restaurant/mind/bound_expression.cpp
  restaurant/mind/customer.cpp
  restaurant/mind/fields.cpp
  restaurant/mind/mind.cpp
  restaurant/mind/own_fields.cpp
  restaurant/mind/warnings.cpp
  restaurant/room/board.cpp
  restaurant/room/cheapest_route.cpp
  restaurant/room/clear_distances.cpp
  restaurant/room/floor.cpp
  restaurant/room/random_stream.cpp
  restaurant/room/route.cpp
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
  study/design.cpp
  study/grid.cpp
  study/measures.cpp
  study/order_result.cpp
  text/names.cpp
  text/numbers.cpp
  text/typography.cpp)
list(TRANSFORM core_sources PREPEND "${CMAKE_CURRENT_LIST_DIR}/")
add_library(waiter_core STATIC ${core_sources})

target_include_directories(waiter_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(waiter_core PUBLIC WAITER_VERSION="${PROJECT_VERSION}")
target_link_libraries(waiter_core PUBLIC appraisal::engine fmt::fmt nlohmann_json::nlohmann_json
  $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
set_target_properties(waiter_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
# Fused multiply-adds would make a run depend on the processor.
target_compile_options(waiter_core PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
# In the Python module, its functions could otherwise be replaced, and so would never be inlined.
target_compile_options(waiter_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
set(common_headers <algorithm> <chrono> <functional> <map> <memory> <optional> <span> <variant>
  <vector> <fmt/format.h>)
target_precompile_headers(waiter_core PRIVATE ${common_headers})
embed_resources(waiter_core)
