#pragma once

#include <cstdint>
#include <string>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/VariadicBind.h>

#include "app/store/database.hpp"

namespace redgrid::store {

/// A statement with its parameters bound.
struct Query : SQLite::Statement {
  template <class... Values>
  Query(Connection& sql, const char* statement, const Values&... values)
      : Statement(sql, statement) {
    SQLite::bind(*this, values...);
  }
  std::int64_t integer(int column) const { return getColumn(column).getInt64(); }
  std::string text(int column) const { return getColumn(column).getString(); }
};

}  // namespace redgrid::store
