#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "redgrid/board/notation.hpp"
#include "redgrid/board/position.hpp"

namespace redgrid::formats {

/// A puzzle as an input gave it.
struct Entry {
  Grid givens;
  Alphabet alphabet;  ///< The one it was written in, to answer in.
  /// How far a player had got, if the input says: the givens, placed digits and candidates left.
  std::optional<Position> progress;
};

/// One puzzle's worth of input, readable or not.
struct Record {
  std::uint64_t line = 0;  ///< Where it starts, or where the problem is. Counted from 1.
  std::optional<Entry> entry;
  std::string problem;  ///< Why there is no entry.
};

/// Writes the next bytes of an input into the buffer and returns how many: 0 only at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// Reads the records of one input in order, in constant memory.
class Reader {
 public:
  explicit Reader(ByteSource source);
  ~Reader();

  /// Nothing at the end of the input.
  std::optional<Record> next();

  /// The fast path: appends up to `most` of the next records, for as long as each is a plain line
  /// of 81 cells that directly follows the last, and returns the line number of the first. Once it
  /// has one it does not wait for more input. If it appends none, call `next`.
  std::uint64_t read_plain(std::vector<PackedGrid>& grids, std::size_t most);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The one puzzle in a text. Throws an Error if it is unreadable, or there are none or several.
Entry read_one(std::string_view text);

}  // namespace redgrid::formats
