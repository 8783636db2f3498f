# Vector code that compiles for x86 may not for ARM64, whose SVE vectors are built-in types of no
# fixed size. Highway's headers are the same for all processors, so this machine's will do.

find_package(hwy QUIET)
find_program(ARM64_COMPILER aarch64-linux-gnu-g++)
if(NOT hwy_FOUND OR NOT ARM64_COMPILER)
  message(STATUS "Highway or aarch64-linux-gnu-g++ not found: not compiling for ARM64")
  return()
endif()

set(engine "${PROJECT_SOURCE_DIR}/engine")
get_target_property(highway_headers hwy::hwy INTERFACE_INCLUDE_DIRECTORIES)
list(TRANSFORM highway_headers PREPEND -idirafter)
add_test(NAME Portability.TheVectorCodeCompilesForArm64
  COMMAND "${ARM64_COMPILER}" -std=c++20 -fsyntax-only "-I${engine}/include" "-I${engine}/src"
    ${highway_headers} "${engine}/src/pad_batch.cpp")
