#include <array>
#include <iostream>
#include <sstream>

#include <appraisal/engine.hpp>

int main() {
  using namespace appraisal;
  Engine engine;
  const std::array town{engine.create_agent("smith")};
  const std::array threat{Effect{engine.create_goal({.name = "be robbed", .utility = -1}), 1}};
  engine.add_goal(town[0], threat[0].goal);
  engine.appraise({.likelihood = 0.8, .affects = threat});

  std::stringstream save;
  engine.save(save);
  Engine loaded;
  loaded.load(save);
  std::array<Pad, 1> pads;
  loaded.read_pad(town, pads);
  std::cout.precision(3);
  std::cout << "pleasure " << pads[0].pleasure << '\n';
}
