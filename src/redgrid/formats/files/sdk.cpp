// SadMan's .sdk with sections. Without them, an .sdk is a grid like any other.

#include "redgrid/formats/cells/row.hpp"
#include "redgrid/formats/codec.hpp"
#include "redgrid/formats/csv.hpp"
#include "redgrid/formats/reader.hpp"

namespace redgrid::formats {
namespace {

/// "state" for "[State]". Empty for any other kind of line.
std::string section_name(std::string_view line) {
  line = trim(line, kPadding);
  if (line.size() < 3 || line.front() != '[' || line.back() != ']') return "";
  const std::string_view name = trim(line.substr(1, line.size() - 2));
  return kLetters.make_up(name) ? lower(name) : "";
}

void read_pencil_marks(std::string_view text, Game& game) {
  const std::vector<std::string_view> lines = words(text, Chars("\n"));
  if (std::ssize(lines) != game.shape.size())
    throw Error(plural("found {count} row", "found {count} rows", lines.size()));
  for (Cell cell = 0; const std::string_view line : lines) {
    std::vector<std::string_view> lists = split_csv(line, usual_delimiter(line)).fields;
    if (std::ssize(lists) == game.shape.size() + 1 && lists.back().empty()) lists.pop_back();
    check_count(lists.size(), game.shape.size());
    for (const std::string_view list : lists) {
      game.note(cell, read_candidates(list, game.shape, cell, game.alphabet));
      ++cell;
    }
  }
}

class SdkSections : public Section {
 public:
  explicit SdkSections(Input& input) : input_(input), line_(input.lines.number()) {}

  bool take(const Line& line) override {
    constexpr std::size_t kMostSections = 8;
    if (std::string name = section_name(line.text); !name.empty()) {
      rows_ = 0;
      section_ = std::move(name);
      return sections_.size() <= kMostSections && sections_.try_emplace(section_).second;
    }
    if (sections_.empty()) return false;
    if (trim(line.text).empty() || is_comment(line.text) || is_border(line.text)) return true;
    const std::optional<Row> row = split_row(line);
    if (size_ == 0) size_ = row ? row->width() : 1;
    if (row && row->is_filler && row->width() != size_) return true;
    if (rows_ == size_ || line.text.size() > kMaxRowBytes) return false;
    ++rows_;
    (sections_[section_] += line.text) += '\n';
    return true;
  }

  void flush() override {
    if (!sections_.empty()) input_.add(try_reading(line_, [&] { return read(); }), Origin::Grid);
    sections_.clear();
  }

 private:
  Entry read() {
    if (sections_["puzzle"].empty()) throw Error(msg("[Puzzle] is empty"));
    ReadOptions options{.format = format_named(size_ == 1 ? "line" : "grid"),
                        .alphabet = input_.options.alphabet,
                        .has_command_line = input_.options.has_command_line};
    const Entry entry = read_one(sections_["puzzle"], options);
    options.alphabet = entry.alphabet.digits[0] == '0'   ? AlphabetKind::Hex
                       : entry.alphabet.digits[0] == 'A' ? AlphabetKind::Letters
                                                         : AlphabetKind::Digits;
    Game game{entry.givens, entry.alphabet};
    for (const auto& [name, text] : sections_) {
      try {
        if (text.empty() || name == "puzzle" || name.starts_with("colo")) continue;
        if (name == "state") {
          game.placed = read_one(text, options).givens;
        } else if (name == "pencilmarks") {
          read_pencil_marks(text, game);
        } else {
          throw Error(msg("this section is unknown, and may hold a rule"));
        }
      } catch (const Error& error) {
        throw Error(msg("in {place}: {problem}", '[' + name + ']', error.message()));
      }
    }
    return game.entry();
  }

  Input& input_;
  std::uint64_t line_;
  std::map<std::string, std::string> sections_;
  std::string section_;
  std::size_t rows_ = 0;  ///< In this section so far.
  std::size_t size_ = 0;  ///< The width of the first row.
};

bool open_sdk(Input& input) {
  return section_name(input.lines.peek()->text) == "puzzle" &&
         input.options.allows("sdk grid candidates sdx csv") &&
         input.open(std::make_unique<SdkSections>(input));
}

/// With sections only if there is progress.
std::string to_sdk(const Entry& entry) {
  const Shape& shape = entry.givens.shape();
  const auto block = [&](const Grid& grid) {
    const auto text_of = [&](Cell cell) { return entry.alphabet.text(grid[cell]); };
    return joined(shape, text_of, entry.alphabet.numbers ? " " : "", "\n");
  };
  if (!entry.progress) return block(entry.givens);
  const auto marks = [&](Cell cell) {
    return to_symbols(entry.progress->candidates(cell), entry.alphabet);
  };
  return fmt::format("[Puzzle]\n{}\n[State]\n{}\n[PencilMarks]\n{}", block(entry.givens),
                     block(entry.progress->grid()), joined(shape, marks, ",", "\n"));
}

}  // namespace

const Codec kSdk{.open = open_sdk, .write = to_sdk, .between = "\n"};

}  // namespace redgrid::formats
