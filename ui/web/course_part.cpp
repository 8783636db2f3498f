#include "ui/web/course_part.hpp"

#include <algorithm>
#include <utility>

#include "sim/formats/lesson_file.hpp"
#include "sim/study/scales.hpp"
#include "ui/view/words.hpp"
#include "ui/web/page_host.hpp"

namespace waiter::ui::web {
namespace {

std::filesystem::path student_file() {
  return std::filesystem::path(PageFiles::kept_folder) / "student";
}

std::string last_student(const Files& files) {
  return files.kind_of(student_file()) == Files::Kind::regular
             ? files.open(student_file()).read_document()
             : "";
}

std::string shown(const std::string& text) {
  return cut_short(text, Lesson::longest_text);
}

}  // namespace

CoursePart::CoursePart(Session& session, std::function<void(const Task*)> after_turning)
    : Course(session, Coursework(session.host(), PageFiles::kept_folder,
                                 last_student(session.host().files()))),
      session_(session),
      after_turning_(std::move(after_turning)),
      noted_student_(work().student()) {}

void CoursePart::open_own(const Lesson& lesson) {
  if (const Json written = to_json(lesson);
      own_lessons_.empty() || own_lessons_.back() != written) {
    own_lessons_.push_back(written);
  }
  open(lesson);
}

void CoursePart::handle(const Json& command) {
  const std::string act = command.at("act");
  if (act == "toggle") {
    is_open() ? close() : resume();
  } else if (act == "enter" && index_in(command) < lessons().size()) {
    enter(index_in(command));
  } else if (act == "back" || act == "next") {
    act == "back" ? go_back() : go_on();
  } else if (act == "restart") {
    restart();
  } else if (act == "student") {
    change_student(text_in(command));
  } else if (act == "hand in") {
    hand_in(text_in(command));
  } else if (task() != nullptr && command.at("turn") == turns_) {  // Else it was for another page.
    work_on_task(act, command);
  }
}

void CoursePart::work_on_task(const std::string& act, const Json& command) {
  if (act == "answer") {
    answer(text_in(command));
  } else if (act == "choose") {
    choose(index_in(command));
  } else if (act == "rate") {
    rate(command.at("values").get<std::vector<double>>());
  } else {
    act == "hint" ? show_hint() : show_answer();
  }
}

void CoursePart::on_page_turned() {
  ++turns_;
  after_turning_(task());
}

void CoursePart::on_updated() {
  if (std::exchange(noted_student_, work().student()) != work().student()) {
    session_.host().files().replace(student_file(), noted_student_);
  }
}

Json CoursePart::task_view(const Task& posed) const {
  Json options = Json::array();
  for (const Option& option : posed.options) {
    options.push_back({{"text", shown(option.text)}, {"is_chosen", option.text == notes().choice}});
  }
  Json scales = Json::array();
  for (std::size_t index = 0; index < posed.scales.size(); ++index) {
    const Scale& scale = scale_named(posed.scales[index]);
    const auto rating = notes().ratings.find(scale.name());
    scales.push_back({{"low_word", scale.low_word},
                      {"high_word", scale.high_word},
                      {"low", scale.field->range.low},
                      {"own", rating == notes().ratings.end() ? 0 : rating->second},
                      {"model", notes().ratings.empty() ? Json() : Json(model().at(index))}});
  }
  return {{"kind", task_kind_names.at(static_cast<std::size_t>(posed.kind))},
          {"text", shown(posed.text)},
          {"focus", posed.focus},
          {"options", options},
          {"scales", scales},
          {"own_answer", notes().own_answer},
          {"has_hint", !posed.hint.empty()},
          {"has_answer", !posed.answer.empty() && !awaits_prediction()},
          {"has_experiment", posed.experiment && !awaits_prediction()},
          {"may_edit_room", posed.challenge && posed.challenge->means.room}};
}

Json CoursePart::view() const {
  if (!is_open()) {
    return nullptr;
  }
  Choices choices{.labels = {}, .current = page().lesson};
  for (const Lesson& one : lessons()) {
    choices.labels.push_back(
        std::string(is_finished(one) ? "✓ " : "").append(shortened(one.name, 60)));
  }
  constexpr std::array outlooks{"neutral", "good", "bad"};
  return {{"turn", turns_},
          {"lessons", view_of(choices)},
          {"position", position()},
          {"has_previous", has_previous()},
          {"has_next", has_next()},
          {"is_plain", lesson().has_plain_text},
          {"introduction", task() != nullptr ? Json()
                                             : Json{shown(lesson().aim), shown(lesson().theory),
                                                    shown(lesson().reading)}},
          {"task", task() != nullptr ? task_view(*task()) : Json()},
          {"status", status().text},
          {"outlook", outlooks.at(static_cast<std::size_t>(status().outlook))},
          {"feedback", shown(feedback())},
          {"student", work().student()},
          {"failure", shortened(work().failure(), 300)}};
}

}  // namespace waiter::ui::web
