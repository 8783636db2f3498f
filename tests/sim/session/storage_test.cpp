#include "sim/session/storage.hpp"

#include "sim/platform/disk.hpp"
#include "sim/text/input_error.hpp"
#include "sim/text/numbers.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"

namespace waiter {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

Document load(std::string_view text, std::string_view name = "a.csv") {
  return load_document(disk(), test::Folder().write(name, text));
}

Curve first_curve(std::string_view text) {
  return std::get<Results>(load(text)).curves(0, {0, std::nullopt}).at(0);
}

TEST(Documents, AreToldApartByContentAndNotByName) {
  EXPECT_TRUE(std::holds_alternative<Results>(load("seed,steps\n1,14\n", "a.json")));
  EXPECT_TRUE(std::holds_alternative<Results>(load("[draft]\nseed,steps\n1,14\n", "a.txt")));
  EXPECT_TRUE(std::holds_alternative<Scenario>(load("// Mine\n{\"board\": [\"WT\"]}", "a.csv")));
  EXPECT_TRUE(std::holds_alternative<Inspector>(load(R"({"steps": [{"op": "report"}]})")));
}

TEST(ResultFiles, ReadTheSameFromASpreadsheetOrJoinedEndToEnd) {
  for (const char* text :
       {"chance.add,seed,steps\n0.5,1,14\n0.5,2,17.5",
        ("\xEF\xBB\xBF\"Chance.Add\";Seed;Steps;note\r\n0,50;1;14;\"a;\r\nb\"\r\n;;;\r\n0,5;2,0;17,"
         "5;\r\n"),
        "chance.add,seed,steps\n0.5,1,14\nchance.add,seed,steps\n0.5,2,17.5\n",
        "chance.add,seed,steps\n\"0,5\",1,14\n\"0,5\",2,\"17,5\"",
        "My \"second\" try; 3,5\n\nchance.add\tseed\tsteps\r0.5\t1\t14\r0.5\t2\t17.5",
        "\"a;\nb\",chance.add,seed,steps\nx,0.5,1,14\ny,0.5,2,17.5",
        "sep=;\nx,y;chance.add;seed;steps\n;0.5;1;14\n;0.5;2;17.5"}) {
    EXPECT_EQ(first_curve(text).points.at(0.5).mean(), 15.75) << text;
  }
}

TEST(ResultFiles, TellThousandsFromDecimalsByTheirOtherNumbersOrTheColumn) {
  for (const char* text :
       {"chance.add,seed,steps\n0.5,1,\"1,250\"", "chance.add;seed;steps\n0,5;1;1.250",
        "chance.add,seed,steps\n1,\"2,001\",\"1,250\"",
        "chance.add,seed,steps\n\"0,5\",1,\"1.250,0\""}) {
    EXPECT_EQ(first_curve(text).points.begin()->second.mean(), 1250) << text;
  }
}

TEST(ResultFiles, AFaultIsNamedWithTheFilesOwnRow) {
  for (const auto& [text, words] :
       Cases{{"seed,steps\n", "no rows"},
             {"round,step\n1,0\n", "whose header has"},
             {"seed,steps,steps\n", "repeated"},
             {"seed,steps\n1,14\n2", "row 3: has 1 cells"},
             {"seed,steps\n1,\n", "row 2: steps must be a number"},
             {"Title\n\nseed,steps\n\n1,x\n", "row 5: steps"},
             {"Title\r\n\r\nseed,steps\r\n\r\n1,2\r\n1,x\r\n", "row 6: steps"},
             {"seed,steps\n\n1,\"14\n", "row 3: a quotation mark"},
             {"expected_time,seed,steps\n\"1,250\",1,2\n", "could be 1.25 or 1250"},
             {"pad,seed,steps\n<b>,1,2\n", "paper or balanced"}}) {
    const std::string& given = text;
    EXPECT_THAT([&] { load(given); }, test::throws<InputError>("a.csv", words));
  }
}

TEST(Numbers, HaveAReadingForEachConventionThatTheyFollow) {
  const auto meanings = [](std::string_view text) {
    return readings_of(text).that_fit([](double) { return true; });
  };
  using testing::ElementsAre;
  EXPECT_THAT(meanings("14"), ElementsAre(14));
  EXPECT_THAT(meanings(" −1,5"), ElementsAre(-1.5));
  EXPECT_THAT(meanings("0,125"), ElementsAre(0.125));
  EXPECT_THAT(meanings("1,5e-3"), ElementsAre(0.0015));
  EXPECT_THAT(meanings("1,250"), ElementsAre(1250, 1.25));
  EXPECT_THAT(meanings("1.250.000,5"), ElementsAre(1250000.5));
  for (const char* nonsense : {"", ",", "1,2,3", "1.5,2.5", "12,34.5", "1,000x"}) {
    EXPECT_THAT(meanings(nonsense), testing::IsEmpty()) << nonsense;
  }
}

}  // namespace
}  // namespace waiter
