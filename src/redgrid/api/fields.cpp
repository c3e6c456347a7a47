#include "redgrid/api/fields.hpp"

#include <random>

#include "redgrid/board/notation.hpp"

namespace redgrid::api {

Field puzzle_field() {
  return schema::required("puzzle", schema::text(),
                          "The givens, row by row, with a dot for each blank");
}

Grid read_puzzle(const Json& request) {
  return from_line(request.at("puzzle").get_ref<const std::string&>());
}

Field size_field() {
  return schema::defaulted("size", schema::integer(kMinSize, kMaxSize), 9,
                           "The number of cells in a row");
}

Shape read_shape(const Json& request) { return Shape::of(request.at("size").get<int>()); }

Field seed_field() {
  return schema::optional("seed", schema::integer(0, UINT64_MAX),
                          "The same seed gives the same result. Without one, a fresh one is drawn");
}

std::uint64_t read_seed(const Json& request) {
  if (request.contains("seed")) return request.at("seed").get<std::uint64_t>();
  std::random_device entropy;
  return (std::uint64_t{entropy()} << 32 | entropy()) >> 11;
}

}  // namespace redgrid::api
