#include <map>

#include <nlohmann/json.hpp>

#include "sim/formats/hand_in_file.hpp"
#include "sim/formats/lesson_file.hpp"
#include "sim/io/csv_reader.hpp"
#include "tests/app/cli.hpp"
#include "tests/support/students.hpp"

namespace test {
namespace {

using namespace waiter;
using testing::HasSubstr;
using Row = std::map<std::string, std::string>;

constexpr std::time_t noon = 1'800'014'400;  // 2027-01-15.

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

class Marking : public Cli {
 protected:
  Marking() { std::filesystem::create_directories(folder / "class/own folder"); }

  /// By student.
  std::map<std::string, Row> mark(const std::string& options = "") {
    outcome = cli("mark class " + options);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    std::map<std::string, Row> rows;
    std::vector<std::string> columns;
    Input input = Input::of_text("marks", outcome.out);
    read_csv(input, {}, max_document_bytes, [&](const CsvRow& row) {
      columns = columns.empty() ? row.cells : columns;
      for (std::size_t column = 0; row.number > 1 && column < columns.size(); ++column) {
        rows[row.cells[0]][columns[column]] = row.cells.at(column);
      }
    });
    return rows;
  }

  std::vector<Lesson> lessons = built_in_lessons();
  Outcome outcome{};
};

TEST_F(Marking, SixtyHandInsOfWhichSomeAreEditedDamagedOrSavedOtherwise) {
  std::vector<MadeUpStudent> students;
  for (unsigned number = 0; number < 60; ++number) {
    const auto& student = students.emplace_back("Åsa " + std::to_string(number), lessons, number);
    std::string text = hand_in_text(student.notebook, lessons, noon);
    const std::map<unsigned, std::string> saved_as{
        {1, replaced(text, "\n", "\r\n")},
        {2, replaced(text, "\n", "\r")},
        {3, "\xEF\xBB\xBF" + replaced(replaced(text, "\n    ", "\n\t"), "\n", " \n\n")},
        {4, replaced(text, "Not done.", "Met in round 1, at step 3.")},
        {5, replaced(text, "a second line", "an afterthought")},
        {6, text.substr(0, text.find("Lesson: The four pairs") + 3)},
        {7, replaced(text, "Rated relief: ", "Rated relief: 7")},
        {8, replaced(text, "a second", "caf\xE9")}};
    text = saved_as.contains(number) ? saved_as.at(number) : text;
    folder.write((number == 9 ? "class/own folder/" : "class/") + std::to_string(number) + ".txt",
                 text);
  }
  folder.write("class/10 edited.txt", replaced(hand_in_text({"Åsa 10"}, {}, noon), "2027", "2028"));
  folder.write("class/essay.pdf", std::string("%PDF\0\xFF", 6));
  folder.write("class/empty.txt", "");
  folder.write("class/wide.txt", std::string("\xFF\xFER\0", 4));
  folder.write("class/10 earlier.txt", hand_in_text({"ÅSA-10"}, {}, noon - 1));

  const auto rows = mark();
  ASSERT_EQ(rows.size(), 60U);
  for (std::size_t number = 0; number < students.size(); ++number) {
    SCOPED_TRACE(number);
    const Row& row = rows.at(students[number].notebook.student);
    EXPECT_EQ(row.at("problems").empty(), number < 4 || (number > 8 && number != 10));
    EXPECT_EQ(row.at("date"), "2027-01-15 12:00:00 UTC");
    EXPECT_THAT(row.at("What is appraisal? 5: answer"), testing::StartsWith("'=1+1, said \"Åsa"));
    if (number != 6) {
      EXPECT_EQ(row.at("challenges_met"), std::to_string(students[number].challenges_met));
      EXPECT_EQ(row.at("choices_right"), std::to_string(students[number].choices_right));
      EXPECT_EQ(row.at("questions_answered"), "11");
      EXPECT_GT(std::stod(row.at("correlation_with_model")), 0.6);
    }
  }
  EXPECT_EQ(rows.at("Åsa 6").at("questions_answered"), "1");
  EXPECT_EQ(rows.at("Åsa 7").at("What is appraisal? 3: relief"), "");
  for (const char* notice :
       {"4.txt: gets nothing for task", "its replay does not meet it",
        "5.txt: was changed after it was made", "6.txt: is cut short", "8.txt: is not all UTF-8",
        "essay.pdf: is no hand-in", "empty.txt: is no hand-in", "wide.txt: is UTF-16",
        "10 earlier.txt: repeats the student \"Åsa 10\", for whom 10.txt is marked",
        "10 edited.txt: repeats the student \"Åsa 10\", for whom 10.txt is marked",
        "Marked 60 students on 12 lessons"}) {
    EXPECT_THAT(outcome.err, HasSubstr(notice));
  }
}

TEST_F(Marking, EachNotebookOfOneNameHasARowHoweverAlikeTheWork) {
  Notebook ann = MadeUpStudent("Ann Lee", lessons, 1).notebook;
  ann.id = "1";
  folder.write("class/earlier.txt", hand_in_text(ann, lessons, noon));
  Notebook namesake = ann;
  namesake.id = "2";
  folder.write("class/namesake.txt", hand_in_text(namesake, lessons, noon));
  ann.lessons.resize(1);
  folder.write("class/later.txt", hand_in_text(ann, lessons, noon + 60));

  mark();
  EXPECT_EQ(std::ranges::count(outcome.out, '\n'), 3);
  EXPECT_THAT(outcome.err,
              HasSubstr("earlier.txt: repeats the student \"Ann Lee\", for whom later"));
  EXPECT_THAT(outcome.err, HasSubstr("namesake.txt: shares its name with 1 other notebook"));
}

TEST_F(Marking, AChoiceFollowsAnOptionThatWasReworded) {
  Lesson lesson = read_lesson(JsonNode::parse(R"({"tasks": [{"text": "Which?", "options": [
      {"text": "Joy", "right": true}, {"text": "Fear"}]}]})",
                                              ""),
                              "Mine");
  Notebook ann{"Ann"};
  ann.add(lesson).tasks[0].notes.choice = "Joy";
  folder.write("class/ann.txt", hand_in_text(ann, {&lesson, 1}, noon));
  lesson.tasks[0].options[0] = {"Great joy", "", true, {"Joy"}};
  folder.write("mine.json", document_text(to_json(lesson)));

  const Row row = mark("--lesson mine.json").at("Ann");
  EXPECT_EQ(row.at("Mine 1: right"), "1");
  EXPECT_EQ(row.at("Mine 1: choice"), "Great joy");
  EXPECT_EQ(ann.add(lesson).tasks[0].notes.choice, "Great joy");
}

TEST_F(Marking, AChallengeIsReplayedAgainstTheLecturersOwnCopy) {
  Lesson own = lessons.at(4);
  Lesson easier = own;
  const auto challenge = std::ranges::find(easier.tasks, TaskKind::challenge, &Task::kind);
  challenge->challenge->means.mind = true;
  easier.version = version_of(easier);
  Notebook cheat{"Cheat"};
  Recording run = challenge->start;
  run.scenario.settings.mind =
      Mind(MindText{.formulas = {{{std::nullopt, std::nullopt, std::nullopt, "1"}}}});
  cheat.add(easier).tasks[2].notes.attempt = {{1, 1}, run, true};
  folder.write("class/cheat.txt", hand_in_text(cheat, {&easier, 1}, noon));
  folder.write("easier.json", document_text(to_json(easier)));

  EXPECT_EQ(mark().at("Cheat").at("challenges_met"), "0");
  EXPECT_THAT(outcome.err, HasSubstr("cheat.txt: is for another version of \"" + own.name));
  EXPECT_EQ(mark("--lesson easier.json").at("Cheat").at("challenges_met"), "1");
  EXPECT_THAT(mark("--lesson coping").at("Cheat").at("problems"),
              HasSubstr("not among the lessons"));

  // With its lesson closed, a hand-in has the whole scenario.
  folder.write("class/cheat.txt", hand_in_text(cheat, {}, noon));
  EXPECT_EQ(mark("--lesson easier.json").at("Cheat").at("challenges_met"), "1");
}

TEST_F(Marking, AHandInOfVersionOneIsMarked) {
  folder.write("class/ann.txt", content_of(project_file("tests/data/hand-in-v1.txt")));
  const Row row =
      mark("--lesson " + project_file("tests/data/lesson-v2.json").string()).at("Ann Lee");
  EXPECT_EQ(row.at("tasks_done"), "4");
  EXPECT_EQ(row.at("problems"), "");
  EXPECT_EQ(row.at("Every kind 2: model answer opened"), "before");
  EXPECT_EQ(row.at("Every kind 4: relief"), "-0.75");
}

TEST_F(Marking, WithNoHandInItExitsWithTwoAndItReplacesNone) {
  EXPECT_EQ(cli("mark class").status, 2);
  expect_bad_input("mark nowhere", "no such folder");
  const std::string text = hand_in_text({"Ann"}, {}, noon);
  folder.write("class/ann.txt", text);
  EXPECT_EQ(cli("mark class --output class/ann.txt").status, 2);
  EXPECT_EQ(content_of(folder / "class/ann.txt"), text);
}

}  // namespace
}  // namespace test
