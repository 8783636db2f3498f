#include "sim/session/experiment_files.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/formats/header.hpp"
#include "sim/session/host.hpp"
#include "sim/session/storage.hpp"
#include "sim/study/experiment.hpp"
#include "sim/study/order_result.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

namespace fs = std::filesystem;

bool is_record(const Files& files, const fs::path& path) {
  try {
    return files.kind_of(path) == Files::Kind::regular &&
           format_of(JsonNode::read(files.open(path))) == Format::experiment;
  } catch (const InputError&) {
    return false;
  }
}

[[noreturn]] void refuse_to_replace(const fs::path& path) {
  throw InputError(
      fmt::format("{}: is not an earlier experiment's, and this one would replace it; move it, or "
                  "give the CSV another name",
                  input_name(path)));
}

void protect_unless_record(const Files& files, const fs::path& path) {
  if (files.kind_of(path) != Files::Kind::missing && !is_record(files, path)) {
    refuse_to_replace(path);
  }
}

/// A cell may have been rounded to the places that it shows.
bool agrees(double cell, double replayed) {
  constexpr int places_written = 6;
  int places = 0;
  while (places < places_written && std::isfinite(cell) &&
         parse_number(decimal(cell, places)) != cell) {
    ++places;
  }
  return std::isnan(cell) ? std::isnan(replayed)
                          : std::abs(cell - replayed) <= 0.5 * std::pow(10, -places) + 1e-6;
}

std::vector<std::string> differences(const Results& results, const ResultRow& row,
                                     const MeasureList& list, const Measures& replayed) {
  const auto in_words = [](double value) { return std::isnan(value) ? "empty" : decimal(value); };
  std::vector<std::string> found;
  for (std::size_t i = 0; const Measure& measure : list.items()) {
    const double now = replayed[i++];
    const auto column = std::ranges::find(results.measures(), measure.name);
    if (column == results.measures().end()) {
      continue;
    }
    if (const double cell =
            row.measures[static_cast<std::size_t>(column - results.measures().begin())];
        !agrees(cell, now)) {
      found.push_back(fmt::format("{} is {} in the row, but {} when replayed", measure.name,
                                  in_words(cell), in_words(now)));
    }
  }
  return found;
}

/// Empty if one of its round's orders agrees with the row.
std::string check_row(const MeasureList& list, const std::vector<OrderResult>& orders,
                      const Results& results, const ResultRow& row) {
  std::optional<std::vector<std::string>> fewest;
  for (const OrderResult& order : orders) {
    if (auto found = differences(results, row, list, order.measures);
        !fewest || found.size() < fewest->size()) {
      fewest = std::move(found);
    }
  }
  if (!fewest) {
    return {};
  }
  constexpr std::size_t most_told = 3;
  if (const std::size_t count = fewest->size(); count > most_told + 1) {
    fewest->resize(most_told);
    fewest->push_back(fmt::format("{} more columns differ", count - most_told));
  }
  return fmt::to_string(fmt::join(*fewest, "; "));
}

/// Checks the row, and then the other rows of its run: one order alone may be the same in two
/// experiments. Returns the first fault, or nothing. A row whose round is not known is not checked.
std::string check_run(const Recording& recording, const Results& results, const ResultRow& row,
                      const OnProgress& on_progress) {
  constexpr int least_rounds = 10;  // A long run is not played to its end for an early row.
  const int last_round = std::max(row.round, least_rounds);
  Run run(recording.scenario, recording.options);
  const MeasureList list = Experiment{recording.scenario}.measures();
  std::vector<OrderResult> orders;
  std::string first_fault;
  for (int round = 0; const ResultRow& other : results.rows_of_run(row)) {
    if (other.round > last_round) {
      break;
    }
    for (; round < other.round; ++round) {
      orders = *play_round(run, list, [&](const StepRecord&) {
        on_progress(1.0 * round / last_round);
        return true;
      });
      if (std::string own = round + 1 == row.round ? check_row(list, orders, results, row) : "";
          !own.empty()) {
        return own;
      }
    }
    if (const std::string fault = check_row(list, orders, results, other);
        first_fault.empty() && !fault.empty()) {
      first_fault = fmt::format("in another row of that run, of round {}, {}", other.round, fault);
    }
  }
  return first_fault;
}

struct Repetition {
  RepeatedRun run;
  bool matches;
};

Repetition repeat_by(const Files& files, const fs::path& record, const Results& results,
                     const ResultRow& row, const OnProgress& on_progress) {
  const JsonNode root = JsonNode::read(files.open(record));
  const Provenance provenance(root);
  RepeatedRun run{provenance.recording_of(results, row), provenance.rounds(), record};
  const std::string fault = check_run(run.recording, results, row, on_progress);
  if (const auto& version = provenance.other_version()) {
    run.notices.push_back(
        fmt::format("version {} ran this experiment, {}", *version,
                    fault.empty() ? "so the trace may differ, though the rows' values are the same"
                                  : "and this replay differs: " + fault));
  } else if (!fault.empty()) {
    root.fail("belongs to another experiment, or a row was edited: " + fault);
  }
  return {std::move(run), fault.empty()};
}

/// The runs that the other records in the folder give for the row, up to the first that matches.
std::vector<Repetition> repeat_by_neighbours(const Files& files, const fs::path& own,
                                             const Results& results, const ResultRow& row,
                                             const OnProgress& on_progress) {
  std::vector<Repetition> found;
  for (const fs::path& path : files.files_beside(own)) {
    if (path == own || path.extension() != ".json" || files.kind_of(path) != Files::Kind::regular) {
      continue;
    }
    try {
      found.push_back(repeat_by(files, path, results, row, on_progress));
    } catch (const InputError&) {
      continue;  // Not a record, or another experiment's.
    }
    if (found.back().matches) {
      break;
    }
  }
  return found;
}

}  // namespace

fs::path provenance_path(const fs::path& csv) {
  return with_suffix(csv, ".json");
}

fs::path scenario_path(const fs::path& csv) {
  return with_suffix(csv, ".scenario.json");
}

void move_record_of_earlier_rows(Files& files, const NewFile& rows) {
  const fs::path record = provenance_path(rows.partial_path());
  if (!rows.earlier_rows().empty() && is_record(files, record)) {
    const fs::path moved = provenance_path(rows.earlier_rows());
    protect_unless_record(files, moved);
    files.replace(moved, files.open(record).read_document());
    files.remove(record);
  }
}

RecordBesideRows::RecordBesideRows(Files& files, fs::path csv, std::string record)
    : files_(files), csv_(std::move(csv)), record_(std::move(record)) {
  if (!csv_.empty() && csv_ != "-" && files_.kind_of(csv_) != Files::Kind::other) {
    protect_unless_record(files_, provenance_path(csv_));
  }
}

RecordBesideRows::~RecordBesideRows() {
  if (!partial_.empty() && files_.kind_of(partial_) == Files::Kind::missing) {
    files_.remove(provenance_path(partial_));
  }
}

void RecordBesideRows::begin(const NewFile& rows) {
  if (rows.partial_path().empty()) {
    return;
  }
  const fs::path path = provenance_path(rows.partial_path());
  protect_unless_record(files_, path);
  files_.replace(path, record_);
  partial_ = rows.partial_path();
}

void RecordBesideRows::commit() {
  if (!partial_.empty()) {
    files_.replace(provenance_path(csv_), record_);
  }
}

void export_experiment(Files& files, const ExperimentRequest& request, const Experiment& experiment,
                       const fs::path& csv, const Executor& execute,
                       const OnProgress& on_progress) {
  RecordBesideRows record(files, csv, provenance_text(request, experiment));
  const auto rows = files.create(csv, Unfinished::keep);
  move_record_of_earlier_rows(files, *rows);
  record.begin(*rows);
  try {
    run_experiment(experiment, execute, false,
                   {.on_rows = [&](std::string_view text) { rows->write(text); },
                    .on_summary = [](std::size_t, const Summary&) {},
                    .on_progress = on_progress});
  } catch (const Cancelled&) {
    files.remove(rows->partial_path());
    throw;
  }
  rows->commit();
  record.commit();
}

void protect_scenario_beside(const Files& files, const fs::path& csv, const Scenario& scenario) {
  const fs::path path = scenario_path(csv);
  if (files.kind_of(path) == Files::Kind::missing) {
    return;
  }
  try {
    const Scenario there = load_scenario(files, path);
    if (there == scenario ||
        there == Provenance(JsonNode::read(files.open(provenance_path(csv)))).scenario()) {
      return;
    }
  } catch (const InputError&) {
    refuse_to_replace(path);
  }
  refuse_to_replace(path);
}

RepeatedRun repeat_row(const Files& files, const fs::path& csv, const Results& results,
                       const ResultRow& row, const OnProgress& on_progress) {
  const fs::path own = provenance_path(csv);
  std::string fault = fmt::format(
      "{} is missing. An experiment writes it beside its CSV, and a row needs it to be repeated",
      input_name(own));
  const bool has_own = files.kind_of(own) != Files::Kind::missing;
  if (has_own) {
    try {
      return repeat_by(files, own, results, row, on_progress).run;
    } catch (const InputError& error) {
      fault = error.what();
    }
  }
  // A row of an older release need not match, but then only one record may fit it.
  std::vector<Repetition> found = repeat_by_neighbours(files, own, results, row, on_progress);
  const bool is_the_only_one = found.size() == 1 && !has_own;
  if (!is_the_only_one && (found.empty() || !found.back().matches)) {
    throw InputError(fault);
  }
  RepeatedRun run = std::move(found.back().run);
  run.notices.push_back("the row was repeated by the record " + input_name(run.record.filename()));
  return run;
}

}  // namespace waiter
