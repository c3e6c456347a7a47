#include "redgrid/formats/json.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "redgrid/formats/data_set.hpp"
#include "redgrid/formats/document.hpp"
#include "redgrid/formats/encoding.hpp"
#include "redgrid/formats/ipuz.hpp"
#include "redgrid/formats/json_value.hpp"
#include "redgrid/formats/line.hpp"
#include "redgrid/formats/progress.hpp"
#include "redgrid/formats/reader.hpp"

namespace redgrid::formats {
namespace {

Entry read_text(const Json& value, const ReadOptions& options) {
  const auto& text = value.get_ref<const std::string&>();
  if (!contains(trim(text), "\n")) return read_field(to_ascii(trim(text)), options);
  return read_one(text, {Format::Grid, options.alphabet});
}

Entry read_array(Json array, const ReadOptions& options) {
  const auto is_row_text = [](const Json& item) {
    return item.is_string() && cell_text(item).size() >= kMinSize;
  };
  if (!array.empty() && std::all_of(array.begin(), array.end(), is_row_text)) {
    std::string rows;
    for (const Json& row : array) rows += cell_text(row) + '\n';
    return read_one(rows, {Format::Grid, options.alphabet});
  }
  if (array.empty() || !array.front().is_array()) {
    array = Json::array({std::move(array)});
  } else {
    check_square(array);
  }
  Cells cells;
  for (const Json& row : array) {
    for (const Json& cell : row) cells.push_back(cell_text(cell));
  }
  return read_cells(cells, options);
}

Entry read_grid(const Json& value, const ReadOptions& options) {
  if (value.is_string()) return read_text(value, options);
  if (value.is_array()) return read_array(value, options);
  throw Error(fmt::format("expected a puzzle, but found {}", quote(value.dump())));
}

Entry read_object(const Json& object, const ReadOptions& options) {
  const bool is_ipuz = contains(object.value("kind", Json()).dump(), "://");
  if (is_ipuz || options.format == Format::Ipuz) return read_ipuz(object, options);

  const Json* puzzle = nullptr;
  std::size_t best = kNowhere;
  for (const auto& field : object.items()) {
    const std::string name = lower(field.key());
    for (const std::string_view rule : {"cages", "regions", "constraints"}) {
      if (name == rule && is_set(field.value())) refuse_rule(name);
    }
    if (const std::size_t rank = puzzle_name_rank(name); rank < best) {
      best = rank;
      puzzle = &field.value();
    }
  }
  if (puzzle == nullptr) throw Error("the object has no field 'puzzle'");
  Entry entry = read_grid(*puzzle, options);
  if (object.value("format", Json()) != "redgrid") return entry;
  const Json version = object.value("version", Json());
  if (version != kVersion) check_version(cell_text(version));
  return with_progress(std::move(entry),
                       {text_field(object, "placed"), text_field(object, "candidates")});
}

/// Takes the next value, or name, from the inside of an array or object that is valid JSON.
std::string_view take_item(std::string_view& inside) {
  inside.remove_prefix(std::min(inside.find_first_not_of(" \t\r\n,:"), inside.size()));
  std::size_t length = 0;
  if (inside.starts_with('{') || inside.starts_with('[')) {
    length = JsonScanner().scan(inside).value_or(inside.size());
  } else if (inside.starts_with('"')) {
    for (length = 1; length < inside.size() && inside[length] != '"';)
      length += inside[length] == '\\' ? 2 : 1;
    ++length;
  } else {
    length = inside.find_first_of(" \t\r\n,]}");
  }
  const std::string_view item = inside.substr(0, length);
  inside.remove_prefix(item.size());
  return item;
}

/// Whether an array holds puzzles, rather than the cells or rows of one.
bool is_list(std::string_view array) {
  std::string_view inside = array.substr(1);
  const std::string_view first = take_item(inside);
  if (first.starts_with('{')) return true;
  std::size_t width = first.size() - 2;
  if (first.starts_with('[')) {
    if (contains(first.substr(1), "[")) return true;
    width = std::count(first.begin(), first.end(), ',') + 1;
  } else if (!first.starts_with('"')) {
    return false;
  }
  // Sixteen cells are a 4x4 puzzle, unless something in the array needs a larger board.
  if (width == 16)
    return Chars("1234").any_in(first) && !(Chars("56789") | kCapitals).any_in(array);
  return width > kMaxSize;
}

/// The list of puzzles that a value is or holds. Empty if it is one puzzle.
std::string_view find_list(std::string_view value) {
  if (value.starts_with('[')) return is_list(value) ? value : "";
  std::string_view inside = value.substr(1);
  std::string_view list;
  for (std::string_view key; !(key = take_item(inside)).empty();) {
    const std::string name = lower(trim(key, Chars("\"")));
    const std::string_view item = take_item(inside);
    const bool holds_list = item.starts_with('[') && is_list(item);
    const bool plural = puzzle_name_rank(name) != kNowhere || name == "data" || name == "games";
    if (plural && holds_list && list.empty()) list = item;
    if (name == "kind" || (puzzle_name_rank(name) == 0 && !holds_list)) return "";
  }
  return list;
}

/// Parses one puzzle at a time, so that a long list takes little more memory than its text.
class JsonRecords {
 public:
  JsonRecords(std::string text, std::uint64_t first_line, const ReadOptions& options)
      : text_(std::move(text)), lines_(text_, first_line), options_(options), rest_(text_) {
    rest_.remove_prefix(std::min(rest_.find_first_of("[{"), rest_.size()));  // as in "ipuz("
    rest_ = trim(rest_);
  }

  std::optional<Record> next() {
    std::string_view item = rest_;
    try {
      if (!std::exchange(started_, true)) {
        const std::string_view list = rest_.empty() ? "" : find_list(rest_);
        rest_ = "";
        if (list.empty()) return read(item);
        check_json(item);
        rest_ = list.substr(1);
      }
      item = take_item(rest_);
      if (item.empty()) return std::nullopt;
      return read(item);
    } catch (const SyntaxError& error) {
      return Record{.line = line_of(item, error.offset), .problem = error.what()};
    } catch (const Error& error) {
      return Record{.line = line_of(item), .problem = error.what()};
    }
  }

 private:
  std::uint64_t line_of(std::string_view item, std::size_t offset = 0) {
    return lines_.line_at(item.data() - text_.data() + std::min(offset, item.size()));
  }

  Record read(std::string_view item) {
    const Json value = parse_json(item);
    return {line_of(item),
            value.is_object() ? read_object(value, options_) : read_grid(value, options_)};
  }

  std::string text_;
  LineCounter lines_;
  ReadOptions options_;
  std::string_view rest_;
  bool started_ = false;
};

}  // namespace

RecordSource read_json(std::string text, std::uint64_t first_line, const ReadOptions& options) {
  return [records = std::make_shared<JsonRecords>(std::move(text), first_line, options)] {
    return records->next();
  };
}

std::string to_json(const Entry& entry) {
  std::string text = fmt::format(R"({{"format":"redgrid","version":{},"puzzle":"{}")", kVersion,
                                 to_line(entry.givens, entry.alphabet));
  const ProgressFields fields = to_fields(entry);
  if (!fields.placed.empty()) text += fmt::format(R"(,"placed":"{}")", fields.placed);
  if (!fields.candidates.empty()) text += fmt::format(R"(,"candidates":"{}")", fields.candidates);
  return text + '}';
}

}  // namespace redgrid::formats
