#pragma once

#include <span>
#include <string_view>

namespace redgrid::server {

/// A file of the built web app.
struct Asset {
  std::string_view path;  ///< "/index.html"
  std::string_view bytes;
};

/// Defined in a source file that the build writes: see cmake/embed.cmake.
std::span<const Asset> embedded_assets();

}  // namespace redgrid::server
