# The board, the gauges and the diagrams, on any art::Canvas.
add_library(waiter_paint STATIC
  board_painter.cpp
  board_picture.cpp
  bubble.cpp
  bubble_layout.cpp
  figure_painter.cpp
  figures_of.cpp
  gauges.cpp
  heat_map.cpp
  liking_picture.cpp
  name_tag.cpp
  pad_picture.cpp
  timeline_marks.cpp)

target_link_libraries(waiter_paint PUBLIC waiter_view)
target_precompile_headers(waiter_paint REUSE_FROM waiter_view)
