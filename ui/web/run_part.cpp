#include "ui/web/run_part.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "sim/text/numbers.hpp"
#include "ui/view/captions.hpp"
#include "ui/view/stage.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui::web {
namespace {

Json dials_of(const WaiterRecord& record, const Palette& palette) {
  Json dials = Json::array();
  for (const appraisal::Pair pair : dial_order) {
    Json& dial = dials.emplace_back(bar_view(titled(name(pole(pair, 1))), record.pairs[pair],
                                             pair_stroke(pair, palette).color));
    dial["opposite"] = titled(name(pole(pair, -1)));
  }
  return has_pairs(record.mind) ? dials : Json::array();
}

Json feelings_of(const Lab& lab, const Palette& palette) {
  const WaiterRecord& record = lab.waiter();
  Json pad = Json::array();
  for (const Field* axis : fields_in(Group::pad)) {
    pad.push_back(bar_view(axis->label, axis->number(record), field_stroke(*axis, palette).color));
  }
  Json crew = Json::array();
  for (const WaiterRecord& waiter : lab.record().waiters) {
    const auto [title, caption, tally] = words_for_crew(waiter);
    crew.push_back({{"title", title},
                    {"caption", caption},
                    {"tally", tally},
                    {"look", art::face_of(waiter.shown).key()}});
  }
  const FaceWords words = words_for_face(record);
  return {{"name", words.errand.empty() ? "" : printable(record.own_name()) + words.errand},
          {"emotion", words.emotion},
          {"source", words.source},
          {"headline", words.headline},
          {"mood", words.mood},
          {"mood_sign", words.mood_sign},
          {"about_dials", about_dials(record)},
          {"dials", dials_of(record, palette)},
          {"own", view_of(own_rows(record))},
          {"about_pad", captions::pad},
          {"pad", pad},
          {"crew", crew},
          {"followed", lab.followed()}};
}

}  // namespace

RunPart::RunPart(Lab lab, Host& host)
    : Session(std::move(lab), false, host), board_(this->lab().scene(), figures_of(this->lab())) {
  on_setup_changed();
}

void RunPart::add_commands(Commands& commands) {
  commands.merge(Commands{
      {"play", [this](const Json& command) { set_running(command.at("on")); }},
      {"tick",
       [this](const Json&) {
         if (is_running()) {
           tick();
         }
       }},
      {"step",
       [this](const Json&) {
         set_running(false);
         step();
       }},
      {"step back", [this](const Json&) { seek(std::max<std::size_t>(lab().cursor(), 1) - 1); }},
      {"seek",
       [this](const Json& command) { seek(std::min(index_in(command), lab().history().last())); }},
      {"reset", [this](const Json&) { reset(); }},
      {"undo", [this](const Json&) { undo(); }},
      {"redo", [this](const Json&) { redo(); }},
      {"follow", [this](const Json& command) { follow(index_in(command)); }},
      {"scenario", [this](const Json& command) { scenarios_.choose(*this, index_in(command)); }},
      {"mind", [this](const Json& command) { minds_.choose(*this, index_in(command)); }},
      {"own mind", [this](const Json& command) { set_has_own_mind(command.at("on")); }},
      {"fix seed", [this](const Json& command) { fix_seed(command.at("on")); }},
      {"pin", [this](const Json& command) { set_pin(command.at("on")); }},
      {"heat",
       [this](const Json& command) {
         heat_choice_ = index_in(command);
         is_board_stale_ = true;
       }},
      {"setting", [this](const Json& command) { change_setting(command); }},
      {"board", [this](const Json& command) { touch(command); }}});
}

void RunPart::touch(const Json& command) {
  const auto [pressed, entered] = board_.handle(command);
  if (pressed) {
    stroke_ = begin_stroke(*this, board_.scene(), *pressed, command.at("with_water"));
  } else if (stroke_ && !entered.empty()) {
    click(*stroke_, entered);
  }
}

void RunPart::change_setting(const Json& command) {
  const std::string name = command.at("name");
  const std::string text = text_in(command);
  ScenarioSettings settings = lab().recording().scenario.settings;
  RunOptions options = lab().recording().options;
  if (name == "seed") {
    const auto seed = parse_whole(text);
    if (!seed || text.find('.') != std::string::npos) {
      throw InputError("A seed is up to 19 digits, with no point or comma.");
    }
    options.seed = *seed;
  } else if (name == "max_steps") {
    options.max_steps = static_cast<int>(number_in(text, {1, max_step, true}));
  } else if (const Setting setting = find_setting(name);
             setting.range && !setting.accept_word(text)) {
    setting.set(settings,
                number_in(text, {setting.range->low, setting.range->high, setting.whole}));
  } else {
    setting.set(settings, setting.parse(text));
  }
  retune(settings, options, gesture_in(command));
}

void RunPart::on_stepped() {
  on_changed();
  has_stepped_ = true;
}

void RunPart::on_changed() {
  is_board_stale_ = true;
  after_change();
}

void RunPart::on_setup_changed() {
  scenarios_.follow_run(*this);
  minds_.follow_run(*this);
}

void RunPart::on_history_forgotten() {
  scenarios_ = {};
  minds_ = {};
}

std::vector<std::size_t> RunPart::heat_maps() const {
  std::vector<std::size_t> positions;
  for (std::size_t position = 0; position < mind().text().variables.size(); ++position) {
    if (mind().text().variables[position].kind == Variable::Kind::per_cell) {
      positions.push_back(position);
    }
  }
  return positions;
}

Json RunPart::step_view(const Palette& palette) {
  const std::vector<std::size_t> maps = heat_maps();
  const bool has_stepped = std::exchange(has_stepped_, false);
  if (std::exchange(is_board_stale_, false)) {
    const Figures figures = figures_of(lab());
    const auto heat = heat_choice_ < maps.size() ? std::optional(maps[heat_choice_]) : std::nullopt;
    if (board_.show(lab().scene(heat), hides_feelings() ? without_feelings(figures) : figures)) {
      glides_ += has_stepped ? 1 : 0;
      board_.keep_waiter_in_view();
    }
  }
  return {{"cursor", lab().cursor()},
          {"last", lab().history().last()},
          {"is_running", is_running()},
          {"ends_round", lab().record().ends_round},
          {"glides", glides_},
          {"moment", moment_on_show(lab())},
          {"tally", tally_of_orders(lab())},
          {"hint", hint_for_board(lab(), !maps.empty())},
          {"board", board_.view()},
          {"feelings", hides_feelings() ? Json() : feelings_of(lab(), palette)}};
}

Json RunPart::setup_view() const {
  Choices heat;
  for (const std::size_t position : heat_maps()) {
    heat.labels.push_back("Heat map: " + shortened(mind().text().variables[position].name, 20));
  }
  heat.current = std::min(heat_choice_, heat.labels.size());
  heat.labels.emplace_back("No heat map");
  const Scenario& scenario = lab().recording().scenario;
  return {
      {"scenarios", view_of(Choices{scenarios_.labels, hides_feelings() ? scenarios_.labels.size()
                                                                        : scenarios_.current})},
      {"minds", view_of(minds_)},
      {"heat", view_of(heat)},
      {"description", shortened(scenario.description, 200)},
      {"undo", has_mistake() ? "mistake" : undo_stack().undo_text()},
      {"redo", undo_stack().redo_text()},
      {"mistakes", about_mistakes(*this)},
      {"has_pin", has_pin()},
      {"welcome", captions::welcome},
      {"veil", captions::veil}};
}

}  // namespace waiter::ui::web
