cmake_minimum_required(VERSION 3.24)
project(game LANGUAGES CXX)

if(APPRAISAL_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(appraisal GIT_REPOSITORY "${APPRAISAL_REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(appraisal)
else()
  find_package(appraisal 1.0 REQUIRED)
endif()

add_executable(game main.cpp)
target_link_libraries(game PRIVATE appraisal::engine)
