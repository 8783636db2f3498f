// What the first release printed. Outputs are compared by key, so that they can grow.

#include <regex>

#include <nlohmann/json.hpp>

#include "sim/files/csv_reader.hpp"
#include "sim/files/input.hpp"
#include "sim/text/numbers.hpp"
#include "tests/app/cli.hpp"

namespace test {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

/// A list with an object for each row.
Json rows_of_csv(const fs::path& path) {
  std::vector<std::string> header;
  Json rows = Json::array();
  waiter::Input input(path);
  waiter::read_csv(input, {}, waiter::mebibyte, [&](const waiter::CsvRow& row) {
    if (header.empty()) {
      header = row.cells;
      return;
    }
    Json& object = rows.emplace_back();
    for (std::size_t i = 0; i < header.size(); ++i) {
      const auto number = waiter::parse_number(row.cells.at(i));
      object[header[i]] = number ? Json(*number) : Json(row.cells[i]);
    }
  });
  return rows;
}

Json records_of(const fs::path& path) {
  if (path.extension() == ".csv") {
    return rows_of_csv(path);
  }
  if (path.extension() == ".json") {
    return Json::parse(content_of(path));
  }
  Json records = Json::array();
  for (const std::string& line : lines_of(content_of(path))) {
    records.push_back(Json::parse(line));
  }
  return records;
}

/// Keys that must stay, but whose values are no part of the promise.
bool may_differ(const std::string& key) {
  return key == "explanation" || key == "version";
}

/// Leaves out the feelings that the first release got wrong: all of them once an order is overdue,
/// and the liking for a user who has taken a block away.
Json without_corrected(Json records, const std::string& name) {
  static const std::regex feeling(
      "feel|toward|likelihood|mood|pleasure|arousal|dominance|^pad$|^mean_[a-z]+$|happy_for|fear_");
  bool overdue = false;
  bool block_taken = false;
  for (Json& record : records) {
    const Json times = record.value("knowledge", record);
    overdue = overdue || name == "late-experiment.csv" ||
              times.value("elapsed_time", 0.0) > times.value("expected_time", 0.0);
    block_taken =
        block_taken || (name.starts_with("clicks") && record["round"] > 1 && record["step"] >= 4);
    if (block_taken && record.erase("waiter_likes_user") == 0) {
      record["feelings"]["waiter"]["relations"]["user"].erase("like");
    }
    const Json whole = record;
    for (const auto& [key, value] : whole.items()) {
      if (overdue && std::regex_search(key, feeling)) {
        record.erase(key);
      }
    }
  }
  return records;
}

void expect_grown_from(const Json& golden, const Json& now, const std::string& place) {
  if (golden.is_object()) {
    for (const auto& [key, value] : golden.items()) {
      ASSERT_TRUE(now.contains(key)) << place << " lacks " << key;
      if (!may_differ(key)) {
        expect_grown_from(value, now[key], std::string(place).append("/").append(key));
      }
    }
  } else if (golden.is_array()) {
    ASSERT_EQ(now.size(), golden.size()) << place;
    for (std::size_t i = 0; i < golden.size(); ++i) {
      expect_grown_from(golden[i], now[i], place + "/" + std::to_string(i));
    }
  } else if (golden.is_number() && now.is_number()) {
    // Maths libraries may differ in the last of the six places.
    EXPECT_NEAR(now.get<double>(), golden.get<double>(), 2e-6) << place;
  } else {
    EXPECT_EQ(now, golden) << place;
  }
}

TEST_F(Cli, EveryReleasedKeyKeepsItsValue) {
  const fs::path golden = project_file("tests/data/golden");
  fs::copy(golden / "clicks.json", folder.path());
  const auto commands = lines_of(content_of(golden / "commands.txt"));
  ASSERT_FALSE(commands.empty());
  for (const std::string& line : commands) {
    const std::string name = line.substr(0, line.find(' '));
    const fs::path printed = folder.write(name, cli(line.substr(name.size())).out);
    expect_grown_from(without_corrected(records_of(golden / name), name), records_of(printed),
                      name);
    if (name.ends_with(".csv")) {
      EXPECT_THAT(content_of(printed), testing::StartsWith(lines_of(content_of(golden / name))[0]))
          << "new columns come after the released ones";
    }
  }
}

}  // namespace
}  // namespace test
