#include "app/store/folder.hpp"

#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "redgrid/board/error.hpp"

namespace redgrid::store {
namespace {

std::filesystem::path folder_from(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

}  // namespace

std::filesystem::path default_folder() {
  if (const auto data = folder_from("XDG_DATA_HOME"); data.is_absolute()) return data / "redgrid";
  const std::filesystem::path home = folder_from("HOME");
  if (home.empty()) throw Error("there is no home folder to keep games in; name one with --data");
#ifdef __APPLE__
  return home / "Library/Application Support/redgrid";
#else
  return home / ".local/share/redgrid";
#endif
}

FolderLock::FolderLock(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  if (faccessat(AT_FDCWD, folder.c_str(), W_OK, AT_EACCESS) != 0) {
    throw Error("its folder is read-only");
  }
  descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category());
  // Some network file systems cannot lock a folder. SQLite's own locks still keep the games whole.
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(descriptor_);
    throw Error("another Redgrid server is using it");
  }
}

FolderLock::~FolderLock() { close(descriptor_); }

}  // namespace redgrid::store
