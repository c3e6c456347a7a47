#include "app/print/book_file.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

// toml++ asserts, or under NDEBUG assumes, things that a mistyped file makes false, such as that a
// key follows "[[". Left alone, it goes on to report the mistake.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include "redgrid/api/operation.hpp"
#include "redgrid/base/text.hpp"

namespace redgrid::print {
namespace {

using api::Json;

constexpr int kBookFileVersion = 1;
constexpr std::size_t kLargestBookFile = 4 << 20;

/// The library goes one call deeper for each dot in a key, and sets no limit to that.
bool has_too_many_dots(std::string_view text) {
  std::ptrdiff_t dots = 0;
  for (const std::string_view row : split(text, '\n')) {
    const std::string_view keys = row.substr(0, row.find_last_of("=]") + 1);
    dots += std::count(keys.begin(), keys.end(), '.');
  }
  return dots > 2000;
}

const api::Field* field_named(const std::vector<api::Field>& fields, std::string_view name) {
  const auto found = std::find_if(fields.begin(), fields.end(),
                                  [&](const api::Field& field) { return field.name == name; });
  return found == fields.end() ? nullptr : &*found;
}

/// Of one value, even where the field takes a list of them.
const Json& item_schema(const api::Field& field) {
  const Json& schema = field.schema.json;
  return schema.contains("items") ? schema.at("items") : schema;
}

bool takes_text(std::string_view key) {
  const std::vector<api::Field> fields = book_file_fields() + chapter_fields();
  const api::Field* field = field_named(fields, key);
  return field != nullptr && item_schema(*field).at("type") == "string";
}

/// For the slips that most people make.
Message advice_on(std::string_view row) {
  if (contains(row, "\\")) return msg("write a file's path with / between its folders");
  if (std::count(row.begin(), row.end(), '"') == 1) return msg("a quotation mark is missing");
  const bool is_bare = takes_text(trim(row.substr(0, row.find('=')))) && !Chars("\"'").any_in(row);
  return is_bare ? msg("text goes between straight quotation marks") : Message();
}

toml::table parse_toml(const std::string& text, const std::string& name) {
  if (text.size() > kLargestBookFile || has_too_many_dots(text)) {
    throw Error(
        msg("{file} is too large for a book file; give its puzzles files of their own", name));
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const std::size_t line = error.source().begin.line;
    const std::vector<std::string_view> rows = split(text, '\n');
    const std::string cause =
        lower(error.description().substr(0, 1)).append(error.description().substr(1));
    throw Error(Message::joined({msg("{file}:{line}: this is not TOML: {cause}", name, line, cause),
                                 advice_on(line - 1 < rows.size() ? rows[line - 1] : "")},
                                "; "));
  }
}

/// What no setting takes, such as a date or nan, becomes an object, which then does not fit.
Json to_json(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* whole = node.as_integer()) return whole->get();
  if (const auto* number = node.as_floating_point()) {
    if (std::isfinite(number->get())) return number->get();
  }
  if (const auto* truth = node.as_boolean()) return truth->get();
  if (!node.is_array()) return Json::object();
  Json items = Json::array();
  for (const toml::node& item : *node.as_array()) items.push_back(to_json(item));
  return items;
}

[[noreturn]] void refuse_key(const std::string& key, const std::vector<api::Field>& fields) {
  if (key == "chapter") throw Error(msg("begin each chapter with a line [[chapters]]"));
  if (field_named(book_file_fields(), key) != nullptr || key == "version") {
    throw Error(
        msg("{key} is for the whole book, so it goes above the first [[chapters]]", quote(key)));
  }
  if (field_named(chapter_fields(), key) != nullptr) {
    throw Error(
        msg("{key} is for a chapter, so it goes below a line with [[chapters]]", quote(key)));
  }
  std::vector<std::string> names;
  names.reserve(fields.size());
  for (const api::Field& field : fields) names.push_back(field.name);
  throw Error(msg("there is no key {key}; the keys here are {keys}", quote(key), listed(names)));
}

Json read_value(const std::string& key, const toml::node& node,
                const std::vector<api::Field>& fields) {
  const api::Field* field = field_named(fields, key);
  if (field == nullptr) refuse_key(key, fields);
  const Json& schema = field->schema.json;
  const Json& item = item_schema(*field);
  if (item.at("type") == "string" && !node.is_string() && !node.is_array()) {
    throw Error(msg("{key} takes text, in quotation marks", quote(key)));
  }
  const bool is_list = schema.contains("items");
  if (is_list && item.at("type") != "string" && node.is_string()) {
    throw Error(msg("{key} takes a number, or a range written like [4, 6]", quote(key)));
  }
  // One value may stand for a list of it.
  const bool is_alone = is_list && !node.is_array();
  const api::Field expected{key, {is_alone ? item : schema}, true};
  const Json value = api::conform({{key, to_json(node)}}, api::schema::object({expected})).at(key);
  return is_alone ? Json::array({value}) : value;
}

class BookReader {
 public:
  explicit BookReader(const std::string& name) : settings_{.file = name} {}

  Settings read(const toml::table& book) {
    if (const toml::node* version = book.get("version")) check_version(*version);
    Json values = read_table(book, "", book_file_fields());
    const bool is_for_binding = !values.value("worksheet", false);
    values.emplace("answers", true);
    values.emplace("bound", is_for_binding);
    values.emplace("cover", is_for_binding && values.at("bound").get<bool>());
    if (!values.contains("chapters")) {
      throw Error(msg("{file}: a book needs a chapter, which begins with a line [[chapters]]",
                      settings_.file));
    }
    settings_.values = std::move(values);
    return std::move(settings_);
  }

 private:
  template <class Work>
  auto at(const std::string& pointer, const toml::node& node, Work work) {
    note(pointer, node);
    return settings_.at(pointer, work);
  }

  void note(const std::string& pointer, const toml::node& node) {
    settings_.lines[pointer] = static_cast<int>(node.source().begin.line);
  }

  void check_version(const toml::node& version) {
    at("/version", version, [&] {
      if (version.value_exact<std::int64_t>() == kBookFileVersion) return;
      throw Error(msg("this release reads book files of version {version} only", kBookFileVersion));
    });
  }

  /// In the order of its lines, so that the first mistake is the one reported.
  Json read_table(const toml::table& table, const std::string& pointer,
                  const std::vector<api::Field>& fields) {
    std::multimap<toml::source_index, std::string> keys;
    for (const auto& [key, node] : table) keys.emplace(node.source().begin.line, key.str());
    Json values = Json::object();
    for (const auto& entry : keys) {
      const std::string& key = entry.second;
      const toml::node& node = *table.get(key);
      if (pointer.empty() && key == "version") continue;
      values[key] =
          pointer.empty() && key == "chapters"
              ? read_chapters(node, *field_named(fields, key))
              : at(pointer_to(pointer, key), node, [&] { return read_value(key, node, fields); });
    }
    return values;
  }

  Json read_chapters(const toml::node& node, const api::Field& field) {
    at("/chapters", node, [&] {
      if (!node.is_array_of_tables())
        throw Error(msg("begin each chapter with a line [[chapters]]"));
      const std::size_t most = field.schema.json.at("maxItems");
      if (node.as_array()->size() > most) throw Error(msg("a book may have {most} chapters", most));
    });
    Json chapters = Json::array();
    for (const toml::node& chapter : *node.as_array()) {
      const std::string pointer = chapter_pointer(chapters.size());
      note(pointer, chapter);
      chapters.push_back(read_table(*chapter.as_table(), pointer, chapter_fields()));
    }
    return chapters;
  }

  Settings settings_;
};

/// JSON writes numbers, lists and truths as TOML does.
std::string toml_of(const Json& value) {
  if (!value.is_string()) return api::to_text(value);
  const toml::value<std::string> text(value.get<std::string>());
  constexpr auto kFlags =
      toml::format_flags::allow_unicode_strings | toml::format_flags::allow_multi_line_strings;
  std::ostringstream written;
  // The first line end after the opening marks is no part of the text.
  written << toml::toml_formatter(
      text.get().starts_with('\n') ? toml::value('\n' + text.get()) : text, kFlags);
  return written.str();
}

std::string keys_of(const Json& values, const std::vector<api::Field>& fields) {
  std::string text;
  for (const api::Field& field : fields) {
    if (field.name == "chapters" || !values.contains(field.name)) continue;
    const Json& value = values.at(field.name);
    const bool is_usual = field.schema.json.value("default", Json()) == value &&
                          !is_one_of(field.name, "answers bound cover");
    if (!is_usual) text += field.name + " = " + toml_of(value) + '\n';
  }
  return text;
}

}  // namespace

bool is_book_file(const std::string& name) { return lower(name).ends_with(".toml"); }

std::vector<api::Field> book_file_fields() {
  std::vector<api::Field> fields = book_fields();
  fields.push_back(api::schema::optional("language", api::schema::choice(Language::codes()),
                                         "Of the book's own words"));
  return fields;
}

Settings read_book_file(const std::string& text, const std::string& name) {
  return BookReader(name).read(parse_toml(text, name));
}

std::string write_book_file(const Json& values) {
  std::string text =
      "version = " + std::to_string(kBookFileVersion) + '\n' + keys_of(values, book_file_fields());
  for (const Json& chapter : values.value("chapters", Json::array())) {
    text += "\n[[chapters]]\n" + keys_of(chapter, chapter_fields());
  }
  return text;
}

}  // namespace redgrid::print
