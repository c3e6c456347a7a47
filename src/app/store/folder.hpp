#pragma once

// The data folder: where it is, and which server has it.

#include <filesystem>

namespace redgrid::store {

/// Where this system keeps a user's application data. Throws an Error if there is no such place.
std::filesystem::path default_folder();

/// Keeps other servers out of a folder. The system lets go of it however this process ends.
class FolderLock {
 public:
  /// Makes the folder if need be. Throws if it cannot be written to, or another server has it.
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_ = -1;
};

}  // namespace redgrid::store
