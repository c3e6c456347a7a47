// A puzzle in JSON is a flat or nested array, a text, or an ipuz document.

#include "redgrid/formats/json.hpp"

#include "redgrid/formats/reader.hpp"
#include "redgrid/formats/writer.hpp"

namespace redgrid::formats {
namespace {

Entry read_grid_text(std::string_view text, ReadOptions options) {
  if (trim(text).starts_with("{\"")) return read_json_field(trim(text), options);
  if (!contains(trim(text), "\n"))
    return read_field(trim(with_dots(to_ascii(text), options.blank)), options);
  options.format = format_named("grid");
  return read_one(text, options);
}

Entry read_array(const Json& array, const ReadOptions& options) {
  const auto is_row_text = [](const Json& item) {
    return item.is_string() && cell_text(item).size() >= kMinSize && !is_blank(cell_text(item));
  };
  if (array.size() > 1 && all_of(array, is_row_text)) {
    std::string rows;
    for (const Json& row : array) rows += row.get<std::string>() + '\n';
    return read_grid_text(rows, options);
  }
  if (!array.empty() && array.front().is_array()) check_square(array);
  Cells cells;
  for (const Json& item : array) {
    if (!item.is_array()) cells.push_back(cell_text(item));
    if (item.is_array())
      std::transform(item.begin(), item.end(), std::back_inserter(cells), cell_text);
  }
  for (std::string& cell : cells) cell = with_dots(std::move(cell), options.blank);
  return read_cells(cells, options);
}

Entry read_value(const Json& value, const ReadOptions& options) {
  if (options.names("ipuz") && !value.is_object())
    throw Error(msg("the ipuz file does not name its kind"));
  if (options.names("fpuzzles") && !value.contains("size")) throw no_puzzle(value.dump());
  if (value.is_string()) return read_grid_text(value.get_ref<const std::string&>(), options);
  if (value.is_array()) return read_array(value, options);
  if (!value.is_object()) throw no_puzzle(value.dump());
  if (contains(value.value("kind", Json()).dump(), "://")) return read_ipuz(value, options);
  if (value.contains("size") && value.contains("grid")) return read_fpuzzles(value, options);
  if (value.contains("puzzle") && value.value("format", Json()) == "redgrid") {
    check_version(cell_text(value.value("version", Json(kVersion))));
    return read_own_variant(value, options);
  }
  throw Error(msg("the object has no field 'puzzle', and no grid under another name"));
}

/// Each cell's candidates may be a text or a list, and the cells may be in rows.
std::string dotted(const Json& lists, const Shape& shape) {
  std::string text;
  for (const Json& row : std::ssize(lists) == shape.size() ? lists : Json::array({lists})) {
    for (const Json& list : row) {
      std::string symbols;
      for (const Json& digit : list)
        symbols += list.is_array() ? std::string{as_symbol(cell_text(digit)).value_or('?')}
                                   : cell_text(digit);
      text += (is_blank(symbols) ? to_symbols(shape.digits()) : symbols) + '.';
    }
  }
  return text.substr(0, text.size() - 1);
}

std::string to_json(const Entry& entry) {
  std::string text = entry_line(entry);
  if (text.starts_with('{')) {
    text.pop_back();
  } else {
    text = fmt::format(R"({{"format":"redgrid","version":{},"puzzle":"{}")", kVersion, text);
  }
  const ProgressFields fields = to_fields(entry);
  if (!fields.placed.empty()) text += fmt::format(R"(,"placed":"{}")", fields.placed);
  if (!fields.candidates.empty()) text += fmt::format(R"(,"candidates":"{}")", fields.candidates);
  return text + '}';
}

/// A data set may list the keys that its documents use, which says nothing new.
bool lists_keys_of(std::string_view document, const Field& field) {
  const Json list = Json::parse(field.value, nullptr, false);
  return list.is_array() && all_of(list, [&](const Json& label) {
           const std::string key = label == "regions" ? "region" : cell_text(label);
           return contains(document, '"' + key + '"');
         });
}

}  // namespace

std::string entry_line(const Entry& entry) {
  const bool has_more = entry.notes && !entry.notes->unknown_rules.empty();
  if (entry.givens.shape().is_variant() || has_more) return own_json(entry);
  return to_line(entry.givens, entry.alphabet);
}

Entry read_json_field(std::string_view field, const ReadOptions& options) {
  std::string text(field);
  for (std::size_t at = 0; field.starts_with("{\"\"") && at < text.size(); ++at) {
    if (text[at] == '"') text.erase(at, 1);
  }
  return read_value(parse_json(text), {.takes_unknown_rules = options.takes_unknown_rules});
}

Fields as_text(const Fields& fields, const Shape& shape) {
  Fields texts;
  for (const auto& [name, json] : fields) {
    const Json value = Json::parse(json, nullptr, false);
    const auto is_off = [](const Json& it) { return it.empty() || it == false || it == 0; };
    if (value.is_object() && all_of(value, is_off)) continue;
    const bool lists = lower(name) == "candidates" && value.is_array();
    texts.push_back({name, lists               ? dotted(value, shape)
                           : value.is_string() ? cell_text(value)
                                               : to_ascii(json)});
  }
  const std::string version = value_of(texts, "version").value_or("");
  if (value_of(texts, "format") == "redgrid" && !version.empty()) check_version(version);
  return texts;
}

void check_json(std::string_view text, std::size_t most_fields) {
  std::array<std::size_t, kMaxDepth + 1> fields{};
  std::size_t depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char sign = text[i];
    if (sign == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (sign == '\\') ++i;
    } else if (sign == '[' || sign == '{') {
      check_depth(++depth);
      fields[depth] = 0;
    } else if (sign == ']' || sign == '}') {
      if (depth > 0) --depth;
    } else if (sign == ':' && ++fields[depth] > most_fields) {
      throw Error(fmt::format("an object has more than {} fields", most_fields));
    }
  }
}

Json parse_json(std::string_view text) {
  check_puzzle_size(text);
  check_json(text);
  Json value = Json::parse(text, nullptr, false);
  if (value.is_discarded()) {  // A title may be in any encoding.
    std::string ascii(text);
    std::replace_if(ascii.begin(), ascii.end(), [](char c) { return (c & 0x80) != 0; }, '?');
    value = Json::parse(ascii, nullptr, false);
  }
  if (value.is_discarded()) throw Error(msg("not valid JSON"));
  return value;
}

std::string text_field(const Json& object, const char* name) {
  const Json field = object.value(name, Json());
  if (field.is_null()) return "";
  if (!field.is_string()) throw Error(msg("'{field}' must be text", std::string(name)));
  return field.get<std::string>();
}

std::string cell_text(const Json& value) {
  if (value.is_number_unsigned()) return std::to_string(value.get<std::uint64_t>());
  return value.is_string() ? std::string(trim(to_ascii(value.get<std::string>()))) : value.dump();
}

void check_square(const Json& rows) {
  if (!rows.is_array() || rows.empty()) throw Error(msg("the grid is not a list of rows"));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::size_t width = rows[row].is_array() ? rows[row].size() : 0;
    if (width == rows.size()) continue;
    throw Error(plural("row {row} has {count} cell, but the grid has {rows} rows",
                       "row {row} has {count} cells, but the grid has {rows} rows", width, row + 1,
                       rows.size()));
  }
}

Entry read_json(std::string_view text, const Surroundings& objects, const ReadOptions& options) {
  // The usual text has nothing to unescape, so it need not be parsed again.
  static constexpr Chars kUsual = kPlainCells | Chars("\"");
  const bool is_usual = text.size() == kClassicCells + 2 && text[0] == '"' && kUsual.make_up(text);
  // A rule is the likelier cause of a grid that cannot be read, so it is named first.
  Record record = try_reading(0, [&] {
    return read_value(is_usual ? Json(text.substr(1, kClassicCells)) : parse_json(text), options);
  });
  Entry entry = std::move(record.entry).value_or(Entry());
  for (const auto& fields : objects) {
    Fields texts = as_text(*fields, entry.givens.shape());
    if (text.starts_with('{'))
      std::erase_if(texts, [&](const Field& it) { return lists_keys_of(text, it); });
    if (!record.problem.empty())
      std::erase_if(texts, [](const Field& it) { return !may_add_rule(it.name); });
    entry = with_fields(std::move(entry), texts);
  }
  if (!record.problem.empty()) throw Error(record.problem);
  return entry;
}

const Codec kJson{.open = open_json, .write = to_json, .holds = Holds::Rules, .gap = kJsonGap};

}  // namespace redgrid::formats
