# Each C++ example in the library's manual is a whole program, and the text block after it is what it
# prints. They are built as a game might build them, with exceptions off.

foreach(name library village)
  set(page "${PROJECT_SOURCE_DIR}/docs/${name}.md")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
  file(READ "${page}" text)
  string(APPEND rest "${text}")
endforeach()

# Moves the next fenced block of this language from `rest` into a file.
function(take_block language path)
  string(REGEX MATCH "```${language}\n([^`]*)```(.*)" found "${rest}")
  if(NOT found)
    message(FATAL_ERROR "an example in the manual lacks its ${language} block")
  endif()
  set(block "${CMAKE_MATCH_1}")
  set(rest "${CMAKE_MATCH_2}" PARENT_SCOPE)
  file(CONFIGURE OUTPUT "${path}" CONTENT "@block@" @ONLY)
endfunction()

set(number 0)
while(number EQUAL 0 OR rest MATCHES "```cpp\n")
  math(EXPR number "${number} + 1")
  set(example manual_example_${number})
  take_block(cpp ${example}.cpp)
  take_block(text ${example}.txt)

  add_executable(${example} "${CMAKE_CURRENT_BINARY_DIR}/${example}.cpp")
  target_link_libraries(${example} PRIVATE appraisal::engine)
  target_compile_options(${example} PRIVATE -fno-exceptions)
  set_target_properties(${example} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  add_dependencies(all_tests ${example})
  add_test(NAME Manual.Example${number}PrintsWhatThePageSays
    COMMAND bash -o pipefail -c "./${example} | diff ${example}.txt -")
endwhile()
