add_library(waiter_ui STATIC
  base/application.cpp
  base/desktop_host.cpp
  base/dialogs.cpp
  base/eased.cpp
  base/gesture.cpp
  base/notices.cpp
  base/player.cpp
  base/progress.cpp
  base/text.cpp
  base/theme.cpp
  board/board_painter.cpp
  board/board_view.cpp
  board/bubble_layout.cpp
  board/figure_painter.cpp
  board/figures_of.cpp
  board/stage.cpp
  charts/chart_canvas.cpp
  charts/export.cpp
  charts/results_chart.cpp
  charts/results_window.cpp
  charts/timeline.cpp
  charts/timeline_chart.cpp
  charts/timeline_marks.cpp
  charts/word_labels.cpp
  editor/draft_model.hpp
  editor/room_form.cpp
  editor/scenario_editor.cpp
  editor/waiters_form.cpp
  gauges/dial.cpp
  gauges/face_panel.cpp
  gauges/gauge.cpp
  gauges/portrait.cpp
  gauges/signed_bar.cpp
  input/complaint.cpp
  input/number_field.cpp
  input/typing.cpp
  lesson/lesson_panel.cpp
  lesson/stored_work.cpp
  mind/expression_field.cpp
  mind/formula_section.cpp
  mind/mind_choice.cpp
  mind/mind_panel.cpp
  mind/name_list.cpp
  mind/parameter_section.cpp
  mind/rule_section.cpp
  mind/section.cpp
  paint/bubble.cpp
  paint/livery.cpp
  paint/painter.cpp
  panels/emotion_list.cpp
  panels/feelings_panel.cpp
  panels/knowledge_panel.cpp
  panels/pad_plane.cpp
  panels/seed_field.cpp
  panels/settings_form.cpp
  panels/settings_panel.cpp
  panels/why_panel.cpp
  team/crew_list.cpp
  team/liking_diagram.cpp
  team/team_panel.cpp
  window/autosave.cpp
  window/document_windows.cpp
  window/experiment_dialog.cpp
  window/help.cpp
  window/instruments.cpp
  window/main_window.cpp
  window/recovery.cpp
  window/run_controls.cpp
  window/side_tabs.cpp
  window/text_scale.cpp
  window/welcome.cpp)

set_target_properties(waiter_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(waiter_ui PUBLIC QT_NO_KEYWORDS)
target_link_libraries(waiter_ui PUBLIC waiter_art waiter_platform Qt6::Widgets
  PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(waiter_ui PRIVATE <QtWidgets> <fmt/format.h>)
