include("${CMAKE_CURRENT_LIST_DIR}/appraisal-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/appraisal-c-targets.cmake" OPTIONAL)
