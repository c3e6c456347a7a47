// The form is written one segment at a time, a segment being the part of a row in one box. After
// each, only those ways of reading the grid are kept that give the least text so far.
//
// Columns that have been blank in every row so far cannot be told apart, so they are left unordered
// until a digit appears in them. That is what keeps the readings of a puzzle few.

#include "redgrid/board/canonical.hpp"

#include <algorithm>
#include <numeric>

namespace redgrid {
namespace {

/// The most for a 9x9 grid without a clash is 559,872, when it has one full band and nothing else.
constexpr std::size_t kMostReadings = 600'000;

/// For one segment. At 9x9 a reading has at most 3! orders, but a wide box can have millions.
constexpr std::size_t kMostOffers = 6 * kMostReadings;

using Bytes = std::array<std::uint8_t, kMaxSize + 1>;

/// The beginning of a way to read the grid.
struct Reading {
  bool transposed = false;
  int row = 0;  ///< The one being read.
  IndexSet rows_read;
  Bytes columns{};  ///< In order; within a stack, the unordered ones come first.
  IndexSet ordered_columns;
  Bytes labels{};  ///< What each digit is written as, once it has been met.
  std::uint8_t label_count = 0;
};

class FormWriter {
 public:
  explicit FormWriter(const Grid& grid) : grid_(grid), shape_(grid.shape()), form_(shape_) {
    add_stack_orders(/*transposed=*/false);
    if (shape_.box_height() == shape_.box_width()) add_stack_orders(/*transposed=*/true);
  }

  std::optional<Grid> run() {
    for (int row = 0; row < shape_.size(); ++row) {
      if (!choose_rows(row % shape_.box_height() == 0)) return std::nullopt;
      for (int column = 0; column < shape_.size(); column += shape_.box_width()) {
        if (!write_segment(row, column)) return std::nullopt;
      }
    }
    return form_;
  }

 private:
  void add_stack_orders(bool transposed) {
    const int width = shape_.box_width();
    std::vector<int> stacks(shape_.size() / width);
    std::iota(stacks.begin(), stacks.end(), 0);
    do {
      Reading reading{.transposed = transposed};
      for (int c = 0; c < shape_.size(); ++c) {
        reading.columns[c] = stacks[c / width] * width + c % width;
      }
      readings_.push_back(reading);
    } while (std::next_permutation(stacks.begin(), stacks.end()));
  }

  /// Continues each reading with each row that may come next. False if that makes too many.
  bool choose_rows(bool starts_band) {
    const int height = shape_.box_height();
    next_.clear();
    for (const Reading& reading : readings_) {
      for (int row : IndexSet::all(shape_.size()) - reading.rows_read) {
        if (!starts_band && row / height != reading.row / height) continue;
        next_.push_back(reading);
        next_.back().row = row;
        next_.back().rows_read.insert(row);
      }
      if (next_.size() > kMostReadings) return false;
    }
    readings_.swap(next_);
    return true;
  }

  Digit digit_at(const Reading& reading, int column) const {
    return grid_[reading.transposed ? shape_.cell_at(column, reading.row)
                                    : shape_.cell_at(reading.row, column)];
  }

  /// False if there are too many readings to go on.
  bool write_segment(int row, int start) {
    const int width = shape_.box_width();
    least_.fill(UINT8_MAX);
    std::size_t offers = 0;
    for (Reading& reading : readings_) {
      // Of the unordered columns, those that are blank again go first, and the others in any order.
      std::uint8_t* first = &reading.columns[start];
      std::uint8_t* last = std::find_if(first, first + width, [&](int column) {
        return reading.ordered_columns.contains(column);
      });
      first = std::partition(first, last, [&](int c) { return digit_at(reading, c) == kBlank; });
      std::for_each(first, last, [&](int column) { reading.ordered_columns.insert(column); });
      std::sort(first, last);
      do {
        offer(reading, start);
        if (next_.size() > kMostReadings || ++offers > kMostOffers) return false;
      } while (std::next_permutation(first, last));
    }
    readings_.swap(next_);
    for (int i = 0; i < width; ++i) form_.set(shape_.cell_at(row, start + i), least_[i]);
    return true;
  }

  /// Keeps the reading if no other has given a lesser segment.
  void offer(Reading reading, int start) {
    Bytes segment{};
    for (int i = 0; i < shape_.box_width(); ++i) {
      const Digit digit = digit_at(reading, reading.columns[start + i]);
      if (digit != kBlank && reading.labels[digit] == 0) {
        reading.labels[digit] = ++reading.label_count;
      }
      segment[i] = reading.labels[digit];
    }
    if (least_ < segment) return;
    if (segment < least_) next_.clear();
    least_ = segment;
    next_.push_back(reading);
  }

  const Grid& grid_;
  Shape shape_;
  Grid form_;
  std::vector<Reading> readings_;
  std::vector<Reading> next_;
  Bytes least_{};
};

}  // namespace

std::optional<Grid> canonical(const Grid& grid) { return FormWriter(grid).run(); }

}  // namespace redgrid
