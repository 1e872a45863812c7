#include "server/backup/draft.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace arcade::server {
namespace {

std::atomic<const char*> unfinished_path;

void remove_unfinished() {
  if (const char* path = unfinished_path.exchange(nullptr)) unlink(path);
}

void end_on_signal(int signal) {
  remove_unfinished();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

std::system_error file_error(std::string_view verb, const std::filesystem::path& path) {
  return {errno, std::generic_category(), "cannot " + std::string(verb) + " " + path.string()};
}

void put_on_disk(const std::filesystem::path& path) {
  if (fsync(fileno(open_file(path, "r").get())) != 0) throw file_error("write", path);
}

}  // namespace

File open_file(const std::filesystem::path& path, const char* mode) {
  File file(std::fopen(path.c_str(), mode), std::fclose);
  if (!file) throw file_error("open", path);
  return file;
}

Draft::Draft(const std::filesystem::path& final_path)
    : final_path_(std::filesystem::weakly_canonical(final_path)),
      path_(final_path_.string() + ".partial-XXXXXX") {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, end_on_signal) == SIG_IGN) std::signal(signal, SIG_IGN);  // nohup
  }
  const int descriptor = mkstemp(path_.data());
  if (descriptor < 0) throw file_error("write", final_path_);
  unfinished_path = path_.c_str();
  close(descriptor);
}

Draft::~Draft() { remove_unfinished(); }

void Draft::publish() {
  put_on_disk(path_);
  if (std::rename(path_.c_str(), final_path_.c_str()) != 0) throw file_error("write", final_path_);
  unfinished_path = nullptr;
  put_on_disk(std::filesystem::absolute(final_path_).parent_path());
}

}  // namespace arcade::server
