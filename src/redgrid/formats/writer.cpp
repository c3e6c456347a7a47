#include "redgrid/formats/writer.hpp"

#include <utility>

#include "redgrid/formats/codec.hpp"
#include "redgrid/formats/variants/walls.hpp"

namespace redgrid::formats {

namespace {

/// There is room for a wall on any side of every cell.
std::string draw_regions(const Shape& shape, const std::function<std::string(Cell)>& text_of) {
  const int size = shape.size();
  std::size_t width = 0;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell)
    width = std::max(width, text_of(cell).size());
  const auto box = [&](int row, int column) {
    const bool is_inside = 0 <= row && row < size && 0 <= column && column < size;
    return !is_inside ? -1 : shape.has_boxes() ? shape.box_of(shape.cell_at(row, column)) : 0;
  };
  std::string text;
  for (int row = 0; row <= size; ++row) {
    for (int column = 0; column < size; ++column) {
      (text += '+').append(width + 2, box(row - 1, column) != box(row, column) ? '-' : ' ');
    }
    text += "+\n";
    for (int column = 0; row < size && column < size; ++column) {
      text += fmt::format("{} {:<{}} ", box(row, column - 1) != box(row, column) ? '|' : ' ',
                          text_of(shape.cell_at(row, column)), width);
    }
    if (row < size) text += "|\n";
  }
  return text;
}

/// Whether a drawing of the walls says all. It cannot say which pieces of a region belong together.
bool shows_in_walls(const Shape& shape) {
  if (!shape.clues().empty() || !shape.has_boxes() || !Shape::find(shape.size())) return false;
  const auto box = [&](int row, int column) { return shape.box_of(shape.cell_at(row, column)); };
  const std::vector<int> areas = areas_between(
      shape.size(), [&](int row, int column) { return box(row, column) != box(row, column + 1); },
      [&](int row, int column) { return box(row, column) != box(row + 1, column); });
  return *std::max_element(areas.begin(), areas.end()) < shape.size();
}

}  // namespace

std::string as_address(std::string_view base_url) {
  constexpr std::size_t kLongest = 2000;  // It is repeated in every link.
  if (base_url.size() > kLongest) {
    throw Error(fmt::format("the address is longer than the limit of {} characters", kLongest));
  }
  const auto is_allowed = [](char c) { return ' ' < c && c <= '~' && !Chars("#?\"'<>,()").has(c); };
  if (!(base_url.starts_with("http://") || base_url.starts_with("https://")) ||
      base_url.ends_with("//") || !all_of(base_url, is_allowed)) {
    throw Error(fmt::format("{} is not an address such as {}", quote(base_url), kDefaultBaseUrl));
  }
  const bool is_folder = !base_url.ends_with('/') && !base_url.ends_with(".html");
  return fmt::format("{}{}", base_url, is_folder ? "/" : "");
}

Writer::Writer(Format format, std::string_view base_url)
    : row_(kFormats[static_cast<std::size_t>(format)]), address_(as_address(base_url)) {
  if (!row_.codec->write) throw Error(fmt::format("the format '{}' can only be read", row_.name));
  if (row_.codec != &kLink) address_.clear();
}

std::string Writer::begin() const { return std::string(row_.codec->head); }

std::string Writer::end() const { return std::string(row_.codec->foot); }

std::string Writer::write(const Entry& entry) {
  const Shape& shape = entry.givens.shape();
  const Holds holds = row_.codec->holds;
  if (const int size = shape.size(); holds == Holds::Classic && size != 9) {
    throw Error(msg("{format} holds only 9x9 puzzles, not {size}x{size}", quote(row_.name), size));
  }
  if (shape.is_variant() && holds < (shows_in_walls(shape) ? Holds::Boxes : Holds::Rules)) {
    throw Error(
        msg("{format} cannot hold this puzzle's rules: use json or fpuzzles", quote(row_.name)));
  }
  return as_next_record(address_ + row_.codec->write(entry));
}

std::string Writer::write_gap(std::string_view word) {
  return as_next_record(fmt::format(fmt::runtime(row_.codec->gap), word));
}

std::string Writer::as_next_record(std::string text) {
  if (!std::exchange(is_first_, false)) text.insert(0, row_.codec->between);
  if (!text.ends_with('\n')) text += '\n';
  return text;
}

std::string draw_boxes(const Shape& shape, const std::function<std::string(Cell)>& text_of) {
  if (shape.is_jigsaw() || !shape.has_boxes()) return draw_regions(shape, text_of);
  std::vector<std::size_t> widths(shape.size());
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    widths[shape.column_of(cell)] = std::max(widths[shape.column_of(cell)], text_of(cell).size());
  }
  const auto ends_box = [&](int column) { return (column + 1) % shape.box_width() == 0; };

  std::string border = "+";
  for (int column = 0; column < shape.size(); ++column) {
    border.append(widths[column] + 1, '-').append(ends_box(column) ? "-+" : "");
  }
  std::string text = border += '\n';
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    const int column = shape.column_of(cell);
    text += fmt::format("{} {:<{}}{}", column == 0 ? "|" : "", text_of(cell), widths[column],
                        ends_box(column) ? " |" : "");
    if (column + 1 == shape.size()) text += '\n';
    if ((cell + 1) % (shape.size() * shape.box_height()) == 0) text += border;
  }
  return text;
}

std::string to_boxed_grid(const Grid& grid, Alphabet alphabet) {
  return draw_boxes(grid.shape(), [&](Cell cell) {
    return fmt::format("{:>{}}", alphabet.text(grid[cell]), alphabet.numbers ? 2 : 1);
  });
}

}  // namespace redgrid::formats
