#pragma once

#include <filesystem>
#include <functional>

#include <QMainWindow>

#include "sim/session/inspector.hpp"
#include "ui/desktop/input/complaint.hpp"
#include "ui/desktop/inspector/agent_list.hpp"
#include "ui/desktop/inspector/file_watch.hpp"
#include "ui/desktop/inspector/sheet_panel.hpp"
#include "ui/desktop/inspector/story_bar.hpp"

namespace waiter::ui {

/// Who feels what, and why, in a story or a saved game. It follows the file as that changes.
class InspectorWindow : public QMainWindow {
 public:
  explicit InspectorWindow(Inspector inspector, QWidget* parent = nullptr);

  /// The widgets refer to the inspector, and so must go first.
  ~InspectorWindow() override { delete centralWidget(); }

  const Inspector& inspector() const { return inspector_; }

 private:
  void lay_out();
  void fill_file_menu();
  void open(const std::filesystem::path& name_or_path);
  void show_new_file();
  void follow_file();
  void go_to(std::size_t step);
  void reload();

  /// Makes the change on a copy, behind a progress bar if it is slow. A failure is shown after
  /// `failed`, and leaves all as it was. Returns whether it was made.
  bool change(const QString& label, const QString& failed,
              const std::function<void(Inspector&, const OnProgress&)>& work);

  void select(Pick pick);
  void show_all();
  void show_selected();

  Inspector inspector_;
  bool is_changing_ = false;
  FileWatch* watch_ = nullptr;
  QLabel* description_;
  Complaint* complaint_ = new Complaint;
  AgentList* agents_ = new AgentList(inspector_);
  SheetPanel* sheet_ = new SheetPanel;
  QLabel* no_one_;
  StoryBar* story_ = new StoryBar;
};

}  // namespace waiter::ui
