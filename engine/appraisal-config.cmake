include("${CMAKE_CURRENT_LIST_DIR}/appraisal-targets.cmake")
