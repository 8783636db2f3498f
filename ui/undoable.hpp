#pragma once

#include <cstdint>
#include <utility>

#include <QUndoStack>

#include "ui/input/gesture.hpp"

namespace waiter::ui {

/// What a change joins, to be undone as one command, if it has the same description.
enum class Joins : std::uint8_t {
  nothing,
  gesture,  ///< The changes of the same drag, slide or held key.
  typing,   ///< The changes typed since the field got the keys.
};

/// A value with its earlier and later versions. indexChanged() follows every change, undo and redo.
template <typename State>
class Undoable : public QUndoStack {
 public:
  Undoable(State state, int limit) : state_(std::move(state)) {
    setUndoLimit(limit);
    current_gesture();
  }

  const State& state() const { return state_; }

  /// What undo() and redo() would turn to; null if there is nothing.
  const State* earlier() const { return held_by(index() - 1); }
  const State* later() const { return held_by(index()); }

  void change(const QString& description, State next, Joins joins) {
    constexpr int never_merged = -1;
    const int id = joins == Joins::gesture ? 2 * current_gesture() : 2 * current_spell() + 1;
    push(new Swap(description, joins == Joins::nothing ? never_merged : id, state_,
                  std::move(next)));
  }

  /// Updates the present version, with nothing to undo.
  void amend(State state) { state_ = std::move(state); }

 private:
  /// Holds the version that is not in force, so that undo and redo are both a swap.
  class Swap : public QUndoCommand {
   public:
    Swap(const QString& description, int id, State& target, State other)
        : QUndoCommand(description), id_(id), target_(target), other_(std::move(other)) {}

    const State& other() const { return other_; }

    void undo() override { std::swap(target_, other_); }
    void redo() override { std::swap(target_, other_); }
    int id() const override { return id_; }
    bool mergeWith(const QUndoCommand* later) override { return later->text() == text(); }

   private:
    int id_;
    State& target_;
    State other_;
  };

  const State* held_by(int position) const {
    const auto* swap = static_cast<const Swap*>(command(position));
    return swap != nullptr ? &swap->other() : nullptr;
  }

  State state_;
};

}  // namespace waiter::ui
