add_library(appraisal STATIC
  src/agents.cpp
  src/appraise.cpp
  src/character.cpp
  src/checks.cpp
  src/crc32.cpp
  src/crowd.cpp
  src/decay.cpp
  src/emotion.cpp
  src/engine.cpp
  src/events.cpp
  src/face.cpp
  src/fade.cpp
  src/goal_table.cpp
  src/goals.cpp
  src/group_table.cpp
  src/groups.cpp
  src/habits.cpp
  src/kinds.cpp
  src/known_events.cpp
  src/ledger.cpp
  src/load.cpp
  src/load_memories.cpp
  src/memories.cpp
  src/memory_store.cpp
  src/morale.cpp
  src/morale_store.cpp
  src/name_index.cpp
  src/pad.cpp
  src/pairs.cpp
  src/prospects.cpp
  src/readings.cpp
  src/relations.cpp
  src/save.cpp
  src/save_bytes.cpp
  src/save_colony.cpp
  src/settings.cpp
  src/stakes.cpp
  src/temperament.cpp
  src/watch.cpp)
add_library(appraisal::engine ALIAS appraisal)

target_compile_features(appraisal PUBLIC cxx_std_20)
target_include_directories(appraisal PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
set_target_properties(appraisal PROPERTIES EXPORT_NAME engine)

# Lets a target build under any game's flags, and go into a plugin that exports none of it.
function(appraisal_make_embeddable target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(MSVC)
    target_compile_options(${target} PRIVATE /EHsc /GR)
  elseif(EMSCRIPTEN)
    # A game needs the same kind of exceptions to catch ours, and in C for its longjmp to link.
    target_compile_options(${target} PRIVATE -fexceptions -frtti PUBLIC -fwasm-exceptions)
    target_link_options(${target} INTERFACE -fwasm-exceptions)
  else()
    # A library with one of GCC's unique symbols can never be unloaded.
    target_compile_options(${target} PRIVATE -fexceptions -frtti
      $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
  endif()
endfunction()

appraisal_make_embeddable(appraisal)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND NOT EMSCRIPTEN)
  # The standard library's templates are visible whatever we ask for.
  target_link_options(appraisal INTERFACE "LINKER:--exclude-libs,libappraisal.a")
endif()

# Fused multiply-adds would make stored values depend on the processor.
target_compile_options(appraisal PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

set(APPRAISAL_HIGHWAY_HEADERS "" CACHE PATH "The folder that holds hwy/, if not the installed one")
set(highway_headers "${APPRAISAL_HIGHWAY_HEADERS}")
if(DEFINED APPRAISAL_HIGHWAY AND NOT APPRAISAL_HIGHWAY)
  set(highway_headers "")
elseif(NOT highway_headers)
  find_package(hwy 1.0 QUIET)
  if(hwy_FOUND)
    get_target_property(highway_headers hwy::hwy INTERFACE_INCLUDE_DIRECTORIES)
  endif()
endif()
if(highway_headers)
  target_sources(appraisal PRIVATE src/pad_batch.cpp src/processor.cpp)
  # One includes itself, and the other <windows.h>.
  set_source_files_properties(src/pad_batch.cpp src/processor.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_include_directories(appraisal PRIVATE src)
  target_include_directories(appraisal SYSTEM PRIVATE ${highway_headers})
  target_compile_definitions(appraisal PRIVATE APPRAISAL_HIGHWAY)
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # There, GCC spills AVX vectors to a stack that it has not aligned (its bug 54412).
    target_compile_options(appraisal PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
elseif(APPRAISAL_HIGHWAY)
  message(FATAL_ERROR "APPRAISAL_HIGHWAY is on, but Highway (libhwy-dev) was not found")
else()
  message(STATUS "appraisal: without Highway, so read_pad() uses no vector code")
endif()

option(APPRAISAL_INSTALL "Install the library and its CMake package" ${robot-waiter_IS_TOP_LEVEL})
if(APPRAISAL_INSTALL)
  include(GNUInstallDirs)
  include(CMakePackageConfigHelpers)
  set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/appraisal")
  write_basic_package_version_file(appraisal-config-version.cmake COMPATIBILITY AnyNewerVersion)

  install(TARGETS appraisal EXPORT appraisal-targets
    ARCHIVE COMPONENT library INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(DIRECTORY include/ TYPE INCLUDE COMPONENT library)
  install(EXPORT appraisal-targets NAMESPACE appraisal:: DESTINATION "${package_folder}"
    COMPONENT library)
  install(FILES appraisal-config.cmake
    "${CMAKE_CURRENT_BINARY_DIR}/appraisal-config-version.cmake"
    DESTINATION "${package_folder}" COMPONENT library)
endif()

add_subdirectory(bindings/c)
