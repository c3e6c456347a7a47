// An input is a file of puzzles. It is read as detected, and again as some format that is named.

#include "fuzz/mutations.hpp"
#include "fuzz/reading.hpp"
#include "fuzz/target.hpp"

namespace redgrid::fuzz {

using namespace formats;

void check(std::string_view input) {
  Random random(input.size());
  const std::vector<Record> records = checked_records(input, {}, random);
  if (!records.empty()) {
    const std::optional<Entry>& entry = one_of(records, random).entry;
    const Format format = *kFormatNames.find(one_of(kWritableFormatNames.all, random));
    if (entry) check_round_trip(*entry, format);
  }
  ReadOptions options{kFormatNames.find(one_of(kFormatNames.all, random))};
  if (random.below(2) == 0) {
    options.alphabet = kAlphabetNames.find(one_of(kAlphabetNames.all, random));
  }
  checked_records(input, options, random);
}

std::string mutate(const std::string& input, Random& random) {
  if (random.below(3) == 0) return retype(input, random);
  if (random.below(3) == 0) return mutate_json(input, random);
  return mutate_lines(input, random, mutate_json);
}

}  // namespace redgrid::fuzz
