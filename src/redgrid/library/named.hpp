#pragma once

#include <string>

#include "redgrid/board/notation.hpp"
#include "redgrid/v1.hpp"

namespace redgrid::library {

/// The value that a caller has named for an option. Throws an error that lists the names.
template <class Enum, std::size_t kCount>
Enum named(const Names<Enum, kCount>& names, const std::string& name, const std::string& option) {
  if (const std::optional<Enum> value = names.find(name)) return *value;
  throw v1::Error(option + " '" + name + "' is not one of " +
                  list_in_words({names.all.begin(), names.all.end()}, "or"));
}

}  // namespace redgrid::library
