# With other compilers it is only compiled, which gives the linter its command.
if(WAITER_FUZZ)
  add_executable(load_fuzzer load_fuzzer.cpp)
  target_link_options(load_fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(load_fuzzer OBJECT EXCLUDE_FROM_ALL load_fuzzer.cpp)
endif()
target_include_directories(load_fuzzer PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(load_fuzzer PRIVATE appraisal::engine)
