#include "ui/web/page_host.hpp"

#include <cctype>
#include <chrono>
#include <utility>

#include <utf8.h>

#include "sim/text/input_error.hpp"

namespace waiter::ui::web {

std::string file_name_for(std::string_view text) {
  std::string name;
  for (const char letter : printable(cut_short(text, 150))) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= 0x80 || std::isalnum(byte) != 0) {
      name += static_cast<char>(std::tolower(byte));
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  return name.empty() ? "untitled" : name;
}

class PageFiles::Growing final : public NewFile {
 public:
  Growing(PageFiles& files, Path path) : files_(files), path_(std::move(path)) {}

  void write(std::string_view text) override { text_ += text; }

  void commit() override {
    if (path_.parent_path() == kept_folder) {
      files_.stored_[path_.string()] = text_;
      files_.put(path_, std::move(text_));
    } else {
      files_.downloads_.push_back(
          {{"name", path_.filename().string()}, {"text", std::move(text_)}});
    }
  }

 private:
  PageFiles& files_;
  Path path_;
  std::string text_;
};

void PageFiles::put(const Path& path, std::optional<std::string> content) {
  if (content) {
    contents_[path] = *std::move(content);
  } else {
    contents_.erase(path);
  }
}

void PageFiles::report(Json& reply) {
  reply["stored"] = std::exchange(stored_, Json::object());
  reply["downloads"] = std::exchange(downloads_, Json::array());
}

Files::Kind PageFiles::kind_of(const Path& path) const {
  return contents_.contains(path) ? Kind::regular : Kind::missing;
}

Input PageFiles::open(const Path& path) const {
  if (!contents_.contains(path)) {
    throw InputError(input_name(path) + ": no such file");
  }
  return Input::of_text(input_name(path.filename()), contents_.at(path));
}

std::unique_ptr<NewFile> PageFiles::create(const Path& path, Unfinished) {
  return std::make_unique<Growing>(*this, path);
}

void PageFiles::remove(const Path& path) {
  if (contents_.erase(path) > 0) {
    stored_[path.string()] = nullptr;
  }
}

Json PageHost::question() const {
  return questions_.empty()
             ? Json()
             : Json{{"text", questions_.front().text}, {"answers", questions_.front().answers}};
}

void PageHost::answer(const std::string& text, std::size_t index) {
  if (!questions_.empty() && questions_.front().text == text) {
    const Question asked = std::move(questions_.front());
    questions_.pop_front();
    asked.on_answer(asked.answers.at(index));
  }
}

void PageHost::ask(const std::string& text, const Names& answers, OnAnswer on_answer) {
  // The text comes back with its answer, and so must be valid UTF-8. A repeat adds nothing.
  std::string shown = utf8::replace_invalid(text);
  if (questions_.empty() || questions_.back().text != shown) {
    questions_.push_back(
        {std::move(shown), {answers.begin(), answers.end()}, std::move(on_answer)});
  }
}

// The browser asks where, if it is set to.
void PageHost::ask_file_to_save(const std::string&, const std::string& suggestion,
                                const std::vector<FileKind>& kinds, OnPath on_path) {
  on_path(file_name_for(suggestion) + "." + kinds.front().suffixes.front());
}

void PageHost::run_task(const std::string& label, Task task,
                        std::function<void(std::exception_ptr)> on_end) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds between_reports(200);
  std::exception_ptr failure;
  try {
    task([&, last = Clock::now()](double share_done) mutable {
      if (const auto now = Clock::now(); now - last > between_reports) {
        last = now;
        on_progress_(label, share_done);
      }
    });
  } catch (...) {
    failure = std::current_exception();
  }
  on_end(failure);
}

}  // namespace waiter::ui::web
