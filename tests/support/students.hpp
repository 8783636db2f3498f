#pragma once

#include <span>
#include <string>

#include "sim/study/notebook.hpp"

namespace test {

/// Made-up work on every task. A share of the challenges and choices is right, and ratings are the
/// model's with up to `noise` added.
struct MadeUpStudent {
  MadeUpStudent(const std::string& name, std::span<const waiter::Lesson> lessons, unsigned seed,
                double noise = 0.4);

  waiter::Notebook notebook;
  int challenges_met = 0;
  int choices_right = 0;  ///< Not counting predictions.
};

}  // namespace test
