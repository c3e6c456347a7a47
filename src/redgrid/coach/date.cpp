#include "redgrid/coach/date.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <sstream>

#include <date/date.h>
#include <fmt/format.h>

#include "redgrid/base/error.hpp"
#include "redgrid/base/text.hpp"

namespace redgrid::coach {
namespace {

/// ISO 8601 as programs write it, with one spelling for the T and no fraction of a second.
std::string simplified(std::string_view time) {
  std::string text(time);
  if (text.size() > 10 && Chars("t ").has(text[10])) text[10] = 'T';
  const std::size_t point = std::min(text.find_first_of(".,"), text.size());
  return text.erase(point, text.find_first_not_of("0123456789", point + 1) - point);
}

/// By where the digits stand. The library also takes "2026-1-5", which the page does not, and it
/// goes wrong if it is asked for seconds or a zone whose digits are not there.
std::optional<std::string> format_of(std::string text) {
  constexpr std::array<std::pair<std::string_view, const char*>, 6> kFormats{
      {{"0000-00-00T00:00:00", "%FT%T"},
       {"0000-00-00T00:00", "%FT%R"},
       {"0000-00-00T000000", "%FT%H%M%S"},
       {"0000-00-00T0000", "%FT%H%M"},
       {"0000-00-00T00", "%FT%H"},
       {"0000-00-00", "%F"}}};
  std::replace_if(text.begin(), text.end(), [](char c) { return c >= '0' && c <= '9'; }, '0');
  for (std::size_t sign = 0; (sign = text.find_first_of("+-", sign)) != kNowhere;) {
    if (text.compare(++sign, 2, "00") != 0) return std::nullopt;
  }
  for (const auto& [digits, format] : kFormats) {
    if (text.starts_with(digits)) return format;
  }
  return std::nullopt;
}

std::optional<date::sys_seconds> read_time(std::string_view time) {
  const std::string text = simplified(time);
  const std::optional<std::string> format = format_of(text);
  if (!format) return std::nullopt;
  for (const char* zone : {" Z", "", " z", " UTC", " %Ez", " %z"}) {
    std::istringstream in(text);
    date::fields<std::chrono::seconds> fields(date::year_month_day{},
                                              date::hh_mm_ss(std::chrono::seconds(0)));
    std::chrono::minutes ahead(0);
    date::from_stream(in, (*format + zone).c_str(), fields, static_cast<std::string*>(nullptr),
                      &ahead);
    if (!in || in.peek() != EOF || !fields.ymd.ok()) continue;
    // The library also takes "10:75". The page does not, and must make the same ids.
    const bool is_plain = fields.tod.hours().count() <= 24 && fields.tod.minutes().count() <= 60 &&
                          fields.tod.seconds().count() <= 60;
    if (!is_plain) return std::nullopt;
    return date::sys_days(fields.ymd) + fields.tod.to_duration() - ahead;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Day> read_date(std::string_view text) {
  const std::optional<date::sys_seconds> time = read_time(text);
  if (!time) return std::nullopt;
  return std::chrono::duration<Day, date::days::period>(time->time_since_epoch()).count();
}

std::string in_utc(std::int64_t seconds) {
  return date::format("%FT%TZ", date::sys_seconds(std::chrono::seconds(seconds)));
}

std::optional<std::string> in_utc(std::string_view text) {
  const std::optional<date::sys_seconds> time = read_time(text);
  return time ? std::optional(in_utc(time->time_since_epoch().count())) : std::nullopt;
}

Day date_or_error(std::string_view text) {
  if (const std::optional<Day> day = read_date(text)) return *day;
  throw Error(fmt::format("'{}' is not a date like 2026-01-05", text.substr(0, 40)));
}

}  // namespace redgrid::coach
