#pragma once

// An operation is a stateless function from JSON to JSON, with a description of both.

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "redgrid/api/schema.hpp"
#include "redgrid/base/choice.hpp"
#include "redgrid/batch/stop.hpp"
#include "redgrid/board/grid.hpp"
#include "redgrid/board/words.hpp"
#include "redgrid/formats/format.hpp"
#include "redgrid/formats/record.hpp"

namespace redgrid::api {

/// What a handler throws if it was stopped and has no verdict or partial result to say so with.
struct OutOfTime : std::exception {};

struct Operation {
  std::string name;  ///< The OPERATION of `POST /api/v1/OPERATION`.
  std::string summary;
  std::vector<Field> request;
  std::vector<Field> response;
  /// Gets a request that fits its fields, with defaults filled in. Throws an Error on bad input.
  Json (*handle)(const Json& request, const Stop& stop);
};

// Fields that mean the same in every request, and how a handler reads them. Plain values need no
// help: `request.at("limit").get<int>()` cannot fail on a required or defaulted field.

Field puzzle_field();  ///< "puzzle", required.
formats::Entry read_entry(const Json& request, const formats::ReadOptions& options = {});
/// Only its givens.
Grid read_puzzle(const Json& request);
/// The same for what variants cannot do. Throws an Error on one.
Grid read_usual_puzzle(const Json& request);

Field size_field(int largest = kMaxSize);  ///< "size", 9 by default.
Shape read_shape(const Json& request);

Field seed_field();  ///< "seed", optional.
/// The given seed, or else a fresh one that JavaScript can hold. Report it in the response.
std::uint64_t read_seed(const Json& request);

/// "language", which every operation takes. English if it is absent.
Field language_field();
Language read_language(const Json& request);

Field symbols_field();  ///< "symbols", the puzzle's own digits by default.
/// In the request's language, and its symbols if it has that field.
Words read_words(const Json& request, const Shape& shape, Alphabet alphabet = {});

/// Reads a `schema::choice(names)` field. Nothing if it is optional and absent.
template <class Enum, std::size_t kCount>
std::optional<Enum> read_choice(const Json& request, const char* field,
                                const Names<Enum, kCount>& names) {
  if (!request.contains(field)) return std::nullopt;
  return one_of(names, request.at(field).get_ref<const std::string&>());
}

}  // namespace redgrid::api
