#pragma once

// A name that a user has chosen from a list.

#include "redgrid/base/error.hpp"
#include "redgrid/base/names.hpp"
#include "redgrid/base/text.hpp"

namespace redgrid {

inline Error not_one_of(const std::vector<std::string>& choices, std::string_view name) {
  return Error(quote(name) + " is not one of " + list_in_words(choices, Join::Or));
}

/// Throws an Error that lists the names if it is none of them.
template <class Enum, std::size_t kCount>
Enum one_of(const Names<Enum, kCount>& names, std::string_view name) {
  if (const std::optional<Enum> value = names.find(name)) return *value;
  throw not_one_of({names.all.begin(), names.all.end()}, name);
}

}  // namespace redgrid
