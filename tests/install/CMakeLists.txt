# Gives the linter a command for the game's source.
add_library(game OBJECT EXCLUDE_FROM_ALL game/main.cpp)
target_link_libraries(game PRIVATE appraisal::engine)

function(add_shipping_test name way)
  add_test(NAME Shipping.${name}
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/use.sh" ${way} "${PROJECT_SOURCE_DIR}"
      "${PROJECT_BINARY_DIR}")
endfunction()

# A sanitized library links only into sanitized programs.
if(NOT WAITER_SANITIZE)
  add_shipping_test(AGameFindsTheInstalledLibrary installed)
  add_shipping_test(AGameFetchesTheLibrary fetched)
  find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
  if(TARGET waiter_ui AND DPKG_SHLIBDEPS)
    add_shipping_test(ThePackagedProgramsRunElsewhere programs)
  endif()
endif()
