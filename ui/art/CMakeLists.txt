# The art as plain shapes. It uses no Qt, so that any front end can draw it.
add_library(waiter_art STATIC
  bubble.cpp
  canvas.cpp
  drawing.cpp
  faces.cpp
  figures.cpp
  livery.cpp
  palette.cpp
  room.cpp
  signs.cpp)

target_link_libraries(waiter_art PUBLIC waiter_sim)
