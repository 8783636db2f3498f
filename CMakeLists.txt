cmake_minimum_required(VERSION 3.24)
project(robot-waiter VERSION 2.1.0 LANGUAGES CXX
  DESCRIPTION "A workbench for computational emotion")

# A game that embeds this project gets the engine and nothing else.
option(WAITER_PROGRAMS "Build the programs and their tests" ${PROJECT_IS_TOP_LEVEL})

option(WAITER_PYTHON "Build only the Python modules; pip turns it on" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT WAITER_PYTHON)
  include(cmake/build_settings.cmake)
endif()

add_subdirectory(engine)

if(WAITER_PYTHON)
  find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
  find_package(nanobind CONFIG REQUIRED)
  add_subdirectory(engine/bindings/python)
  add_subdirectory(app/python)
  return()
endif()

if(WAITER_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(NOT WAITER_PROGRAMS OR WAITER_FUZZ)
  return()
endif()

include(GNUInstallDirs)
include(cmake/embed.cmake)

if(EMSCRIPTEN)
  include(cmake/web_libraries.cmake)
endif()
foreach(folder sim ui/art ui/view ui/paint ui/web)
  add_subdirectory(${folder})
endforeach()
if(EMSCRIPTEN)
  add_subdirectory(app/web)
  return()
endif()

find_package(Qt6 6.4 QUIET COMPONENTS Widgets Charts Svg)
if(Qt6_FOUND)
  add_subdirectory(ui/desktop)
else()
  message(STATUS "Qt 6 Widgets, Charts or Svg not found: building without the window")
endif()
add_subdirectory(app)
include(cmake/package.cmake)

option(BUILD_TESTING "Build the tests and benchmarks whose libraries are installed" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
