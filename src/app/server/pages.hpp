#pragma once

#include <map>
#include <span>
#include <string_view>

#include "app/server/assets.hpp"
#include "app/server/http.hpp"

namespace redgrid::server {

/// The web app's files, as responses that are ready to send.
class Pages {
 public:
  explicit Pages(std::span<const Asset> assets);

  /// Null if there is no such file.
  const Response* find(std::string_view path, bool gzip) const;

 private:
  struct File {
    Response plain;
    Response packed;
  };
  std::map<std::string_view, File> files_;
};

}  // namespace redgrid::server
