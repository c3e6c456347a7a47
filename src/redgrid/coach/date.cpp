#include "redgrid/coach/date.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "redgrid/board/error.hpp"

namespace redgrid::coach {
namespace {

/// The number in the first `width` characters from `at`, or -1.
int number_at(std::string_view text, std::size_t at, std::size_t width) {
  if (at + width > text.size()) return -1;
  int number = 0;
  for (const char digit : text.substr(at, width)) {
    if (digit < '0' || digit > '9') return -1;
    number = number * 10 + (digit - '0');
  }
  return number;
}

/// Of "10:00" or "10:00:00".
std::optional<Day> part_of_day(std::string_view clock) {
  const int hours = number_at(clock, 0, 2);
  const int minutes = number_at(clock, 3, 2);
  if (hours < 0 || hours > 24 || minutes < 0 || minutes > 59) return std::nullopt;
  return ((hours * 60 + minutes) * 60 + std::max(number_at(clock, 6, 2), 0)) / 86'400.0;
}

}  // namespace

std::optional<Day> read_date(std::string_view text) {
  using namespace std::chrono;
  const int y = number_at(text, 0, 4);
  const int m = number_at(text, 5, 2);
  const int d = number_at(text, 8, 2);
  if (y < 0 || m < 0 || d < 0 || text[4] != '-' || text[7] != '-') return std::nullopt;
  const year_month_day date{year(y), month(m), day(d)};
  if (!date.ok()) return std::nullopt;
  const Day midnight = sys_days(date).time_since_epoch().count();
  if (text.size() == 10) return midnight;

  const std::string_view time = text.substr(11);
  const std::size_t sign = time.find_first_of("+-");
  const std::optional<Day> local = part_of_day(time.substr(0, sign));
  if (!local) return std::nullopt;
  if (sign == std::string_view::npos) return midnight + *local;
  const Day zone = part_of_day(time.substr(sign + 1)).value_or(0);
  return midnight + *local + (time[sign] == '+' ? -zone : zone);
}

Day date_or_error(std::string_view text) {
  if (const std::optional<Day> day = read_date(text)) return *day;
  throw Error(fmt::format("'{}' is not a date like 2026-01-05", text.substr(0, 40)));
}

}  // namespace redgrid::coach
