#pragma once

// SadMan's .sdk with sections. Without them, an .sdk is a block like any other.

#include <map>
#include <string>
#include <string_view>

#include "redgrid/formats/format.hpp"
#include "redgrid/formats/record.hpp"

namespace redgrid::formats {

bool begins_sdk(std::string_view line);

/// The lines after `[Puzzle]`.
class SdkParser {
 public:
  explicit SdkParser(std::uint64_t line) : line_(line) {}

  /// False if the line is no longer part of this puzzle.
  bool add(std::string_view line);

  Record finish(const ReadOptions& options) const;

 private:
  Entry read(const ReadOptions& options) const;

  std::uint64_t line_;
  std::map<std::string, std::string> sections_;
  std::string section_ = "puzzle";
  std::size_t rows_ = 0;  ///< In this section so far.
  std::size_t size_ = 0;  ///< The width of the first row.
};

/// With sections only if there is progress.
std::string to_sdk(const Entry& entry);

}  // namespace redgrid::formats
