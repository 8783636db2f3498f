// The rules of docs/architecture.md, checked on the text of sim/, ui/ and app/.

#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include <gmock/gmock.h>

#include "tests/support/files.hpp"

namespace test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;

/// The text of each file, by its path from the project's root.
using Sources = std::map<std::string, std::string>;
using Faults = std::vector<std::string>;

Sources our_sources() {
  Sources sources;
  for (const char* top : {"sim", "ui", "app"}) {
    for (const fs::path& file : fs::recursive_directory_iterator(project_file(top))) {
      if (file.extension() == ".cpp" || file.extension() == ".hpp") {
        sources[top / file.lexically_relative(project_file(top))] = content_of(file);
      }
    }
  }
  return sources;
}

/// The first group of each match.
std::vector<std::string> matches(const std::string& text, const std::regex& pattern) {
  return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), {}};
}

/// Those that are part of a cycle of includes, or include one.
Faults tangled_folders(const Sources& sources) {
  const std::regex own_include(R"re(#include "((?:sim|ui|app)/.*)")re");
  std::map<std::string, std::set<std::string>> uses;
  for (const auto& [file, text] : sources) {
    const std::string folder = fs::path(file).parent_path();
    for (const std::string& header : matches(text, own_include)) {
      uses[folder].insert(fs::path(header).parent_path());
    }
    uses[folder].erase(folder);
  }
  const auto is_at_bottom = [&](const auto& folder) {
    return std::ranges::none_of(folder.second,
                                [&](const std::string& used) { return uses.contains(used); });
  };
  while (std::erase_if(uses, is_at_bottom) > 0) {
  }
  Faults folders;
  for (const auto& [folder, used] : uses) {
    folders.push_back(folder);
  }
  return folders;
}

/// "FILE: TEXT" for each match of the pattern in a file that is not under one of the folders.
Faults found_outside(const Sources& sources, const std::string& folders,
                     const std::string& pattern) {
  const std::regex allowed("(" + folders + ")/.*");
  const std::regex forbidden("(" + pattern + ")");
  Faults faults;
  for (const auto& [file, text] : sources) {
    if (!std::regex_match(file, allowed)) {
      for (const std::string& found : matches(text, forbidden)) {
        faults.push_back(std::string(file).append(": ").append(found));
      }
    }
  }
  return faults;
}

Faults system_calls(const Sources& sources) {
  return found_outside(
      sources, "sim/platform",
      // A header of C's kind is the system's, unless it is one of our libraries'.
      R"(<(?!emscripten/|fast_float/|fmt/|nanobind/|csv\.h|utf8\.h)[\w/]+\.h>|<(?:csignal|fstream|future|thread)>)"
      R"(|\bQ(?:Thread|Process|tConcurrent))"
      R"(|\b(?:fs|filesystem)::(?!path\b)\w+)"
      R"(|\bstd::(?:async|fopen|getenv|j?thread|random_device|system)\b)");
}

TEST(Layers, IncludesGoOneWayAmongAllFolders) {
  const Sources sources = our_sources();
  ASSERT_TRUE(sources.contains("sim/session/session.cpp"));
  EXPECT_THAT(tangled_folders(sources), IsEmpty());
  EXPECT_THAT(found_outside(sources, "app", "#include \"app/"), IsEmpty());
  EXPECT_THAT(found_outside(sources, "app/(web|window)|ui", "#include \"ui/"), IsEmpty());
  EXPECT_THAT(found_outside(sources, "app/window|ui/desktop", "#include (?:<Q|\"ui/desktop/)"),
              IsEmpty());
  EXPECT_THAT(found_outside(sources, "app/web", "<emscripten"), IsEmpty());
  EXPECT_THAT(found_outside(sources, "app/web|ui/web", "#include \"ui/web/"), IsEmpty());
  EXPECT_THAT(found_outside(sources, "app|ui/desktop|sim/platform", "#include \"sim/platform/"),
              IsEmpty());
}

TEST(Layers, OnlyPlatformCallsTheSystemOrStartsAThread) {
  EXPECT_THAT(system_calls(our_sources()), IsEmpty());
}

TEST(Layers, FormatsKnowNoPath) {
  EXPECT_THAT(found_outside(our_sources(), "app|ui/(desktop|web)|sim/(io|platform|session)",
                            "<filesystem>|io/files.hpp"),
              IsEmpty());
}

TEST(Layers, TheChecksFindALongCycleAndASystemCall) {
  const Sources bad{{"sim/a/a.cpp", "#include \"sim/b/b.hpp\"\n#include <unistd.h>"},
                    {"sim/b/b.hpp", "#include \"sim/b/c/c.hpp\"\nfs::path p = fs::absolute(q);"},
                    {"sim/b/c/c.hpp", "#include \"sim/a/a.hpp\"\n#include \"sim/platform/p.hpp\""},
                    {"sim/platform/p.hpp", "#include <thread>"}};
  EXPECT_THAT(tangled_folders(bad), ElementsAre("sim/a", "sim/b", "sim/b/c"));
  EXPECT_THAT(system_calls(bad),
              ElementsAre("sim/a/a.cpp: <unistd.h>", "sim/b/b.hpp: fs::absolute"));
}

}  // namespace
}  // namespace test
