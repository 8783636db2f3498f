#include "sim/session/inspector.hpp"

#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/session/scripted_host.hpp"
#include "tests/support/errors.hpp"

namespace waiter {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

class Inspecting : public testing::Test {
 protected:
  void write_story(const std::string& steps) {
    files.contents["file"] =
        fmt::format(R"({{"engine": {{"preset": "game"}}, "steps": [{}]}})", steps);
  }

  Inspector open_story(const std::string& steps) {
    write_story(steps);
    return {files, "file"};
  }

  Inspector open_save() {
    std::ostringstream stream;
    game.save(stream);
    files.contents["file"] = stream.str();
    return {files, "file"};
  }

  test::MemoryFiles files;
  Engine game{game_settings()};
};

std::vector<std::string> names_in(const std::vector<AgentRow>& rows) {
  std::vector<std::string> names(rows.size());
  std::ranges::transform(rows, names.begin(), &AgentRow::name);
  return names;
}

CharacterSheet sheet_of(const Inspector& inspector, std::string_view name) {
  return inspector.sheet_of(inspector.agents_named(name).at(0));
}

/// Ann's liking for Bo counts the steps: after step n it is n / 2048.
std::string counting_story(int steps) {
  std::string text = R"({"op": "agent", "name": "ann"}, {"op": "agent", "name": "bo"},
      {"op": "relation", "from": "ann", "to": "bo", "like": 0.00146484375})";
  for (int step = 3; step < steps; ++step) {
    text += R"(, {"op": "add_liking", "from": "ann", "to": "bo", "change": 0.00048828125})";
  }
  return text;
}

float count_in(const Inspector& inspector) {
  return 2048 * sheet_of(inspector, "ann").likings.at(0).value;
}

TEST_F(Inspecting, AgentsAreFoundByAPartOfTheirNameAndSorted) {
  game.define_kind(1, {"fate", 0, 1h});
  game.retire(game.create_agent("Al Smithers"));
  game.happen({.subject = game.create_agent("John Smith"), .desirability = 0.5, .kind = 1});
  game.happen({.subject = game.create_agent("zoe"), .desirability = -0.5, .kind = 1});
  game.create_agent("bo");
  const Inspector inspector = open_save();

  EXPECT_THAT(names_in(inspector.agents("SMITH")), ElementsAre("Al Smithers", "John Smith"));
  EXPECT_THAT(names_in(inspector.agents("", AgentOrder::name)),
              ElementsAre("Al Smithers", "bo", "John Smith", "zoe"));
  EXPECT_THAT(names_in(inspector.agents("", AgentOrder::morale)),
              ElementsAre("zoe", "bo", "John Smith", "Al Smithers"));
  EXPECT_EQ(inspector.agents("zoe").at(0).face, Emotion::distress);
  EXPECT_EQ(inspector.agents("bo").at(0).face, std::nullopt);
}

TEST_F(Inspecting, NamesakesAndTheNamelessAreToldApart) {
  for (const char* name : {"John", "John", "", "John", "John #4", "Zo\xEB"}) {
    game.spawn_agent(name);
  }
  const Inspector inspector = open_save();
  EXPECT_THAT(names_in(inspector.agents()),
              ElementsAre("John", "John #2", "#3", "John ##4", "John #4", "Zo\xEB #6"));
  EXPECT_EQ(inspector.agents_named("John").size(), 3U);
  EXPECT_THAT(inspector.agents_named("John #2"), ElementsAre(party_of(game.agents()[1])));
}

TEST_F(Inspecting, ASheetGivesTheReasonsInWords) {
  game.set_settings({.relations = Relations::additive, .memory = 4, .habituation = 1});
  game.define_kind(1, {"insult", -0.09, 2h, 2});
  game.define_kind(2, {"kind word", 0.1});
  game.define_kind(7, {"", -0.5, 72h});
  const AgentId ann = game.create_agent("ann");
  const AgentId bo = game.create_agent("bo");
  const AgentId cy = game.create_agent("cy");
  const GroupId colony = game.create_group("colony");
  game.join_group(ann, colony);
  game.set_group_liking(colony, game.create_group("raiders"), -1);
  game.set_liking(ann, cy, 1);
  for (int i = 0; i < 13; ++i) {
    game.happen({.subject = ann, .cause = bo, .kind = i < 10 ? 1U : 2U});
  }
  game.decay(30min);
  game.tell(ann, game.happen({.subject = cy, .kind = 7}), {.teller = bo});
  game.decay(1s);

  const CharacterSheet sheet = sheet_of(open_save(), "ann");
  EXPECT_THAT(sheet.morale.reasons, ElementsAre("kind 7 (cy's) -0.50 for 3 days more",
                                                "2 insults -0.18 for up to 90 min more"));
  ASSERT_EQ(sheet.likings.size(), 3U);
  EXPECT_THAT(sheet.likings[0].reasons, ElementsAre("other causes +1.00"));
  EXPECT_EQ(sheet.likings[1].party, party_of(bo));
  EXPECT_THAT(sheet.likings[1].reasons, ElementsAre("10 insults -0.90", "kind word x3 +0.30"));
  EXPECT_EQ(sheet.likings[2].name, "anyone in raiders");
  EXPECT_EQ(sheet.memories.at(0).name, "kind 7 befell cy");
  EXPECT_THAT(sheet.memories[0].reasons,
              ElementsAre("told by bo 1 s ago", "pity 0.50 at the time"));
  EXPECT_THAT(sheet.emotions.at(1).reasons,
              ElementsAre("toward cy 0.40", "it remembers: kind 7 befell cy (told by bo 1 s ago)"));
}

TEST_F(Inspecting, NoReasonReadsAsZero) {
  const AgentId ann = game.create_agent("ann");
  const AgentId bo = game.create_agent("bo");
  game.define_kind(1, {"meal", 0.1, 1h});
  game.happen({.subject = ann, .cause = bo, .kind = 1});
  for (std::uint32_t kind = 2; kind <= 6; ++kind) {
    game.define_kind(kind, {"itch", -0.004, 1h});
    game.happen(
        {.subject = ann, .cause = kind == 2 ? std::optional(bo) : std::nullopt, .kind = kind});
  }
  const CharacterSheet sheet = sheet_of(open_save(), "ann");
  EXPECT_THAT(sheet.morale.reasons,
              ElementsAre("1 meal +0.10 for 60 min more", "lesser things -0.02"));
  EXPECT_THAT(sheet.likings.at(0).reasons, ElementsAre("1 meal +0.10"));
}

TEST_F(Inspecting, TheRetiredHaveNoLikingsFromTheirGroups) {
  const AgentId ann = game.create_agent("ann");
  const GroupId colony = game.create_group("colony");
  game.join_group(ann, colony);
  game.set_group_liking(colony, colony, 0.5);
  game.retire(ann);
  EXPECT_THAT(sheet_of(open_save(), "ann").likings, IsEmpty());
}

TEST_F(Inspecting, InAStoryAnEmotionNamesTheStepThatRaisedItEvenIfItsCauseIsGone) {
  const Inspector inspector = open_story(R"({"op": "agent", "name": "ann"},
      {"op": "goal", "name": "win", "utility": 1, "owners": ["ann"]},
      {"op": "appraise", "likelihood": 0.5, "cause": "bo", "affects": [{"goal": "win", "congruence": 1}]},
      {"op": "destroy_goal", "goal": "win"}, {"op": "remove_agent", "agent": "bo"})");
  EXPECT_THAT(sheet_of(inspector, "ann").emotions.at(0).reasons,
              ElementsAre(R"(last raised at step 3: its goal "#1" became more likely (+0.750), )"
                          "caused by #2"));
}

TEST_F(Inspecting, ASaveOpensWithoutItsGamesCustomFunctions) {
  game.set_settings({.custom_decay = [](double distance, Seconds) { return distance / 2; },
                     .custom_relations = [](const Deed&) { return 0; }});
  game.feel(game.create_agent("ann"), Emotion::joy, 1);
  game.decay(1s);
  EXPECT_EQ(open_save().agents().at(0).intensity, 0.5);
}

TEST_F(Inspecting, AStoryCanBeTakenToAnyStepInAnyOrder) {
  Inspector inspector = open_story(counting_story(1100));
  EXPECT_EQ(count_in(inspector), 1100);
  const CharacterSheet at_the_end = sheet_of(inspector, "ann");
  for (const std::size_t step : {1099U, 1024U, 1023U, 1025U, 3U, 31U, 32U, 33U, 32U, 1100U, 64U}) {
    inspector.go_to(step);
    EXPECT_EQ(inspector.step().number, step);
    EXPECT_EQ(count_in(inspector), step);
  }
  inspector.go_to(0);
  EXPECT_THAT(inspector.agents(), IsEmpty());
  EXPECT_EQ(at_the_end.legend->name_of(at_the_end.row.who), "ann");
}

TEST_F(Inspecting, SteppingBackReplaysLittleOfALongStory) {
  Inspector inspector = open_story(counting_story(1100));
  int replayed = 0;
  for (std::size_t step = 1099; step > 1049; --step) {
    inspector.go_to(step, [&](double) { ++replayed; });
  }
  EXPECT_LT(replayed, 1100);
}

TEST_F(Inspecting, AMoveThatIsCancelledChangesNothing) {
  Inspector inspector = open_story(counting_story(100));
  const auto cancel_late = [](double share) {
    if (share > 0.8) {
      throw Cancelled();
    }
  };
  EXPECT_THROW(inspector.go_to(90, cancel_late), Cancelled);
  EXPECT_EQ(inspector.step().number, 100U);
  EXPECT_EQ(count_in(inspector), 100);
}

TEST_F(Inspecting, TheSelectionComesBackWithItsAgent) {
  Inspector inspector = open_story(counting_story(5));
  const Party bo = inspector.agents_named("bo").at(0);
  inspector.select(bo);
  inspector.go_to(1);
  EXPECT_EQ(inspector.selected(), std::nullopt);
  inspector.go_to(2);
  EXPECT_EQ(inspector.selected(), bo);
}

TEST_F(Inspecting, ReloadingKeepsTheStepAndTheAgentOrFollowsTheEnd) {
  Inspector inspector = open_story(counting_story(5));
  inspector.select(inspector.agents_named("bo").at(0));
  write_story(R"({"op": "agent", "name": "al"}, )" + counting_story(9));
  inspector.reload(files);
  EXPECT_EQ(inspector.step().number, 10U);
  EXPECT_EQ(inspector.sheet_of(inspector.selected().value()).row.name, "bo");

  inspector.go_to(7);
  write_story(counting_story(20));
  inspector.reload(files);
  EXPECT_EQ(count_in(inspector), 7);
  EXPECT_EQ(inspector.sheet_of(inspector.selected().value()).row.name, "bo");
}

TEST_F(Inspecting, AFileThatHasGoneBadLeavesTheOldOneOnShow) {
  Inspector inspector = open_story(counting_story(5));
  write_story(counting_story(9) + R"(, {"op": "dance"})");
  EXPECT_THAT([&] { inspector.reload(files); }, test::throws<InputError>("file", "step 10"));
  EXPECT_EQ(count_in(inspector), 5);
}

TEST_F(Inspecting, AnyOtherFileIsRefusedWithWhatItIs) {
  open_save();
  const std::string save = files.contents["file"];
  for (const auto& [content, words] : std::vector<std::pair<std::string, std::string>>{
           {"", "neither a story"},
           {"a,b\n1,2\n", "neither a story"},
           {R"({"board": ["WT"]})", "is a scenario"},
           {save.substr(0, save.size() - 1), "truncated"}}) {
    files.contents["file"] = content;
    EXPECT_THAT([&] { return Inspector(files, "file").title(); },
                test::throws<InputError>("file: ", words));
  }
}

}  // namespace
}  // namespace waiter
