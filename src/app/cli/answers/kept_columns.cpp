#include "app/cli/answers/kept_columns.hpp"

#include <unordered_set>

#include <fmt/format.h>

#include "redgrid/formats/csv.hpp"

namespace redgrid::cli {

Option keep_columns_option(bool& keep_columns, InputArguments& input) {
  return {.names = "--keep-columns",
          .help = "Carry a data set's other columns or fields into the CSV or JSON",
          .set = [&](const std::string&) { keep_columns = input.options.keeps_columns = true; }};
}

KeptColumns::KeptColumns(std::vector<std::string> own, const formats::Columns& first)
    : own_(std::move(own)) {
  Results unused{};
  header_ = names_for(first, {}, unused);
}

Form KeptColumns::form_for(const formats::Record* first, bool has_columns) {
  return has_columns && first != nullptr && first->is_row ? Form::Csv : Form::Json;
}

std::vector<std::string> KeptColumns::names_for(const formats::Columns& columns,
                                                const api::Json& result, Results& results) const {
  std::vector<std::string> names;
  std::unordered_set<std::string> taken;
  for (const formats::Column& column : columns) {
    std::string name = column.name;
    const auto is_taken = [&] {
      return contains(own_, name) || (results.form == Form::Json && result.contains(name)) ||
             !taken.insert(name).second;
    };
    for (std::size_t copy = 1; is_taken(); copy = copy == 1 ? names.size() + 2 : copy + 1) {
      name = copy == 1 ? "input_" + column.name : fmt::format("input_{}_{}", column.name, copy);
    }
    if (name != column.name) {
      results.notices.insert(fmt::format("the name {} is taken, so that column is kept as {}",
                                         quote(column.name), quote(name)));
    }
    names.push_back(std::move(name));
  }
  return names;
}

void KeptColumns::add(const api::Json& result, const formats::Columns& columns,
                      Results& results) const {
  const std::vector<std::string> names = names_for(columns, result, results);
  if (results.form == Form::Json) {
    std::string line = api::to_text(result);
    line.pop_back();
    for (auto name = names.begin(); const formats::Column& column : columns) {
      line += fmt::format(",{}:{}", api::to_text(*name++),
                          column.is_json ? column.value : api::to_text(column.value));
    }
    return results.add_line(line + '}');
  }
  std::vector<std::string> row = results.row_of(result);
  const std::size_t start = row.size();
  row.resize(start + header_.size());
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].is_json && columns[i].value == "null") continue;
    const bool is_in_place = i < header_.size() && header_[i] == names[i];
    const std::size_t place =
        is_in_place ? i : std::find(header_.begin(), header_.end(), names[i]) - header_.begin();
    if (place < header_.size()) {
      row[start + place] = columns[i].value;
    } else {
      results.note(Status::Failed);
      results.notices.insert(fmt::format(
          "{} is left out, since the first record has no such column: JSON would hold it",
          quote(columns[i].name)));
    }
  }
  results.text += formats::csv_row(row);
}

}  // namespace redgrid::cli
