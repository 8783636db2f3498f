# pip builds this, as pyproject.toml tells it.

nanobind_add_module(_engine NB_SUPPRESS_WARNINGS NB_DOMAIN appraisal
  src/agents.cpp
  src/events.cpp
  src/goals.cpp
  src/groups.cpp
  src/module.cpp
  src/morale.cpp
  src/readings.cpp)
target_link_libraries(_engine PRIVATE appraisal::engine)

# The stubs are made from the module, and so cannot differ from it.
nanobind_add_stub(stubs MODULE _engine OUTPUT _engine.pyi
  PYTHON_PATH "$<TARGET_FILE_DIR:_engine>" DEPENDS _engine)

install(TARGETS _engine LIBRARY DESTINATION appraisal)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/_engine.pyi" DESTINATION appraisal)
