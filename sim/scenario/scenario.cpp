#include "sim/scenario/scenario.hpp"

#include <array>

#include "sim/board/route.hpp"

namespace waiter {

std::string_view name(Source source) {
  constexpr std::array<std::string_view, 3> names{"user", "script", "chance"};
  return names.at(static_cast<std::size_t>(source));
}

std::optional<int> clear_distance(const Board& board) {
  return find_route(board.without_blocks(), board.start()).length();
}

void prepare_next_round(const Scenario& scenario, Board& board) {
  if (scenario.keeps_board()) {
    board.set(board.start(), Tile::floor);
  } else {
    board = scenario.board;
  }
}

}  // namespace waiter
