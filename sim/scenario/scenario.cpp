#include "sim/scenario/scenario.hpp"

#include "sim/room/clear_distances.hpp"

namespace waiter {

std::optional<int> clear_distance(const Board& board) {
  return ClearDistances(board.floor, board.tables.front()).from(board.starts.front());
}

void prepare_next_round(const Scenario& scenario, Board& board) {
  if (scenario.keeps_board()) {
    for (const Cell start : board.starts) {
      board.floor.set(start, Tile::floor);
    }
  } else {
    board = scenario.board;
  }
}

}  // namespace waiter
