#pragma once

// An experiment's CSV together with its record, FILE.csv.json, by which a row can be repeated.

#include <filesystem>
#include <string>
#include <vector>

#include "sim/formats/provenance.hpp"
#include "sim/io/executor.hpp"
#include "sim/io/files.hpp"

namespace waiter {

std::filesystem::path provenance_path(const std::filesystem::path& csv);

/// Where the window saves a scenario that is not built in: FILE.csv.scenario.json.
std::filesystem::path scenario_path(const std::filesystem::path& csv);

/// If opening `rows` moved an earlier job's partial file aside, its record follows it.
void move_record_of_earlier_rows(Files& files, const NewFile& rows);

/// Keeps the record beside the rows, under whichever name those have. It must outlive their file.
class RecordBesideRows {
 public:
  /// Throws InputError if the record would replace a file of another kind.
  RecordBesideRows(Files& files, std::filesystem::path csv, std::string record);
  ~RecordBesideRows();
  RecordBesideRows(const RecordBesideRows&) = delete;
  RecordBesideRows& operator=(const RecordBesideRows&) = delete;

  /// Before the first row. Rows that go to a stream get no record.
  void begin(const NewFile& rows);

  /// After the rows are committed.
  void commit();

 private:
  Files& files_;
  std::filesystem::path csv_;
  std::string record_;
  std::filesystem::path partial_;
};

/// Runs the experiment that was made from the request. A cancelled one leaves no file.
void export_experiment(Files& files, const ExperimentRequest& request, const Experiment& experiment,
                       const std::filesystem::path& csv, const Executor& execute,
                       const OnProgress& on_progress);

/// Throws InputError if scenario_path() holds anything but this scenario or the last experiment's.
void protect_scenario_beside(const Files& files, const std::filesystem::path& csv,
                             const Scenario& scenario);

struct RepeatedRun {
  Recording recording;  ///< At its start.
  int rounds;           ///< That the experiment played.
  std::filesystem::path record;
  std::vector<std::string> notices{};  ///< For the user.
};

/// Finds the run behind a row, and plays it to check that it gives its rows. It tries the CSV's own
/// record, and then the others in its folder, as those of merged parts. Throws InputError, unless
/// the row matches or another release made the record.
RepeatedRun repeat_row(const Files& files, const std::filesystem::path& csv, const Results& results,
                       const ResultRow& row, const OnProgress& on_progress = ignore_progress);

}  // namespace waiter
