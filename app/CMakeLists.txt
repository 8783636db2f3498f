find_package(CLI11 2.1 REQUIRED)

add_library(waiter_options STATIC command_line.cpp run_arguments.cpp)
target_link_libraries(waiter_options PUBLIC waiter_platform PRIVATE CLI11::CLI11)

add_executable(robot-waiter-cli
  cli/experiment_command.cpp
  cli/inspect_command.cpp
  cli/main.cpp
  cli/mark_command.cpp
  cli/non_blocking_writer.cpp
  cli/progress.cpp
  cli/rows.cpp
  cli/story_command.cpp
  cli/trace_commands.cpp)
target_link_libraries(robot-waiter-cli PRIVATE waiter_options)
install(TARGETS robot-waiter-cli COMPONENT programs)

if(TARGET waiter_ui)
  add_executable(robot-waiter window/main.cpp)
  target_link_libraries(robot-waiter PRIVATE waiter_options waiter_ui)
  install(TARGETS robot-waiter COMPONENT programs)
  install(FILES ../resources/robot-waiter.desktop
    DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT programs)
  install(FILES ../resources/icons/robot-waiter.svg
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT programs)
endif()
