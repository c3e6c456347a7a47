#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

namespace redgrid::se {

/// A set of integers below `kSize`. Unlike std::bitset it is constexpr and lists its members.
template <int kSize>
class BitSet {
  static constexpr int kWords = (kSize + 63) / 64;

 public:
  struct End {};

  /// Visits the members in rising order.
  class Iterator {
   public:
    constexpr explicit Iterator(const BitSet& set) : set_(set), rest_(set.words_[0]) { settle(); }

    constexpr int operator*() const { return 64 * word_ + std::countr_zero(rest_); }
    constexpr bool operator==(End /*end*/) const { return rest_ == 0; }
    constexpr void operator++() {
      rest_ &= rest_ - 1;
      settle();
    }

   private:
    constexpr void settle() {
      while (rest_ == 0 && ++word_ < kWords) rest_ = set_.words_[word_];
    }

    const BitSet& set_;
    std::uint64_t rest_;
    int word_ = 0;
  };

  constexpr BitSet() = default;
  constexpr BitSet(std::initializer_list<int> members) {
    for (int member : members) insert(member);
  }

  constexpr bool contains(unsigned member) const {
    return (words_[member / 64] & bit(member)) != 0;
  }
  constexpr void insert(unsigned member) { words_[member / 64] |= bit(member); }
  constexpr void erase(unsigned member) { words_[member / 64] &= ~bit(member); }

  constexpr bool empty() const {
    std::uint64_t any = 0;
    for (std::uint64_t word : words_) any |= word;
    return any == 0;
  }

  /// Whether there are two members or more.
  constexpr bool has_several() const {
    int least = 0;
    for (std::uint64_t word : words_) least += (word != 0) + ((word & (word - 1)) != 0);
    return least > 1;
  }

  constexpr Iterator begin() const { return Iterator(*this); }
  constexpr End end() const { return {}; }

  constexpr BitSet& operator|=(const BitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  constexpr BitSet& operator&=(const BitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  constexpr BitSet& operator-=(const BitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= ~other.words_[i];
    return *this;
  }
  friend constexpr BitSet operator|(BitSet a, const BitSet& b) { return a |= b; }
  friend constexpr BitSet operator&(BitSet a, const BitSet& b) { return a &= b; }
  friend constexpr BitSet operator-(BitSet a, const BitSet& b) { return a -= b; }

 private:
  static constexpr std::uint64_t bit(unsigned member) { return std::uint64_t{1} << member % 64; }

  std::array<std::uint64_t, kWords> words_{};
};

}  // namespace redgrid::se
