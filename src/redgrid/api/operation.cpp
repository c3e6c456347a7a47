#include "redgrid/api/operation.hpp"

#include "redgrid/base/random.hpp"
#include "redgrid/formats/reader.hpp"

namespace redgrid::api {

Field puzzle_field() {
  return schema::required("puzzle", schema::text(),
                          "One puzzle, in any format that the commands read");
}

formats::Entry read_entry(const Json& request, const formats::ReadOptions& options) {
  return formats::read_one(request.at("puzzle").get_ref<const std::string&>(), options);
}

Grid read_puzzle(const Json& request) { return read_entry(request).givens; }

Grid read_usual_puzzle(const Json& request) {
  Grid puzzle = read_puzzle(request);
  require_usual(puzzle.shape());
  return puzzle;
}

Field size_field(int largest) {
  std::vector<int> sizes;
  for (int size = kMinSize; size <= largest; ++size) {
    if (Shape::find(size)) sizes.push_back(size);
  }
  return schema::defaulted("size", schema::integer_among(sizes), 9, "The number of cells in a row");
}

Shape read_shape(const Json& request) { return Shape::of(request.at("size").get<int>()); }

Field language_field() {
  return schema::optional(
      "language", schema::text(),
      "Of all words for people, and never of ids: " + list_in_words(Language::codes(), Join::Or));
}

Language read_language(const Json& request) {
  const auto code = request.find("language");
  return code != request.end() && code->is_string() ? Language::named(code->get<std::string>())
                                                    : Language();
}

Field symbols_field() {
  return schema::defaulted("symbols", schema::choice(kSymbolsNames), "digits",
                           "What the words call the digits");
}

Words read_words(const Json& request, const Shape& shape, Alphabet alphabet) {
  const std::optional<Symbols> symbols = read_choice(request, "symbols", kSymbolsNames);
  // The clues of a variant are about numbers.
  return {shape, alphabet, read_language(request),
          symbols && !shape.is_variant() ? *symbols : Symbols::Digits};
}

Field seed_field() {
  return schema::optional("seed", schema::integer(0, UINT64_MAX),
                          "The same seed gives the same result. Without one, a fresh one is drawn");
}

std::uint64_t read_seed(const Json& request) {
  return request.contains("seed") ? request.at("seed").get<std::uint64_t>() : fresh_seed();
}

}  // namespace redgrid::api
