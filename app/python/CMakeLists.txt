# The module behind the Python package robot_waiter. pip builds it, as pyproject.toml tells it.

# The engine's own package needs none of these, and must install without them.
find_package(fmt 9 QUIET)
find_package(nlohmann_json 3.11 QUIET)
find_package(utf8cpp QUIET)
if(NOT fmt_FOUND OR NOT nlohmann_json_FOUND OR NOT utf8cpp_FOUND)
  message(WARNING "fmt, nlohmann-json or utfcpp not found: building without robot_waiter")
  return()
endif()
include(../../cmake/embed.cmake)
include(../../sim/core.cmake)

nanobind_add_module(_native NB_SUPPRESS_WARNINGS NB_DOMAIN appraisal
  src/columns.cpp
  src/documents.cpp
  src/experiments.cpp
  src/module.cpp
  src/runs.cpp)
target_link_libraries(_native PRIVATE waiter_core)

nanobind_add_stub(native_stubs MODULE _native OUTPUT _native.pyi
  PYTHON_PATH "$<TARGET_FILE_DIR:_native>" DEPENDS _native)

install(TARGETS _native LIBRARY DESTINATION robot_waiter)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/_native.pyi" DESTINATION robot_waiter)
