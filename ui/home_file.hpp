#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>

#include <QWidget>

namespace waiter::ui {

/// When saving asks for a name.
enum class Ask : std::uint8_t { if_needed, always };

/// Where some work was opened from or last saved, if anywhere, and what that file held then.
class HomeFile {
 public:
  using Write = std::function<void(const std::filesystem::path&)>;

  HomeFile() = default;
  explicit HomeFile(const std::filesystem::path& path);

  /// Empty until there is a file.
  const std::filesystem::path& path() const { return path_; }

  /// Whether the file now holds something else.
  bool has_changed() const;

  /// Asks before replacing what someone else has written.
  /// `noun` is "recording" or the like. Says whether the work was saved.
  bool save(QWidget* parent, Ask ask, const QString& noun, const QString& suggestion,
            const Write& write);

 private:
  std::optional<std::filesystem::path> destination(QWidget* parent, Ask ask, const QString& noun,
                                                   const QString& suggestion) const;

  std::filesystem::path path_;
  QByteArray digest_;
};

}  // namespace waiter::ui
