#include "tests/support/files.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <tuple>

namespace test {

namespace fs = std::filesystem;

Folder::Folder() {
  std::string pattern = fs::temp_directory_path() / "waiter-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    throw std::runtime_error("cannot make " + pattern);
  }
  path_ = pattern;
}

Folder::~Folder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path Folder::write(std::string_view name, std::string_view content) const {
  std::ofstream(path_ / name, std::ios::binary) << content;
  return path_ / name;
}

std::vector<std::string> Folder::names() const {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(path_)) {
    names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

FullDisk::FullDisk(rlim_t bytes) {
  std::signal(SIGXFSZ, SIG_IGN);
  getrlimit(RLIMIT_FSIZE, &before_);
  const rlimit limit{bytes, before_.rlim_max};
  setrlimit(RLIMIT_FSIZE, &limit);
}

FullDisk::~FullDisk() {
  setrlimit(RLIMIT_FSIZE, &before_);
}

ReadOnly::ReadOnly(const Folder& folder) : folder_(folder) {
  constexpr uid_t nobody = 65534;
  fs::permissions(folder.path(), fs::perms{0555});
  if (getuid() == 0 && seteuid(nobody) != 0) {
    throw std::runtime_error("cannot set root's privileges aside");
  }
}

ReadOnly::~ReadOnly() {
  std::ignore = seteuid(getuid());
  std::error_code ignored;
  fs::permissions(folder_.path(), fs::perms::owner_all, ignored);
}

std::string content_of(const fs::path& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line);
  }
  return lines;
}

fs::path project_file(std::string_view relative) {
  return fs::path(PROJECT_ROOT) / relative;
}

Outcome run_shell(const Folder& folder, std::string_view programs, std::string_view command) {
  const Folder streams;
  std::ostringstream script;
  script << "exec </dev/null >" << streams / "out"
         << " 2>" << streams / "err"
         << "\ncd " << folder.path() << "\nPATH=" << fs::path(programs) << ":$PATH\n"
         << command;
  const std::string text = script.str();
  const pid_t child = fork();
  if (child == 0) {
    execlp("bash", "bash", "-c", text.c_str(), nullptr);
    _exit(127);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), content_of(streams / "out"),
          content_of(streams / "err")};
}

}  // namespace test
