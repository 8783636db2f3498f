# WebAssembly and iOS have no use for a shared library.
set(shared_by_default ON)
if(EMSCRIPTEN OR IOS)
  set(shared_by_default OFF)
endif()
option(APPRAISAL_C_SHARED "Build the C API as a shared library" ${shared_by_default})

if(APPRAISAL_C_SHARED)
  add_library(appraisal_c SHARED)
  target_compile_definitions(appraisal_c PRIVATE APPRAISAL_C_SHARED)
else()
  add_library(appraisal_c STATIC)
endif()
add_library(appraisal::c ALIAS appraisal_c)

target_sources(appraisal_c PRIVATE
  src/agents.cpp
  src/boundary.cpp
  src/convert.cpp
  src/engines.cpp
  src/events.cpp
  src/goals.cpp
  src/groups.cpp
  src/morale.cpp
  src/readings.cpp)
target_include_directories(appraisal_c PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(appraisal_c PRIVATE appraisal)
appraisal_make_embeddable(appraisal_c)

math(EXPR version
  "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
target_compile_definitions(appraisal_c PRIVATE APPRAISAL_VERSION=${version})

# The SONAME changes only when programs that were built before can no longer run with the library.
set_target_properties(appraisal_c PROPERTIES EXPORT_NAME c SOVERSION 2)
if(MINGW)
  # One DLL, under the name that other compilers give it, with no runtime beside it.
  set_target_properties(appraisal_c PROPERTIES PREFIX "")
  target_link_options(appraisal_c PRIVATE -static)
elseif(APPLE)
  target_link_options(appraisal_c PRIVATE "LINKER:-exported_symbol,_appraisal_*")
elseif(APPRAISAL_C_SHARED AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_link_options(appraisal_c PRIVATE
    "LINKER:--version-script,${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()

if(APPRAISAL_INSTALL)
  install(TARGETS appraisal_c EXPORT appraisal-c-targets COMPONENT c
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(DIRECTORY include/ TYPE INCLUDE COMPONENT c)
  install(EXPORT appraisal-c-targets NAMESPACE appraisal:: DESTINATION "${package_folder}"
    COMPONENT c)
else()
  # A game that fetches the engine builds this only if it links it.
  set_target_properties(appraisal_c PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
