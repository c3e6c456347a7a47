#pragma once

// Detects and reads every format that comes in lines.

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "redgrid/formats/block.hpp"
#include "redgrid/formats/data_set.hpp"
#include "redgrid/formats/sdk.hpp"
#include "redgrid/formats/source.hpp"

namespace redgrid::formats {

/// Is given lines, and never waits for one. A record comes out as soon as no later line can change
/// it.
class TextParser {
 public:
  explicit TextParser(const ReadOptions& options);
  TextParser(const TextParser&) = delete;
  TextParser& operator=(const TextParser&) = delete;

  void add(const Line& line);
  /// Before something that another reader takes.
  void flush();
  /// At the end of the input.
  void finish();

  std::optional<Record> take();
  /// Whether the input has turned out not to be worth reading on.
  bool gave_up() const { return gave_up_; }

  /// Whether the next line could not be the next row of something.
  bool expects_anything() const { return blocks_.empty() && !in_data_set(); }

  // The fast path takes plain lines without showing them to the parser.

  /// Nothing while it may not.
  std::optional<PlainColumn> plain_column() const;
  bool after_puzzle() const { return last_puzzle_.has_value(); }
  void resume_after(const Grid& grid);

 private:
  bool in_data_set() const { return data_set_ && data_set_->is_confirmed(); }
  bool rejects(const Line& line);
  bool add_to_sdk(std::uint64_t number, std::string_view text);
  bool add_to_data_set(std::uint64_t number, std::string_view text);
  bool add_to_block(std::uint64_t number, std::string_view text);
  void add_line_or_text(std::uint64_t number, std::string_view text);
  void add_text(std::uint64_t number, std::string_view text);

  void give_up(std::uint64_t line, std::string_view problem);
  void release_binary();
  void finish_row();
  void finish_grids();
  void join(Found found);
  void emit(Found found);
  void fail(std::uint64_t line, std::string problem);

  ReadOptions options_;
  BlockParser blocks_;
  std::optional<SdkParser> sdk_;
  std::optional<DataSet> data_set_;
  std::string row_;  ///< Of the data set, while a quoted field runs over several lines.
  std::uint64_t row_line_ = 0;
  std::optional<Found> framed_;  ///< A Simple Sudoku grid that the next may add to.
  /// Lines of binary data, until it is known whether text goes on after them.
  std::vector<std::uint64_t> held_binary_;
  std::deque<Record> records_;

  std::optional<Grid> last_puzzle_;  ///< While its solution may follow.
  std::uint64_t first_text_line_ = 0;
  int binary_lines_ = 0;
  bool found_any_ = false;
  bool among_lines_ = false;  ///< The line before held a whole puzzle.
  bool has_titles_ = false;
  bool gave_up_ = false;
};

}  // namespace redgrid::formats
