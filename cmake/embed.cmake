# Compiles every text file under resources/ into TARGET, as the table that resources.cpp includes.
function(embed_resources target)
  set(root "${PROJECT_SOURCE_DIR}/resources")
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE "${root}" "${root}/*.json" "${root}/*.svg"
    "${root}/*.md")
  set(entries "")
  foreach(path IN LISTS paths)
    file(READ "${root}/${path}" text)
    string(APPEND entries "Resource{\"${path}\", R\"resource(${text})resource\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${root}/${path}")
  endforeach()
  file(CONFIGURE OUTPUT "generated/resources.inc" CONTENT "@entries@" @ONLY)
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
endfunction()
