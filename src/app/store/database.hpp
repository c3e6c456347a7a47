#pragma once

// The SQLite file: where it lives, how it is opened, and its tables.

#include <filesystem>
#include <memory>

namespace SQLite {  // NOLINT(readability-identifier-naming)
class Database;
}

namespace redgrid::store {

/// Where this system keeps a user's application data. Throws an Error if there is no such place.
std::filesystem::path default_folder();

/// Opens the database in the folder, making both if need be, and brings its tables up to date.
/// Throws an Error that names the file if it is unusable, damaged or from a newer Redgrid.
std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& folder);

}  // namespace redgrid::store
