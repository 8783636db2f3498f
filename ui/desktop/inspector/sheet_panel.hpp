#pragma once

#include <span>
#include <vector>

#include <QLabel>
#include <QVBoxLayout>

#include "sim/story/character_sheet.hpp"
#include "ui/desktop/gauges/portrait.hpp"
#include "ui/desktop/gauges/signed_bar.hpp"
#include "ui/desktop/inspector/pick.hpp"
#include "ui/desktop/panels/emotion_list.hpp"

namespace waiter::ui {

/// One agent's face, morale, emotions, likings and memories, each with its reasons. The likings
/// and the memories scroll by themselves, so that neither hides the other.
class SheetPanel : public QWidget {
  Q_OBJECT

 public:
  SheetPanel();

  void show_sheet(const CharacterSheet& sheet);

 Q_SIGNALS:
  /// The user asks for an agent that the sheet names.
  void picked(waiter::ui::Pick pick);

 private:
  struct LikingRow {
    SignedBar* bar;
    QLabel* reasons;
  };

  QWidget* make_own_column();
  QWidget* make_social_column();
  QLabel* make_text(const QString& role);
  void show_head(const CharacterSheet& sheet);
  void show_emotions(const CharacterSheet& sheet);
  void show_likings(std::span<const SheetEntry> likings);

  Portrait* portrait_ = new Portrait;
  QLabel* name_;
  QLabel* face_;
  QLabel* groups_;
  SignedBar* morale_ = new SignedBar("Morale");
  QLabel* morale_reasons_ = make_text("Reasons for morale");
  EmotionList* emotions_ = new EmotionList("Emotions", 4);
  QLabel* emotion_reasons_ = make_text("Reasons for emotions");
  std::vector<SignedBar*> pad_;
  QVBoxLayout* likings_ = new QVBoxLayout;
  std::vector<LikingRow> liking_rows_;  // Those that the sheet does not need are hidden.
  QLabel* more_likings_ = make_text("More likings");
  QLabel* memories_ = make_text("Memories");
};

}  // namespace waiter::ui
