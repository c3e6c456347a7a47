#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace redgrid {

/// A matrix of bits in one allocation, worked on a row at a time.
class BitRows {
 public:
  using Row = std::span<const std::uint64_t>;

  BitRows() = default;
  BitRows(int rows, int columns) : width_((columns + 63) / 64), words_(rows * width_) {}

  Row operator[](int row) const { return {words_.data() + row * width_, width_}; }
  bool has(int row, int column) const {
    return ((*this)[row][column / 64] >> column % 64 & 1) != 0;
  }
  bool is_empty(int row) const {
    std::uint64_t any = 0;
    for (std::uint64_t word : (*this)[row]) any |= word;
    return any == 0;
  }

  void insert(int row, int column) {
    words_[row * width_ + column / 64] |= std::uint64_t{1} << column % 64;
  }
  void erase(int row, int column) {
    words_[row * width_ + column / 64] &= ~(std::uint64_t{1} << column % 64);
  }
  void unite(int row, Row other) {
    std::uint64_t* word = &words_[row * width_];
    for (std::uint64_t bits : other) *word++ |= bits;
  }
  void intersect(int row, Row other) {
    std::uint64_t* word = &words_[row * width_];
    for (std::uint64_t bits : other) *word++ &= bits;
  }

  /// Keeps only the bits that `known` lacks, and adds them to it. False if there are none.
  bool keep_news(BitRows& known) {
    std::uint64_t any = 0;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      any |= words_[i] &= ~known.words_[i];
      known.words_[i] |= words_[i];
    }
    return any != 0;
  }

 private:
  std::size_t width_ = 0;
  std::vector<std::uint64_t> words_;
};

/// Calls `visit` with each column that both rows have.
template <class Function>
void for_each_common(BitRows::Row a, BitRows::Row b, const Function& visit) {
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::uint64_t bits = a[i] & b[i]; bits != 0; bits &= bits - 1) {
      visit(static_cast<int>(64 * i) + std::countr_zero(bits));
    }
  }
}

template <class Function>
void for_each_column(BitRows::Row row, const Function& visit) {
  for_each_common(row, row, visit);
}

}  // namespace redgrid
