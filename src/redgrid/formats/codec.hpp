#pragma once

// What a format provides, and what it is given to read from.

#include <deque>
#include <map>
#include <memory>

#include <fmt/format.h>

#include "redgrid/formats/fields.hpp"
#include "redgrid/formats/input/lines.hpp"
#include "redgrid/formats/plain.hpp"

namespace redgrid::formats {

/// Lines that belong together, as the rows of a grid or of a data set do. It is given one at a
/// time, so that reading never waits for a line while it holds a finished record.
class Section {
 public:
  virtual ~Section() = default;

  /// False if the line is not its own, which ends the section.
  virtual bool take(const Line& line) = 0;
  /// Makes records of what it holds, as no further line will add to that.
  virtual void flush() = 0;
  /// Whether it is a header that is worth having even with nothing below it.
  virtual bool may_be_empty() const { return false; }
  /// Where the fast path finds the puzzle in the next lines, if it may take them.
  virtual std::optional<PlainColumn> plain_column() const { return std::nullopt; }
};

enum class Origin {
  Line,   ///< A line of its own. Stray text among such lines is a damaged puzzle.
  Grid,   ///< Anywhere else that does not say whether it is a puzzle or a solution.
  Field,  ///< A place that is meant for a puzzle.
};

/// One input, while it is being read.
struct Input {
  /// Drops the solution of the puzzle before, and gives that puzzle the regions that follow it.
  /// With a format named, each grid is taken for a puzzle.
  void add(Record record, Origin origin);
  void refuse(std::uint64_t line, Message problem);
  /// Adds the record that the line makes by itself, unless it is only text.
  void add_line(const Line& line, bool may_be_text = true);
  /// Skips a title, but keeps the place of what may have been meant as a puzzle.
  void add_text(const Line& line);
  /// Skips a title or a comment, unless it and those before it are a grid with an unknown blank.
  void skip(const Line& line);
  /// For a puzzle that the fast path has taken.
  void resume_after(const Grid& grid, Origin origin);

  /// Begins a new section, if that takes the next line.
  bool open(std::unique_ptr<Section> candidate);

  ReadOptions options;
  Lines lines;
  std::unique_ptr<Section> section;
  /// Adds the next record of a document that has been taken whole. False at its end.
  std::function<bool()> document;
  std::map<std::string, Meaning> keys;  ///< Documents have the same few again and again.

  std::deque<Record> records;       ///< Those that have not been handed out.
  std::optional<Grid> last_puzzle;  ///< While its solution or its regions may follow.
  Message advice;  ///< On the likely cause of any problem, by the lines since a puzzle.
  /// The lines since a puzzle that were skipped, though they may be rows. Only the first few.
  std::vector<std::uint64_t> skipped_rows;
  bool has_begun = false;    ///< There has been a record or a document.
  bool has_titles = false;   ///< There was text before that.
  bool among_lines = false;  ///< The line before held a whole puzzle.
  bool may_grow = false;     ///< A later grid may add to the last record, so that it has to wait.
};

/// The boards that a format can write.
enum class Holds { Classic, UsualSizes, Boxes, Rules };

/// A format has those of these that it needs.
struct Codec {
  /// For a puzzle on one line. Nothing if the line is not in this format, and an Error if it is
  /// meant to be and cannot be read.
  std::optional<Entry> (*read)(std::string_view line, const ReadOptions& options) = nullptr;
  /// For more than a line. If the next line begins the format, takes it and sets the input's
  /// `section` or `document`.
  bool (*open)(Input& input) = nullptr;

  /// Without a line end.
  std::string (*write)(const Entry& entry) = nullptr;
  Holds holds = Holds::UsualSizes;
  std::string_view head;        ///< Before the first puzzle.
  std::string_view between;     ///< Between any two.
  std::string_view foot;        ///< After the last.
  std::string_view gap = "{}";  ///< Around a word that holds the place of a puzzle.
};

/// Reads a field that has to hold a puzzle, in any of the formats that take one line.
Entry read_field(std::string_view field, const ReadOptions& options);

/// The same for JSON, whose quotes may be doubled as CSV has them.
Entry read_json_field(std::string_view field, const ReadOptions& options);

/// Nothing but spaces and empty fields.
inline bool is_empty(std::string_view line) { return kPadding.make_up(line); }
bool is_comment(std::string_view line);
bool reads_as_title(std::string_view text);

}  // namespace redgrid::formats
