#include "ui/web/workbench.hpp"

#include <utility>

#include "sim/formats/lesson_file.hpp"
#include "sim/formats/recording_file.hpp"
#include "sim/formats/scenario_file.hpp"
#include "sim/session/storage.hpp"
#include "ui/paint/gauges.hpp"
#include "ui/paint/pad_picture.hpp"

namespace waiter::ui::web {

Workbench::Workbench(std::uint32_t entropy, PageHost::OnTaskProgress on_progress)
    : host_(entropy, std::move(on_progress)),
      run_(
          Lab({built_in_scenario(built_in_scenario_names().front()), {.seed = host_.fresh_seed()}}),
          host_) {
  run_.after_change = [this] {
    if (course_) {
      course_->examine();
    }
  };
  run_.add_commands(commands_);
  tabs_.add_commands(commands_);
  timeline_.add_commands(commands_);
  editor_.add_commands(commands_);
  experiment_.add_commands(commands_);
  add_file_commands();
  add_course_commands();
  commands_["reply"] = [this](const Json& command) {
    host_.answer(text_in(command), index_in(command));
  };
  commands_["theme"] = [this](const Json& command) { is_dark_ = command.at("is_dark"); };
}

void Workbench::add_file_commands() {
  commands_.merge(Commands{
      {"open", [this](const Json& command) { open(command.at("name")); }},
      {"restore",
       [this](const Json&) { restore(JsonNode::parse(file_, "What was on show before")); }},
      {"save run", [this](const Json&) { documents_.save(Ask::always); }},
      {"save mind", [this](const Json&) { ask_to_save_mind(run_); }},
      {"export trace", [this](const Json&) { documents_.ask_to_export_trace(); }},
      {"share", [this](const Json& command) { share(command); }},
      {"stored", [this](const Json& command) {
         for (const auto& [path, text] : command.at("files").items()) {
           host_.files().put(
               path, text.is_null() ? std::nullopt : std::optional(text.get<std::string>()));
         }
         if (course_) {
           course_->sync();
         }
       }}});
}

void Workbench::add_course_commands() {
  commands_["lesson"] = [this](const Json& command) {
    if (command.at("act") == "student") {  // The next student is not to see this one's room.
      editor_.close([this, command] { course().handle(command); });
    } else {
      course().handle(command);
    }
  };
  commands_["proposed experiment"] = [this](const Json&) {
    if (is_teaching() && course_->task() != nullptr) {
      course_->restart();  // The experiment is on the run on show.
      experiment_.open(course_->task()->experiment);
    }
  };
}

CoursePart& Workbench::course() {
  if (!course_) {
    course_.emplace(
        run_, [this](const Task* task) { tabs_.bring_to_front(task != nullptr ? task->tab : ""); });
  }
  return *course_;
}

// In a folder, no name is taken for a built-in one.
void Workbench::open(const std::string& name) {
  const auto path = "opened" / std::filesystem::path(name).filename();
  host_.files().put(path, std::move(file_));
  documents_.open(path);
  host_.files().put(path, std::nullopt);
}

void Workbench::Opener::on_unfinished_lesson_opened(const UnfinishedLesson&,
                                                    const std::filesystem::path&) {
  workbench_.host_.tell(
      "This is only a draft of a lesson. Its author must finish it in the Robot Waiter window.");
}

void Workbench::Opener::on_inspector_opened(const Inspector&) {
  workbench_.host_.tell(
      "Stories and saved games open in the Robot Waiter window, and not on this page.");
}

void Workbench::share(const Json& command) {
  const std::string as = command.at("as");
  run_.set_running(false);
  if (as == "page" && is_teaching()) {
    reply_["shared"] = {{"as", as},
                        {"name", file_name_for(course_->lesson().name)},
                        {"text", to_json(course_->lesson()).dump()}};
    return;
  }
  if (run_.has_mistake()) {
    throw InputError(
        "The mind has a mistake, so it is not the one that would be shared. Mend it, or press "
        "Undo.");
  }
  const Recording& run = run_.lab().recording();
  reply_["shared"] = {{"as", as},
                      {"name", file_name_for(run.scenario.name)},
                      {"text", (as == "mind" ? to_json(run_.mind()) : to_json(run)).dump()}};
}

std::string Workbench::obey(const std::string& command, std::string file) {
  file_ = std::move(file);
  reply_ = Json::object();
  bool is_passing = false;
  try {
    const Json asked = Json::parse(command);
    const std::string name = asked.at("do");
    commands_.at(name)(asked);
    is_passing = name == "point at" ||
                 (name == "tick" && run_.is_running() && !run_.lab().record().ends_round);
  } catch (const std::exception& error) {
    host_.tell(capitalized(message_of(error)));
  }
  report(is_passing);
  return reply_.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// After a passing command, such as a tick, only what changes with each step is looked at.
void Workbench::report(bool is_passing) {
  Json views = Json::object();
  const auto show = [&](const std::string& name, Json view) {
    if (const auto [sent, is_new] = views_sent_.try_emplace(name); is_new || sent->second != view) {
      sent->second = view;
      views[name] = std::move(view);
    }
  };
  show("step", run_.step_view(palette()));
  show("panel", run_.hides_feelings() ? Json() : tabs_.view());
  show("timeline", run_.hides_feelings() ? Json() : timeline_.view(palette()));
  show("course", course_ ? course_->view() : Json());
  show("question", host_.question());
  if (!is_passing) {
    show("setup", run_.setup_view());
    show("timeline_choices", timeline_.choices_view());
    show("editor", editor_.view());
    show("experiment", experiment_.view(palette()));
    show("has_unsaved", !is_teaching() && (run_.is_modified() || run_.has_mistake() ||
                                           editor_.unsaved() != nullptr));
    reply_["desk"] = desk().dump(-1, ' ', false, Json::error_handler_t::replace);
  }
  reply_["views"] = std::move(views);
  if (const auto notice = run_.take_notice()) {
    reply_["notice"] = *notice;
  }
  host_.files().report(reply_);
}

void Workbench::paint(Canvas& canvas, Size size, const Json& request) {
  const std::string what = request.at("what");
  const Lab& lab = run_.lab();
  if (what == "board") {
    run_.board().paint(canvas, size, palette(), request);
  } else if (what == "draft board") {
    editor_.paint(canvas, size, palette(), request);
  } else if (what == "face" && index_in(request) < lab.record().waiters.size()) {
    const WaiterRecord& waiter = lab.record().waiters[index_in(request)];
    paint_portrait(canvas, size, art::face_of(waiter.shown),
                   waiter.roster.has_names() ? std::optional(waiter.index) : std::nullopt, 1);
  } else if (what == "dial") {
    const appraisal::Pair pair = dial_order.at(index_in(request));
    const double value = lab.waiter().pairs[pair];
    paint_dial(
        canvas, size,
        {pair, value,
         std::lerp(request.at("from").get<double>(), value, request.at("motion").get<double>())},
        palette());
  } else if (what == "pad") {
    PadPicture(lab).paint(canvas, size, palette());
  } else if (what == "likings") {
    tabs_.paint_likings(canvas, size, palette());
  } else if (what == "marks") {
    timeline_.paint_marks(canvas, palette(), request);
  }
}

}  // namespace waiter::ui::web
