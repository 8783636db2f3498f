add_library(appraisal STATIC
  src/agents.cpp
  src/appraise.cpp
  src/checks.cpp
  src/decay.cpp
  src/emotion.cpp
  src/engine.cpp
  src/face.cpp
  src/goals.cpp
  src/name_index.cpp
  src/pad.cpp
  src/pairs.cpp
  src/readings.cpp
  src/relations.cpp
  src/temperament.cpp)
add_library(appraisal::engine ALIAS appraisal)

target_compile_features(appraisal PUBLIC cxx_std_20)
target_include_directories(appraisal PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
set_target_properties(appraisal PROPERTIES EXPORT_NAME engine POSITION_INDEPENDENT_CODE ON)

# Fused multiply-adds would make stored values depend on the processor.
target_compile_options(appraisal PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
