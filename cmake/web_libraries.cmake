# For Emscripten. The libraries that the page uses are only headers, and so the system's will do.
# They are linked into a folder of their own, as the rest of the system's headers must not be seen.

set(headers "${PROJECT_BINARY_DIR}/libraries")
file(MAKE_DIRECTORY "${headers}")
foreach(header boost/version.hpp fast_float/fast_float.h fmt/format.h nlohmann/json.hpp utf8.h utf8/core.h)
  string(REGEX MATCH "^[^/]+" top "${header}")
  find_path(folder_of_${top} ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${folder_of_${top}}/${top}" "${headers}/${top}" SYMBOLIC)
endforeach()

foreach(library Boost::headers fmt::fmt nlohmann_json::nlohmann_json utf8cpp::utf8cpp)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE "${headers}")
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
add_compile_options(-fexperimental-library)
