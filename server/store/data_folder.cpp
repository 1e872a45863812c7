#include "server/store/data_folder.h"

#include <sys/file.h>
#include <sys/stat.h>

#include <filesystem>

#include "server/base/log.h"

namespace arcade::server {

DataFolder::DataFolder(const std::string& path) {
  // The file holds password hashes.
  umask(S_IRWXG | S_IRWXO);
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw std::system_error(error, "cannot make " + path);
  folder_.reset(opendir(path.c_str()));
  if (!folder_) throw std::system_error(errno, std::generic_category(), "cannot open " + path);
}

DataFolder DataFolder::shared(const std::string& path) {
  DataFolder folder(path);
  if (folder.lock(LOCK_SH | LOCK_NB)) return folder;
  log_info("waiting_for_restore");
  while (!folder.lock(LOCK_SH)) {
  }
  return folder;
}

DataFolder DataFolder::alone(const std::string& path) {
  DataFolder folder(path);
  if (folder.lock(LOCK_EX | LOCK_NB)) return folder;
  throw DatabaseInUse();
}

bool DataFolder::lock(int how) const {
  if (flock(dirfd(folder_.get()), how) == 0) return true;
  if (errno == EWOULDBLOCK || errno == EINTR) return false;
  throw std::system_error(errno, std::generic_category(), "cannot lock the data folder");
}

}  // namespace arcade::server
