// Takes the place of sim/formats/results_file.cpp, as there is no libcsv for WebAssembly.

#include "sim/formats/results_file.hpp"
#include "sim/text/input_error.hpp"

namespace waiter {

bool holds_results(std::string_view) {
  return false;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the header decides.
Results read_results(Input input, const OnProgress&, RowFilter) {
  throw InputError(input.name() +
                   ": is not JSON in UTF-8. The page opens scenarios, recordings, minds and "
                   "lessons; an experiment's CSV opens in the window");
}

}  // namespace waiter
