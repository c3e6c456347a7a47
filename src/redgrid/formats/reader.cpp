#include "redgrid/formats/reader.hpp"

#include "redgrid/formats/codec.hpp"

namespace redgrid::formats {
namespace {

/// Whether the line has control characters that no text file does.
bool is_binary(std::string_view line) {
  using std::operator""sv;
  static constexpr Chars kControls("\0\1\2\3\4\5\6\16\17\20\21\22\23\24\25\26\27\30\31"sv);
  return kControls.any_in(line);
}

/// Binary data has line ends anywhere, so some of its lines have no control character.
bool could_be_binary(std::string_view line) {
  return line.size() < kMinSize || (line.find(kForeign) != kNowhere && !find_grid(line));
}

bool shows_puzzle(std::string_view comment) {
  PackedGrid grid;
  return pack_plain(find_grid(comment).value_or(""), grid) && grid != PackedGrid();
}

/// What to tell someone whose file begins like that of a well-known format that is not text.
std::optional<Message> advice_on_signature(std::string_view start, const ReadOptions& options) {
  const auto begins = [&](auto... signatures) { return (start.starts_with(signatures) || ...); };
  if (begins("\x1f\x8b", "BZh9", "\3757zXZ", "\x28\xb5\x2f\xfd")) {
    return msg("this file is compressed: unpack it first");
  }
  if (begins("PK\3\4", "\xd0\xcf\x11\xe0")) {
    return msg(
        "this is an archive or an office document: unpack it, or save it as CSV or plain text");
  }
  if (begins("\x89PNG", "\xff\xd8\xff")) {
    return options.has_command_line ? msg("this is a picture: read it with 'redgrid scan'")
                                    : msg("this is a picture, which has to be scanned first");
  }
  if (begins("%PDF-", "GIF8", "{\\rtf")) {
    return msg("this is a picture or a formatted document: give the puzzle as plain text");
  }
  return std::nullopt;
}

}  // namespace

struct Reader::State : Input {
  bool finished = false;
  std::uint64_t first_text_line = 0;
  std::uint64_t puzzle_in_comment = 0;      ///< The line of the first.
  std::vector<std::uint64_t> binary_lines;  ///< Until it is known whether text goes on after them.
  int binary_lines_left = 10;

  std::optional<PlainColumn> plain_column() const {
    const bool allowed = options.alphabet.value_or(AlphabetKind::Digits) == AlphabetKind::Digits &&
                         options.blank.empty() && !options.boxes && !options.keeps_columns &&
                         options.allows("line csv");
    const bool busy = finished || document || may_grow || !binary_lines.empty();
    if (!allowed || busy) return std::nullopt;
    return section ? section->plain_column() : PlainColumn();
  }

  /// One plain line among others is not worth a batch of its own.
  bool plain_lines_follow() const {
    constexpr std::size_t kEnough = 8;
    const std::optional<PlainColumn> column = plain_column();
    std::vector<PackedGrid> grids;
    if (column) pack_plain_lines(lines.unused(), *column, last_puzzle.has_value(), grids, kEnough);
    return grids.size() == kEnough;
  }

  /// An input that has some text and no record is an error.
  void finish() {
    finished = true;
    if (section) section->flush();
    if (!binary_lines.empty()) {
      refuse(binary_lines.front(), msg("this is binary data, so the rest is not read"));
    }
    if (!has_begun && puzzle_in_comment != 0) {
      refuse(puzzle_in_comment, msg("every puzzle is in a comment: take away the marks, such as #, "
                                    "that begin their lines"));
    }
    if (has_begun || first_text_line == 0 || (section && section->may_be_empty())) return;
    if (advice.empty()) advice = blank_advice(options);
    refuse(first_text_line, options.format ? msg("no puzzle found in the format '{format}'",
                                                 kFormatNames[*options.format])
                                           : msg("no puzzle found"));
  }

  /// A file of puzzles may have a damaged line, but binary data deserves only one message.
  bool passes_as_text(const Line& line) {
    const std::optional<Message> signature = advice_on_signature(lines.unused(), options);
    if (signature && line.number == 1) {
      refuse(line.number, *signature);
      finish();
    } else if (options.keeps_columns && section && section->may_be_empty()) {
      return true;  // Below a header, a column may hold anything.
    } else if (is_binary(line.text) || (signature && !find_grid(line.text))) {
      if (section) section->flush();
      binary_lines.push_back(line.number);
      if (signature || !has_begun || --binary_lines_left == 0) finish();
    } else if (binary_lines.empty() || !could_be_binary(line.text)) {
      for (const auto number : binary_lines) refuse(number, msg("the line holds binary data"));
      binary_lines.clear();
      return true;
    }
    if (!finished) lines.pop();
    return false;
  }

  /// Keeps what would explain a problem later.
  void note(const Line& line) {
    static constexpr Chars kWithoutBlanks("123456789 |");
    const std::string_view text = trim(line.text);
    if (first_text_line == 0 && !text.empty()) first_text_line = line.number;
    if (text.starts_with('\\')) advice = msg("of LaTeX, only the sudoku package's grid is read");
    if (kWithoutBlanks.make_up(text) && contains(line.text, "  ") && kNumerals.any_in(text)) {
      advice = options.has_command_line
                   ? msg("if spaces stand for blanks, write dots instead, or give --blank ' '")
                   : msg("if spaces stand for blanks, write dots instead");
    }
  }

  /// Uses the next line, or the whole document that it begins.
  void step() {
    const Line* const line = lines.peek();
    if (line == nullptr) return finish();
    if (!passes_as_text(*line)) return;
    const bool comment = is_comment(line->text);
    if (!comment) note(*line);
    if (comment && !has_begun && puzzle_in_comment == 0 && shows_puzzle(line->text))
      puzzle_in_comment = line->number;
    if (section && !line->too_long && section->take(*line)) return lines.pop();

    if (section) section->flush();
    if (!line->too_long) section.reset();
    // A variant after a label has words and commas enough to pass for a header.
    const bool may_open = !comment && (Chars("{[").any_in(trim(line->text).substr(0, 1)) ||
                                       variant_among_words(line->text).empty());
    for (auto row = std::rbegin(kFormats); may_open && row != std::rend(kFormats); ++row) {
      if (row->codec->open != nullptr && row->codec->open(*this)) return;
    }
    if (line->too_long) {
      refuse(line->number, msg("the line is longer than the limit of {size} MiB", 1));
    } else if (is_empty(line->text)) {
      among_lines = false;
    } else {
      comment ? skip(*line) : add_line(*line);
    }
    lines.pop();
  }

  /// What follows a record may bear on it, so it is held for as long as more is there to be read.
  std::optional<Record> next(bool wait) {
    while (!finished && records.size() < 2) {
      if (document) {
        has_begun = true;
        if (!document()) document = nullptr;
        continue;
      }
      const bool has_record = records.size() == 1 && !may_grow;
      if ((has_record || !wait) && (!lines.has_line() || plain_lines_follow())) {
        if (has_record) break;
        return std::nullopt;
      }
      const std::uint64_t number = lines.number();
      try {
        step();
      } catch (const LimitError& error) {
        refuse(number, error.message());
        finish();
      }
    }
    if (records.empty()) return std::nullopt;
    Record record = std::move(records.front());
    records.pop_front();
    return record;
  }

  std::uint64_t read_plain(std::vector<PackedGrid>& grids, std::size_t most) {
    constexpr std::size_t kLargestReserve = 4096;
    const std::uint64_t first_line = lines.number();
    const std::optional<PlainColumn> column = plain_column();
    if (!column || !records.empty()) return first_line;

    const std::size_t before = grids.size();
    const std::size_t goal = before + std::min(most, grids.max_size() - before);
    grids.reserve(before + std::min(most, kLargestReserve));
    const Origin origin = section ? Origin::Field : Origin::Line;
    if (!lines.has_line()) lines.peek();  // Waits for the first.
    for (std::size_t count = kNowhere; count != grids.size() && lines.has_line();) {
      count = grids.size();
      const std::size_t bytes =
          pack_plain_lines(lines.unused(), *column, last_puzzle.has_value(), grids, goal);
      lines.skip(bytes, grids.size() - count);
      if (bytes > 0) resume_after(Grid(grids.back()), origin);
    }

    // If its regions follow the last puzzle, that has to be there to take them.
    const Line* const line = grids.size() > before && lines.has_line() ? lines.peek() : nullptr;
    if (line != nullptr && last_puzzle && is_region_map(trim(line->text))) {
      add({line->number - 1, Entry{Grid(grids.back())}}, origin);
      grids.pop_back();
    }
    return first_line;
  }
};

Reader::Reader(ByteSource source, const ReadOptions& options, std::function<bool()> ready)
    : state_(new State{{options, Lines(std::move(source), std::move(ready), options.blank)}}) {}

Reader::~Reader() = default;

std::optional<Record> Reader::next() { return state_->next(true); }

std::optional<Record> Reader::next_irregular() { return state_->next(false); }

std::uint64_t Reader::read_plain(std::vector<PackedGrid>& grids, std::size_t most) {
  return state_->read_plain(grids, most);
}

Entry read_one(std::string_view text, const ReadOptions& options) {
  Reader reader(bytes_of(text), options);
  std::optional<Entry> entry;
  while (std::optional<Record> record = reader.next()) {
    if (!record->entry) throw Error(record->problem);
    if (entry) throw Error(msg("expected one puzzle, but there are more"));
    entry = std::move(record->entry);
  }
  if (!entry) throw Error(msg("no puzzle found"));
  return std::move(*entry);
}

}  // namespace redgrid::formats
