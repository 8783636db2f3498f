add_library(appraisal STATIC
  src/agents.cpp
  src/appraise.cpp
  src/character.cpp
  src/checks.cpp
  src/crowd.cpp
  src/decay.cpp
  src/emotion.cpp
  src/engine.cpp
  src/events.cpp
  src/face.cpp
  src/fade.cpp
  src/goal_table.cpp
  src/goals.cpp
  src/load.cpp
  src/memories.cpp
  src/memory_store.cpp
  src/name_index.cpp
  src/pad.cpp
  src/pairs.cpp
  src/readings.cpp
  src/relations.cpp
  src/save.cpp
  src/save_bytes.cpp
  src/settings.cpp
  src/stakes.cpp
  src/temperament.cpp
  src/watch.cpp)
add_library(appraisal::engine ALIAS appraisal)

target_compile_features(appraisal PUBLIC cxx_std_20)
target_include_directories(appraisal PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
set_target_properties(appraisal PROPERTIES EXPORT_NAME engine POSITION_INDEPENDENT_CODE ON)

# Fused multiply-adds would make stored values depend on the processor.
target_compile_options(appraisal PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

set(hwy_FOUND FALSE)
if(NOT DEFINED APPRAISAL_HIGHWAY OR APPRAISAL_HIGHWAY)
  find_package(hwy 1.0 QUIET)
endif()
if(NOT hwy_FOUND AND APPRAISAL_HIGHWAY)
  message(FATAL_ERROR "APPRAISAL_HIGHWAY is on, but Highway (libhwy-dev) was not found")
endif()
# Left unset, it follows what is installed at each configuration.
set(APPRAISAL_HIGHWAY ${hwy_FOUND})
if(APPRAISAL_HIGHWAY)
  target_sources(appraisal PRIVATE src/pad_batch.cpp)
  target_include_directories(appraisal PRIVATE src)
  target_compile_definitions(appraisal PRIVATE APPRAISAL_HIGHWAY)
  target_link_libraries(appraisal PRIVATE hwy::hwy)
else()
  message(STATUS "appraisal: without Highway, so read_pad() uses no vector code")
endif()

option(APPRAISAL_INSTALL "Install the library and its CMake package" ${robot-waiter_IS_TOP_LEVEL})
if(APPRAISAL_INSTALL)
  include(GNUInstallDirs)
  include(CMakePackageConfigHelpers)
  set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/appraisal")
  configure_file(appraisal-config.cmake.in appraisal-config.cmake @ONLY)
  write_basic_package_version_file(appraisal-config-version.cmake COMPATIBILITY AnyNewerVersion)

  install(TARGETS appraisal EXPORT appraisal-targets
    ARCHIVE COMPONENT library INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(DIRECTORY include/ TYPE INCLUDE COMPONENT library)
  install(EXPORT appraisal-targets NAMESPACE appraisal:: DESTINATION "${package_folder}"
    COMPONENT library)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/appraisal-config.cmake"
    "${CMAKE_CURRENT_BINARY_DIR}/appraisal-config-version.cmake"
    DESTINATION "${package_folder}" COMPONENT library)
endif()
