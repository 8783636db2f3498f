// An experiment, of which Python asks for some runs at a time.

#include <fmt/format.h>
#include <nanobind/stl/variant.h>

#include "app/python/src/bindings.hpp"
#include "app/python/src/columns.hpp"
#include "app/python/src/documents.hpp"
#include "sim/formats/experiment_request.hpp"
#include "sim/formats/trace_formats.hpp"
#include "sim/restaurant/mind/own_fields.hpp"
#include "sim/restaurant/mind/warnings.hpp"
#include "sim/study/order_result.hpp"

namespace waiter::python {
namespace {

using Texts = std::vector<std::string>;

/// It never changes, so threads may share one.
class Design {
 public:
  Design(const Document& scenario, const MindDocuments& minds, Texts settings, Texts varied,
         std::uint64_t runs, std::uint64_t first_seed, int rounds, int max_steps)
      : experiment_(ExperimentRequest{std::move(settings), std::move(varied), runs, first_seed,
                                      rounds, max_steps}
                        .on(scenario_from(scenario), minds_among(minds))),
        minds_(experiment_.minds()),
        measures_(experiment_.measures()) {}

  std::size_t combination_count() const { return experiment_.grid.size(); }

  std::vector<std::variant<double, std::string>> values_of(std::size_t combination) const {
    std::vector<std::variant<double, std::string>> values;
    for (const auto& [setting, value] : experiment_.grid[combination]) {
      if (const double* number = std::get_if<double>(&value)) {
        values.emplace_back(*number);
      } else {
        values.emplace_back(to_text(value));
      }
    }
    return values;
  }

  /// Runs are counted through all the combinations. Returns the columns, and any warnings.
  std::pair<nb::dict, Texts> rows(std::uint64_t first, std::uint64_t end, bool by_step) const {
    Output output;
    {
      const nb::gil_scoped_release released;
      std::shared_ptr<const Setup> setup;
      for (std::uint64_t index = first; index < end; ++index) {
        output.combination = index / experiment_.runs;
        output.seed = experiment_.first_seed + index % experiment_.runs;
        if (!setup || output.seed == experiment_.first_seed) {
          setup = std::make_shared<const Setup>(
              experiment_.scenario_for(experiment_.grid[output.combination]));
        }
        Run run(setup, {output.seed, experiment_.max_steps});
        by_step ? add_steps(run, output) : add_orders(run, output);
      }
    }
    return {std::move(output.columns).take(), output.warnings};
  }

 private:
  struct Output {
    Columns columns;
    Texts warnings;
    WarningFilter filter;
    std::uint64_t combination = 0;
    std::uint64_t seed = 0;

    void add_row(const auto& add_cells) {
      columns.whole(combination, "combination");
      columns.whole(seed, "seed");
      add_cells();
      columns.end_row();
    }

    void note_faults(const StepRecord& record) {
      for (const Warning& warning : filter.new_in(record)) {
        warnings.push_back(fmt::format("seed {}, {}", seed, warning.text()));
      }
    }
  };

  void add_orders(Run& run, Output& output) const {
    for (int round = 1; round <= experiment_.rounds; ++round) {
      const auto orders = play_round(run, measures_, [&](const StepRecord& record) {
        output.note_faults(record);
        return true;
      });
      for (const OrderResult& order : *orders) {
        output.add_row([&] { add_order_cells(output.columns, measures_, run.record(), order); });
      }
    }
  }

  void add_steps(Run& run, Output& output) const {
    const std::vector<const Field*> own_columns = own_columns_of(minds_);
    for (;; run.step()) {
      const StepRecord& record = run.record();
      output.note_faults(record);
      for (const WaiterRecord& waiter : record.waiters) {
        output.add_row([&] { add_step_cells(output.columns, record, waiter, own_columns); });
      }
      if (record.ends_round && record.moment.round == experiment_.rounds) {
        return;
      }
    }
  }

  Experiment experiment_;
  std::vector<Mind> minds_;
  MeasureList measures_;
};

}  // namespace

void bind_experiments(nb::module_& module) {
  nb::class_<Design>(module, "Design")
      .def(nb::init<const Document&, const MindDocuments&, Texts, Texts, std::uint64_t,
                    std::uint64_t, int, int>())
      .def("combination_count", &Design::combination_count)
      .def("values_of", &Design::values_of)
      .def("rows", &Design::rows,
           nb::sig("def rows(self, first: int, end: int, by_step: bool, /) -> "
                   "tuple[dict[str, typing.Any], list[str]]"));
}

}  // namespace waiter::python
