#pragma once

// The SQLite file, for many threads at once.

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <thread>
#include <vector>

#include "app/store/folder.hpp"

namespace redgrid::store {

class Connection;

/// The disk is full or failing, or the file is damaged. No request is to blame.
class StorageFault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Database {
 public:
  using Access = std::function<void(Connection&)>;

  /// Opens the database in the folder, making both if need be, and brings its tables up to date.
  /// If it cannot be used, throws an Error that names the file, and leaves that as it was.
  explicit Database(const std::filesystem::path& folder);
  ~Database();

  /// Sees the database as of one moment, and does not hold up writing.
  void read(const Access& look);

  /// Returns once the change is on the disk. If it throws, none of it is.
  ///
  /// Waiting for the disk takes longer than most changes, so those that arrive meanwhile share the
  /// next commit. One thread runs them all, so each must be brief.
  void write(const Access& change);

  /// Empties the log, where deleted rows linger. Gives up at once if a backup is reading it.
  void scrub();

 private:
  struct Turn {
    const Access& change;
    std::exception_ptr failure;
    std::promise<std::exception_ptr> outcome;  ///< The failure, once it is final.
  };

  void open(const std::filesystem::path& file);
  void take_turns();
  void commit(std::vector<Turn>& turns);

  std::optional<FolderLock> lock_;

  std::mutex writer_mutex_;
  std::unique_ptr<Connection> writer_;
  std::mutex reader_mutex_;
  std::unique_ptr<Connection> reader_;  ///< Closes first: only the writer can fold the log in.

  std::mutex turns_mutex_;
  std::condition_variable arrived_;
  std::vector<Turn> waiting_;
  bool closing_ = false;
  std::thread committer_;
};

}  // namespace redgrid::store
