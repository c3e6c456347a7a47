#pragma once

// Links that carry a whole puzzle. They are decoded, never fetched.

#include <optional>
#include <string>
#include <string_view>

#include "redgrid/formats/format.hpp"
#include "redgrid/formats/record.hpp"

namespace redgrid::formats {

/// Where `redgrid serve` listens unless told otherwise.
inline constexpr std::string_view kDefaultBaseUrl = "http://127.0.0.1:8199/";

/// The first word of the line that is a link meant to hold a puzzle, or such a link's packed part.
std::optional<std::string_view> find_link(std::string_view line);

/// Whose link it is, if anyone's that we know.
std::optional<Format> link_format(std::string_view link);

Entry read_link(std::string_view link);

/// Throws an Error unless it is an http or https address that a route can be added to.
void check_base_url(std::string_view base_url);

/// `BASE#/play?puzzle=LINE`, and `&placed=...&candidates=...&v=1` as far as there is progress.
std::string to_redgrid_link(const Entry& entry, std::string_view base_url = kDefaultBaseUrl);

}  // namespace redgrid::formats
