// Finds where the puzzles of a JSON document are, under whatever keys, without building its tree,
// which would need many times the memory of its text.

#include <iterator>

#include "redgrid/formats/json.hpp"

namespace redgrid::formats {
namespace {

/// Stands for the highest digit of what is no cell.
constexpr double kNoCell = 1000;

/// The rank of a field whose name does not say that it holds puzzles.
constexpr std::size_t kUnnamed = 100;

/// A piece of the document, which is far shorter than 4 GiB and may have millions.
struct Stretch {
  std::uint32_t begin = 0;
  std::uint32_t length = 0;
};

struct Member {
  Stretch key;
  Stretch value;
};

/// The other members of an object that has puzzles in it, if columns are kept.
struct Holder {
  std::vector<Member> members;
  std::uint32_t outer = 0;  ///< The next holder around it. They are counted from 1.
};

/// Where a puzzle stands, or should.
struct Place : Stretch {
  Origin origin = Origin::Field;  ///< Unless it may be the solution of the one before.
  std::uint32_t holder = 0;       ///< The innermost, if it has any.
  Surroundings objects;
};

// The signs that show an object to be a document of f-puzzles, or of Redgrid's own.
constexpr int kHasSize = 0;
constexpr int kHasGridOfObjects = 1;
constexpr int kNamesRedgrid = 2;
constexpr int kIsVersion2 = 3;
constexpr int kHasPuzzle = 4;

/// What is known of a value, once all of it has been seen.
struct Value {
  enum class Kind { Scalar, Text, Array, Object };

  Kind kind;
  int depth = 0;           ///< 1 if it is a row of cells, 2 if rows of them, and more if neither.
  std::size_t length = 0;  ///< Its members, or the characters of a text.
  std::size_t cells = 0;   ///< In all, if it is made of cells.
  double top = 0;          ///< The highest digit in it.
  std::size_t begin = 0;
  std::size_t first_place = 0;  ///< Those from here on lie in it.
  bool is_grid = false;
  bool has_puzzle = false;
  bool has_blank = false;  ///< Or may have, in a cell of its own or of one of its puzzles.

  std::string key;              ///< Of the member that is being read.
  std::size_t best = kNowhere;  ///< The rank of the members whose places are kept.
  int unfinished = 0;           ///< Its unnamed members that have grids with blanks.
  std::pair<std::size_t, std::size_t> unfinished_places;  ///< Those of the last such member.
  Fields fields;
  std::vector<Member> members;  ///< If columns are kept.
  IndexSet signs;               ///< Those that its members have shown.
};

/// Small boards are told from other numbers by their digits. A 9x9 one may lack as much as a row,
/// so that its damage is reported.
bool makes_grid(const Value& value) {
  const bool holds_4x4 = value.has_puzzle && 0 < value.top && value.top <= 4;
  if (value.depth > 2 || holds_4x4) return false;
  const std::optional<Shape> shape = Shape::with_cells(value.cells);
  if (shape && (value.depth < 2 || value.length * value.length == value.cells)) {
    return value.top <= (shape->size() < 9 ? shape->size() : 99);
  }
  return !value.has_puzzle && value.top <= 9 && value.cells >= 72 && value.cells <= 90 &&
         (value.depth < 2 || value.length <= 10);
}

/// The input as the parser reads it. What it has read is kept.
struct JsonText : Document {
  struct Cursor : std::iterator_traits<std::istreambuf_iterator<char>> {
    JsonText* of;

    /// No cell is outside ASCII, so a title may be in any encoding.
    char operator*() const { return (of->text[of->at] & 0x80) == 0 ? of->text[of->at] : '?'; }
    void operator++() const {
      of->after_line = **this == '\n' || **this == '\r';
      ++of->at;
    }
    bool operator==(const Cursor& /*end*/) const { return !of->has_byte(); }
  };

  Lines& lines;
  std::size_t at = 0;       ///< Of the next character.
  std::size_t mark = 0;     ///< Where the last value, key or bracket ended.
  std::size_t skipped = 0;  ///< How much of the text is gone from the input.
  bool after_line = false;
  bool ended = false;

  /// The parser would copy any run of white space, so those between lines are kept from it.
  bool has_byte() {
    for (; at < text.size() || read_on(); mark = ++at) {
      if (!(after_line && kSpaces.has(text[at])) && !at_trailing_comma()) return true;
    }
    return false;
  }

  /// Scripts that print a list item by item leave one after the last.
  bool at_trailing_comma() {
    if (text[at] != ',' || !kSpaces.make_up(since(mark))) return false;
    std::size_t next = at + 1;
    while ((next < text.size() || read_on()) && kSpaces.has(text[next])) ++next;
    return next < text.size() && text[next] == ']';
  }

  bool read_on() {
    if (at - mark > 64 << 20)
      throw LimitError(msg("a value is longer than the limit of {size} MiB", 64));
    lines.skip(text.size() - std::exchange(skipped, text.size()), 0);
    while (lines.unused().empty() && !ended) ended = !lines.fill();
    append(lines.unused().substr(0, 512));
    return !ended;
  }

  std::string_view since(std::size_t begin) const { return {&text[begin], at - begin}; }
};

/// Passes over what is left of a broken value, up to the next value or to other text.
void skip_broken(const std::string& text, Lines& lines) {
  const bool at_line_start = text.ends_with('\n') || text.ends_with('\r');
  bool after_comma = trim(text).ends_with(',');
  for (bool inside = !at_line_start; const Line* line = lines.peek(); inside = false) {
    const std::string_view rest = line->text;
    const bool is_next = rest.starts_with(text.front()) && (text.front() == '{' || !after_comma);
    const bool is_other =
        !rest.starts_with(' ') && !is_empty(rest) && !Chars(",\"[]{}").any_in(rest);
    if (!inside && (is_next || is_other)) return;
    after_comma = trim(rest).ends_with(',');
    lines.pop();
  }
}

/// Each value is judged as it ends, by what was found in it and by its key.
class PuzzleFinder {
 public:
  /// Takes one value from the input, up to its end or its first fault. Throws a LimitError.
  explicit PuzzleFinder(Input& input) : input_(input), in_{{input.lines.number()}, input.lines} {
    const JsonText::Cursor cursor{{}, &in_};
    const bool valid = Json::sax_parse(cursor, cursor, this, Json::input_format_t::json, false);
    std::string& text = in_.text;
    const std::size_t end = valid || in_.ended ? in_.at : in_.at - 1;
    text.resize(std::max(end, in_.skipped));
    in_.lines.skip(text.size() - in_.skipped, count_line_ends(text));
    if (valid) return;
    keep_list();
    const bool is_cut = in_.lines.unused().empty() || in_.lines.unused().starts_with(text.front());
    fault_at_ = is_cut ? trim(text).size() : end;
    skip_broken(text, in_.lines);
  }

  bool add_next() {
    if (places_.empty()) {
      if (!fault_.empty()) input_.refuse(in_.line_at(fault_at_), fault_);
      return false;
    }
    const Place& place = places_.front();
    const auto read = [&] { return read_json(text_of(place), place.objects, input_.options); };
    Record record = try_reading(in_.line_at(place.begin), read);
    for (std::uint32_t at = place.holder; at != 0; at = holders_[at - 1].outer) {
      for (const auto& [key, value] : holders_[at - 1].members) {
        record.columns.push_back(json_column(text_of(key), text_of(value)));
      }
    }
    input_.add(std::move(record), place.origin);
    places_.pop_front();
    return true;
  }

  // The parser's events. Its callback would serve, but takes quadratic time on a list.
  bool null() { return scalar(0); }
  bool boolean(bool value) { return scalar(value ? kNoCell : 0); }
  bool number_integer(std::int64_t value) { return scalar(value < -1 ? kNoCell : 0); }
  bool number_unsigned(std::uint64_t value) { return scalar(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) { return scalar(value); }
  bool binary(Json::binary_t& /*bytes*/) { return true; }
  bool start_object(std::size_t /*size*/) { return open({Value::Kind::Object, 3}); }
  bool start_array(std::size_t /*size*/) { return open({Value::Kind::Array, 1}); }
  bool end_object() { return end_array(); }

  bool end_array() {
    Value value = std::move(open_.back());
    open_.pop_back();
    drop_solutions(value);
    share_fields(value);
    share_members(value, /*is_puzzle=*/false);
    return end(value);
  }

  bool key(std::string& name) {
    open_.back().key = name.substr(0, 100);
    if (input_.options.keeps_columns) {
      const std::size_t begin = in_.text.find('"', in_.mark);
      open_.back().members.push_back({stretch_of(in_.since(begin))});
    }
    in_.mark = in_.at;
    return true;
  }

  bool string(std::string& text) {
    static constexpr Chars kBetween = kSpaces | kSeparators;
    static constexpr Chars kFilled = kBetween | kNumerals | kCapitals;
    const bool is_cell = text.size() < kMinSize || (text.size() < 8 && is_blank(text));
    const std::size_t cells = is_cell ? 1 : text.size() - kBetween.count_in(text);
    int top = 0;
    for (const char c : text) {
      top = std::max(top, kNumerals.has(c) ? c - '0' : kLetters.has(c) && !kBlanks.has(c) ? 9 : 0);
    }
    const bool is_prose =
        !is_cell && 4 * kPlainCells.count_in(text) < cells && kSmallLetters.any_in(text);
    Value value{Value::Kind::Text, is_cell ? 0 : 1, text.size(), cells, is_prose ? kNoCell : top};
    const bool is_filled = !is_blank(text) && kFilled.make_up(text) && !kBlanks.any_in(text);
    value.has_blank = !is_filled && !may_be_id(text);
    return leaf(std::move(value));
  }

  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& error) {
    // "[json.exception...] ...: syntax error while parsing value - CAUSE; last read: ..."
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    const std::size_t dash = cause.find(" - ");
    fault_ = msg("not valid JSON: {cause}",
                 dash == kNowhere ? msg("a number is too large") : Message(cause.substr(dash + 3)));
    return false;
  }

 private:
  /// Anything but a text, as the digit that it would be in a grid.
  bool scalar(double digit) {
    return leaf({.kind = Value::Kind::Scalar, .cells = 1, .top = digit, .has_blank = digit < 1});
  }

  bool leaf(Value value) {
    value.begin = in_.text.find_first_not_of(" \t\r\n,:", in_.mark);
    value.first_place = places_.size();
    return end(value);
  }

  bool open(Value value) {
    check_depth(open_.size() + 1);
    in_.mark = in_.at;
    value.begin = in_.at - 1;
    value.first_place = places_.size();
    open_.push_back(std::move(value));
    return true;
  }

  /// If one field alone has grids with blanks, those are the puzzles, and the rest their solutions.
  void drop_solutions(const Value& object) {
    if (object.best != kUnnamed || object.unfinished != 1 || input_.options.format) return;
    const auto [first, end] = object.unfinished_places;
    places_.resize(end);
    places_.erase(places_.begin() + object.first_place, places_.begin() + first);
  }

  void share_fields(const Value& object) {
    if (object.fields.empty()) return;
    const auto fields = std::make_shared<const Fields>(object.fields);
    for (std::size_t at = object.first_place; at < places_.size(); ++at) {
      places_[at].objects.push_back(fields);
    }
  }

  /// Gives the puzzles in an object its other members, or of several puzzles those that are no
  /// list.
  void share_members(const Value& object, bool is_puzzle) {
    if (object.members.empty() || places_.size() == object.first_place) return;
    const auto first = places_.begin() + object.first_place;
    Holder& holder = holders_.emplace_back();
    auto next = first;
    for (const Member& member : object.members) {
      while (next != places_.end() && next->begin < member.value.begin) ++next;
      if (next != places_.end() && next->begin < member.value.begin + member.value.length) continue;
      if (first + 1 != places_.end() && Chars("[{").has(in_.text[member.value.begin])) continue;
      const std::string_view key = trim(text_of(member.key), Chars("\""));
      if (object.signs.contains(kNamesRedgrid) && is_one_of(key, "format version")) continue;
      if (is_puzzle && (puzzle_name_rank(key) != kNowhere || may_add_rule(key))) continue;
      holder.members.push_back(member);
    }
    const auto number = static_cast<std::uint32_t>(holders_.size());
    for (auto place = first; place != places_.end(); ++place) {
      std::uint32_t* last = &place->holder;
      while (*last != 0 && *last != number) last = &holders_[*last - 1].outer;
      *last = number;
    }
  }

  Stretch stretch_of(std::string_view part) const {
    return {static_cast<std::uint32_t>(part.data() - in_.text.data()),
            static_cast<std::uint32_t>(part.size())};
  }

  std::string_view text_of(Stretch stretch) const {
    return {&in_.text[stretch.begin], stretch.length};
  }

  /// The value takes the place of whatever was found in it.
  void stand_for_puzzle(const Value& value) {
    places_.resize(value.first_place);
    places_.push_back({stretch_of(text_of(value))});
    // The longest document has no room for so many puzzles, even of 4x4.
    if (places_.size() > 15'000'000)
      throw LimitError(msg("it has more than the limit of {millions} million items", 15));
    if (!value.is_grid) share_fields(value);
    share_members(value, /*is_puzzle=*/true);
  }

  /// A number is known to have ended only by the character after it.
  std::string_view text_of(const Value& value) const {
    static constexpr Chars kAfter = kSpaces | Chars(",]}");
    const std::string_view text = in_.since(value.begin);
    return value.kind == Value::Kind::Scalar ? trim(text, kAfter) : text;
  }

  bool end(Value& value) {
    in_.mark = in_.at;
    value.is_grid = value.is_grid || (value.cells > 1 && makes_grid(value));
    if (value.is_grid || (open_.empty() && !value.has_puzzle)) stand_for_puzzle(value);
    value.has_puzzle = value.has_puzzle || value.is_grid;
    if (open_.empty()) return true;
    Value& parent = open_.back();
    ++parent.length;
    if (parent.kind == Value::Kind::Array) add_item(parent, value);
    if (parent.kind == Value::Kind::Object) add_field(parent, value);
    return true;
  }

  /// In a list of puzzles every item keeps its place. The list may only show itself later.
  void add_item(Value& list, const Value& item) {
    constexpr std::size_t kMostInDoubt = 1000;
    list.depth = std::max(list.depth, item.depth + 1);
    list.cells += item.cells;
    list.top = std::max(list.top, item.top);
    list.has_blank = list.has_blank || item.has_blank;
    const bool is_long = item.kind == Value::Kind::Text && item.cells > kMaxSize + 4;
    static const std::string top = "data";
    const std::string& name = open_.size() == 1 ? top : open_.end()[-2].key;
    list.has_puzzle = list.has_puzzle || item.has_puzzle ||
                      (is_long && (is_one_of(name, "data games") || is_named(name)));
    if (item.is_grid && !is_named(name)) places_.back().origin = Origin::Grid;
    const bool in_doubt = item.depth > 0 && list.length <= kMostInDoubt;
    if (!item.has_puzzle && (list.has_puzzle || in_doubt)) stand_for_puzzle(item);
  }

  bool is_named(const std::string& key) { return meaning_of(key).rank != kNowhere; }

  Meaning meaning_of(const std::string& key) {
    if (input_.keys.size() > 1000) input_.keys.clear();
    return input_.keys.try_emplace(key, key).first->second;
  }

  /// The field with the surest name holds the puzzles. With no such name, all do.
  void add_field(Value& object, const Value& value) {
    const Meaning key = meaning_of(object.key);
    std::size_t rank = key.rank;
    const bool is_unnamed = rank == kNowhere && !key.is_solution;
    const bool affects_puzzle = key.affects_puzzle || is_one_of(object.key, "format version") ||
                                (is_unnamed && value.is_grid && is_region_map(text_of(value)));
    if (!object.members.empty()) object.members.back().value = stretch_of(text_of(value));
    const bool may_affect = affects_puzzle || !value.fields.empty();
    if (!may_affect || !holds_attempt(object.key)) keep_fields(object, value, affects_puzzle);
    if (rank != kNowhere && !value.has_puzzle) {
      // It is a damaged puzzle, which a solution must not replace, or else a number or a title.
      const bool is_title = value.depth > 2 || value.cells == 0 || value.top == kNoCell ||
                            (value.kind == Value::Kind::Scalar && value.top > 0);
      rank = value.kind == Value::Kind::Text && rank == 0 ? 0
             : is_title                                   ? kUnnamed + 1
                                                          : kUnnamed - 1;
      stand_for_puzzle(value);
    } else if (is_unnamed && value.has_puzzle && !(affects_puzzle && value.is_grid)) {
      rank = kUnnamed;
      if (value.is_grid) places_.back().origin = Origin::Grid;
    }
    const std::size_t count = places_.size() - value.first_place;
    if (rank == kNowhere || rank > object.best) {
      places_.resize(value.first_place);
    } else if (std::exchange(object.best, rank) > rank) {
      places_.erase(places_.begin() + object.first_place, places_.begin() + value.first_place);
      object.has_puzzle = rank <= kUnnamed;
    }
    if (rank != object.best || !value.has_puzzle || !value.has_blank) return;
    object.has_blank = true;
    ++object.unfinished;
    object.unfinished_places = {places_.size() - count, places_.size()};
  }

  /// ipuz, f-puzzles and Redgrid's own variants are read as whole documents.
  static void note_sign(Value& object, std::string_view text, int depth) {
    constexpr int kRowsOfObjects = 5;
    const std::string& key = object.key;
    if (key == "kind" && contains(text, "ipuz.org")) object.is_grid = object.has_blank = true;
    if (key == "size") object.signs.insert(kHasSize);
    if (key == "grid" && depth >= kRowsOfObjects) object.signs.insert(kHasGridOfObjects);
    if (key == "format" && text == R"("redgrid")") object.signs.insert(kNamesRedgrid);
    if (key == "version" && text == "2") object.signs.insert(kIsVersion2);
    if (key == "puzzle") object.signs.insert(kHasPuzzle);
    if (IndexSet{kHasSize, kHasGridOfObjects}.within(object.signs) ||
        IndexSet{kNamesRedgrid, kIsVersion2, kHasPuzzle}.within(object.signs)) {
      object.is_grid = object.has_blank = true;
    }
  }

  void keep_fields(Value& object, const Value& value, bool affects_puzzle) {
    const std::string_view text = text_of(value).substr(0, kMaxLineBytes);
    note_sign(object, text, value.depth);
    if (affects_puzzle && (value.length > 0 || value.cells > 0))
      object.fields.push_back({object.key, std::string(text)});
    for (const Field& field : value.fields) {  // As in "options": {"diagonal": true}.
      if (!value.has_puzzle && !affects_puzzle && may_add_rule(field.name))
        object.fields.push_back(field);
    }
    if (object.fields.size() > 256)
      throw LimitError(msg("an object has more than the limit of {most} rules", 256));
  }

  /// After a fault, only the finished items of a list are sure to be whole.
  void keep_list() {
    const auto list = std::find_if(open_.begin(), open_.end(), [](const Value& value) {
      return value.kind == Value::Kind::Array && value.has_puzzle;
    });
    if (list == open_.end()) return places_.clear();
    if (list + 1 != open_.end()) places_.resize(list[1].first_place);
    std::for_each(open_.begin(), list, [&](const Value& value) { share_fields(value); });
    fault_ = msg("{problem}, so the rest of the list is not read", fault_);
  }

  Input& input_;
  JsonText in_;
  std::deque<Place> places_;
  std::vector<Holder> holders_;
  std::vector<Value> open_;
  Message fault_;  ///< Why the text ends early. Only the places of a list come before it.
  std::size_t fault_at_ = 0;
};

/// Brackets also hold titles, sections, and rows as programs print them.
bool begins_json_array(std::string_view inside) {
  if (inside.empty() || inside.starts_with('{')) return true;
  if (contains(inside, "'") || contains(inside, "None")) return false;
  if (inside.starts_with('[')) return contains(inside, ",") || !kNumerals.any_in(inside);
  if (!(kNumerals | Chars("\"-")).has(inside.front()) && !inside.starts_with("null")) return false;
  if (!contains(inside, "]")) return true;
  const std::size_t values = Chars(",").count_in(inside) + 1;
  const bool long_string = inside.starts_with('"') && inside.find('"', 1) > kMinSize;
  return values > kMaxSize || (values == 16 && inside.ends_with(']')) || long_string;
}

constexpr std::string_view kCallback = "ipuz(";

bool begins_json(std::string_view line, const ReadOptions& options) {
  if (line.empty() || !options.allows("json ipuz fpuzzles")) return false;
  const std::string_view inside = trim(line.substr(1));
  if (line.starts_with('{')) return options.format || inside.empty() || inside.starts_with('"');
  if (line.starts_with('[')) return options.format || begins_json_array(inside);
  if (!line.starts_with(kCallback)) return false;
  const std::string_view argument = trim(line.substr(kCallback.size()));
  return argument.empty() || argument.starts_with('{');
}

}  // namespace

bool open_json(Input& input) {
  Lines& lines = input.lines;
  if (!begins_json(trim(lines.peek()->text), input.options)) return false;
  std::size_t start = lines.unused().find_first_of("[{(");
  if (start == kNowhere) return false;  // It only looks like one.
  if (lines.unused()[start] == '(') ++start;
  lines.skip(start, count_line_ends(lines.unused().substr(0, start)));
  input.document = [finder = std::make_shared<PuzzleFinder>(input)] { return finder->add_next(); };
  return true;
}

}  // namespace redgrid::formats
