#include "redgrid/search/chutes.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "redgrid/search/propagator.hpp"

namespace redgrid {
namespace {

using Partition = Chutes::Partition;
using PartitionIndex = std::uint16_t;
using Config = std::array<PartitionIndex, 3>;

constexpr Partition kOneLine = 0777;
constexpr Partition kEachLine = 1 | 1 << 10 | 1 << 20;
constexpr Partition kAllLines = kEachLine * kOneLine;

/// The sets of three digits.
constexpr auto kTriads = [] {
  std::array<Partition, 84> triads{};
  for (Partition triad = 0, count = 0; triad <= kOneLine; ++triad) {
    if (std::popcount(triad) == 3) triads[count++] = triad;
  }
  return triads;
}();

std::vector<Partition> partitions_within(Partition allowed) {
  std::vector<Partition> middles;
  std::copy_if(kTriads.begin(), kTriads.end(), std::back_inserter(middles),
               [&](Partition triad) { return (triad << 10 & ~allowed) == 0; });
  std::vector<Partition> partitions;
  for (Partition last : kTriads) {
    if ((last << 20 & ~allowed) != 0) continue;
    for (Partition middle : middles) {
      const Partition first = kOneLine ^ middle ^ last;
      if ((middle & last) != 0 || (first & ~allowed) != 0) continue;
      partitions.push_back(first | middle << 10 | last << 20);
    }
  }
  return partitions;
}

double combinations(const std::vector<Partition>& a, const std::vector<Partition>& b,
                    const std::vector<Partition>& c) {
  return static_cast<double>(a.size() * b.size()) * static_cast<double>(c.size());
}

double combinations(const Chutes::Partitions& partitions) {
  return combinations(partitions[0], partitions[1], partitions[2]);
}

bool cross(Partition rows, Partition columns) {
  // A line that shares any digit carries into the bit above it.
  const auto carries = [&](Partition turned) { return (rows & turned) + kAllLines; };
  const Partition all = carries(columns) & carries(columns >> 10 | columns << 20) &
                        carries(columns >> 20 | columns << 10);
  return (all >> 9 & kEachLine) == kEachLine;
}

/// The configurations of a chute, and only those partitions that they use.
struct Chute {
  explicit Chute(const Chutes::Partitions& all) {
    const Partition open_last =
        std::accumulate(all[2].begin(), all[2].end(), Partition{}, std::bit_or());
    std::array<std::vector<int>, 3> kept_at;
    for (int box = 0; box < 3; ++box) kept_at[box].assign(all[box].size(), -1);
    const auto keep = [&](int box, std::size_t index) {
      if (kept_at[box][index] < 0) {
        kept_at[box][index] = static_cast<int>(partitions[box].size());
        partitions[box].push_back(all[box][index]);
      }
      return static_cast<PartitionIndex>(kept_at[box][index]);
    };
    for (std::size_t i = 0; i < all[0].size(); ++i) {
      for (std::size_t j = 0; j < all[1].size(); ++j) {
        const Partition last = kAllLines ^ all[0][i] ^ all[1][j];
        if (((all[0][i] & all[1][j]) | (last & ~open_last)) != 0) continue;
        const auto k = std::lower_bound(all[2].begin(), all[2].end(), last) - all[2].begin();
        configs.push_back({keep(0, i), keep(1, j), keep(2, k)});
      }
    }
  }

  Chutes::Partitions partitions;
  std::vector<Config> configs;
};

using ThreeChutes = std::array<Chute, 3>;

/// For each partition among a box's rows, those among its columns that cross it.
std::vector<std::vector<PartitionIndex>> crossings(const std::vector<Partition>& to_rows,
                                                   const std::vector<Partition>& to_columns) {
  std::vector<std::vector<PartitionIndex>> lists;
  lists.reserve(to_rows.size());
  std::vector<PartitionIndex> found(to_columns.size());
  for (Partition rows : to_rows) {
    int count = 0;
    for (std::size_t i = 0; i < to_columns.size(); ++i) {
      found[count] = static_cast<PartitionIndex>(i);
      count += static_cast<int>(cross(rows, to_columns[i]));
    }
    lists.emplace_back(found.begin(), found.begin() + count);
  }
  return lists;
}

/// Some sets of the last stack's configurations.
class ConfigSets {
 public:
  ConfigSets(std::size_t sets, std::size_t configs)
      : words_((configs + 63) / 64), bits_(sets * words_) {}

  std::span<const std::uint64_t> operator[](std::size_t set) const {
    return {bits_.data() + set * words_, words_};
  }
  void insert(std::size_t set, std::size_t config) {
    bits_[set * words_ + config / 64] |= std::uint64_t{1} << config % 64;
  }
  void add(std::size_t set, std::span<const std::uint64_t> configs) {
    for (std::size_t i = 0; i < configs.size(); ++i) bits_[set * configs.size() + i] |= configs[i];
  }

 private:
  std::size_t words_;
  std::vector<std::uint64_t> bits_;
};

/// A band's numbers of fillings. It has a row for each pair of partitions of the first two stacks,
/// and an entry in that for each partition of the last.
class Fillings {
 public:
  struct Row {
    const std::uint16_t* fillings;           ///< At most 1,728.
    std::span<const std::uint64_t> configs;  ///< Those of the last stack that have any.
  };

  Fillings(const Chute& band, int band_index, const ThreeChutes& stacks, const Stop& stop)
      : band_index_(band_index),
        seconds_(stacks[1].partitions[band_index].size()),
        lasts_(stacks[2].partitions[band_index].size()),
        fillings_(stacks[0].partitions[band_index].size() * seconds_ * lasts_),
        configs_(stacks[0].partitions[band_index].size() * seconds_, stacks[2].configs.size()) {
    const auto of_box = [&](int i) {
      return crossings(band.partitions[i], stacks[i].partitions[band_index]);
    };
    const std::array crossing{of_box(0), of_box(1), of_box(2)};
    const ConfigSets crossing_configs = configs_using(crossing[2], stacks[2]);
    for (std::size_t done = 0; const Config& config : band.configs) {
      if (++done % 1024 == 0 && stop.requested()) return;
      for (PartitionIndex first : crossing[0][config[0]]) {
        for (PartitionIndex second : crossing[1][config[1]]) {
          const std::size_t row = first * seconds_ + second;
          for (PartitionIndex last : crossing[2][config[2]]) ++fillings_[row * lasts_ + last];
          configs_.add(row, crossing_configs[config[2]]);
        }
      }
    }
  }

  Row row_for(const Config& first, const Config& second) const {
    const std::size_t row = first[band_index_] * seconds_ + second[band_index_];
    return {fillings_.data() + row * lasts_, configs_[row]};
  }

 private:
  /// For each list of partitions, the stack's configurations that use one of them in this band.
  ConfigSets configs_using(const std::vector<std::vector<PartitionIndex>>& lists,
                           const Chute& stack) const {
    ConfigSets by_partition(lasts_, stack.configs.size());
    for (std::size_t i = 0; i < stack.configs.size(); ++i) {
      by_partition.insert(stack.configs[i][band_index_], i);
    }
    ConfigSets by_list(lists.size(), stack.configs.size());
    for (std::size_t i = 0; i < lists.size(); ++i) {
      for (PartitionIndex partition : lists[i]) by_list.add(i, by_partition[partition]);
    }
    return by_list;
  }

  int band_index_;
  std::size_t seconds_;
  std::size_t lasts_;
  std::vector<std::uint16_t> fillings_;
  ConfigSets configs_;
};

std::uint64_t sum_over(const std::vector<Config>& configs, Fillings::Row a, Fillings::Row b,
                       Fillings::Row c) {
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < a.configs.size(); ++i) {
    for (std::uint64_t bits = a.configs[i] & b.configs[i] & c.configs[i]; bits != 0;
         bits &= bits - 1) {
      const Config& config = configs[64 * i + std::countr_zero(bits)];
      sum += std::uint64_t{a.fillings[config[0]]} * b.fillings[config[1]] * c.fillings[config[2]];
    }
  }
  return sum;
}

}  // namespace

Chutes::Chutes(const Grid& puzzle) {
  const Propagator singles(puzzle);
  if (singles.dead()) return;
  for (int band = 0; band < 3; ++band) {
    for (int stack = 0; stack < 3; ++stack) {
      Partition rows = 0;
      Partition columns = 0;
      for (int i = 0; i < 9; ++i) {
        const Partition digits =
            singles.candidates(27 * band + 3 * stack + i / 3 * 9 + i % 3).bits();
        rows |= digits << 10 * (i / 3);
        columns |= digits << 10 * (i % 3);
      }
      bands_[band][stack] = partitions_within(rows);
      stacks_[stack][band] = partitions_within(columns);
    }
  }
  const double untransposed = cost();
  std::swap(bands_, stacks_);
  if (cost() > untransposed) std::swap(bands_, stacks_);

  // The last stack's configurations are tried 64 at a time, so it should have the most.
  for (int stack = 0; stack < 2; ++stack) {
    if (combinations(stacks_[stack]) <= combinations(stacks_[2])) continue;
    std::swap(stacks_[stack], stacks_[2]);
    for (Partitions& band : bands_) std::swap(band[stack], band[2]);
  }
}

double Chutes::cost() const {
  double most = 0;
  for (int band = 0; band < 3; ++band) {
    // A band has about the root of its combinations as configurations. One in 300 crosses an entry.
    const double entries = combinations(stacks_[0][band], stacks_[1][band], stacks_[2][band]);
    most = std::max(most, entries * (20 + std::sqrt(combinations(bands_[band])) / 300));
  }
  return most;
}

Count Chutes::count(std::uint64_t limit, const Stop& stop) const {
  const ThreeChutes stacks{Chute(stacks_[0]), Chute(stacks_[1]), Chute(stacks_[2])};
  const auto fillings_of = [&](int band) {
    return Fillings(Chute(bands_[band]), band, stacks, stop);
  };
  const std::array fillings{fillings_of(0), fillings_of(1), fillings_of(2)};
  std::uint64_t solutions = 0;
  for (const Config& first : stacks[0].configs) {
    if (stop.requested()) return {solutions, Count::End::Timeout};
    for (const Config& second : stacks[1].configs) {
      const auto row = [&](int band) { return fillings[band].row_for(first, second); };
      solutions += sum_over(stacks[2].configs, row(0), row(1), row(2));
    }
    if (solutions >= limit) return {solutions, Count::End::Limit};
  }
  return {solutions};
}

}  // namespace redgrid
