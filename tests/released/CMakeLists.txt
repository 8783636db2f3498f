add_executable(released_api api.cpp)
target_link_libraries(released_api PRIVATE appraisal::engine)
# It spends its time compiling, not running.
target_compile_options(released_api PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
add_dependencies(all_tests released_api)
add_test(NAME Released.AProgramForTheFirstApiStillWorks COMMAND released_api)
