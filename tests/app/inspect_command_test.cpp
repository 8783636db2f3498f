#include <sstream>

#include <nlohmann/json.hpp>

#include "appraisal/engine.hpp"
#include "tests/app/cli.hpp"

namespace test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

std::string save_of(const appraisal::Engine& engine) {
  std::ostringstream stream;
  engine.save(stream);
  return stream.str();
}

TEST_F(Cli, InspectingAStoryAgreesWithItsReport) {
  const json report = json::parse(cli("story colony --format json").out)[0]["agents"];
  json agents = json::parse(cli("inspect colony --step 22 --format json").out)["agents"];
  EXPECT_EQ(agents["bo"]["face"], "neutral");
  for (json& agent : agents) {
    EXPECT_EQ(agent.erase("face") + agent.erase("emotion_reasons"), 2U);
  }
  EXPECT_EQ(agents, report);
}

TEST_F(Cli, InspectOpensASaveOldOrNewAlsoFromAPipe) {
  for (const char* version : {"1", "2", "3", "3-colony"}) {
    const auto save = project_file(std::string("tests/data/engine-v").append(version) + ".save");
    const Outcome outcome =
        shell("robot-waiter-cli inspect - --format json < <(cat '" + save.string() + "')");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_FALSE(json::parse(outcome.out).at("agents").empty());
  }
}

TEST_F(Cli, InspectListsFindsAndSorts) {
  EXPECT_THAT(lines_of(cli("inspect colony --step 22 --find A --sort morale").out),
              ElementsAre(HasSubstr("step 22 of 24: 4 agents"), "", HasSubstr("morale"),
                          testing::EndsWith("  ann"), HasSubstr("retired")));
}

TEST_F(Cli, InspectKeepsUsersTextAsText) {
  const std::string odd = "a\"\x1b[2J\n{}";
  appraisal::Engine engine(appraisal::game_settings());
  const auto agent = engine.create_agent(odd);
  const auto group = engine.create_group(odd);
  engine.define_kind(1, {odd, -0.5, appraisal::Seconds(9)});
  engine.join_group(agent, group);
  engine.set_group_liking(group, group, 1);
  engine.add_goal(agent, engine.create_goal({.name = odd, .prior = 1}));
  engine.happen({.subject = agent, .cause = engine.create_agent(odd + "\xFF"), .kind = 1});
  folder.write("odd", save_of(engine));

  for (const char* options : {"", R"(--agent $'a"\e[2J\n{}')", "--format json"}) {
    const std::string out = cli(std::string("inspect odd ").append(options)).out;
    EXPECT_THAT(out, HasSubstr("[2J"));
    EXPECT_EQ(out.find_first_of("\x1b\xFF"), std::string::npos) << out;
  }
  const json sheet = json::parse(cli("inspect odd --format json").out)["agents"].at(odd);
  EXPECT_EQ(sheet["morale"]["reasons"][0]["kind"], odd);
}

TEST_F(Cli, InspectRefusesWhatIsNotThere) {
  folder.write("empty.save", save_of({}));
  expect_bad_input("inspect colony --agent ANN", R"(did you mean "ann"?)");
  expect_bad_input("inspect colony --agent di", R"(no agent is called "di")");
  expect_bad_input("inspect colony --step 25", "from 0 to 24");
  expect_bad_input("inspect empty.save --step 0", "is a saved game");
  expect_bad_input("story empty.save", "robot-waiter-cli inspect");
  expect_bad_input("inspect missing.save", "no such file");
}

}  // namespace
}  // namespace test
