#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

namespace arcade::server {

using File = std::unique_ptr<std::FILE, decltype(&std::fclose)>;

/// Says which file it could not open, and why.
File open_file(const std::filesystem::path& path, const char* mode);

/// A file that only its owner can read, and that takes its name only when it is whole. Otherwise it
/// is removed, also on SIGINT or SIGTERM. A process may have one at a time.
class Draft {
 public:
  explicit Draft(const std::filesystem::path& final_path);
  Draft(const Draft&) = delete;
  ~Draft();

  const std::string& path() const { return path_; }
  /// Puts it on disk, in place of any file that has its name.
  void publish();

 private:
  std::filesystem::path final_path_;
  std::string path_;
};

}  // namespace arcade::server
