#include "app/server/pages.hpp"

#include "app/server/gzip.hpp"

namespace redgrid::server {
namespace {

/// The page may load from this server and talk to it, and nothing else. No inline script or style.
constexpr const char* kContentSecurityPolicy =
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'";

const char* media_type(std::string_view path) {
  constexpr std::pair<std::string_view, const char*> kTypes[] = {
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".woff2", "font/woff2"}};
  for (const auto& [extension, type] : kTypes) {
    if (path.ends_with(extension)) return type;
  }
  return "application/octet-stream";
}

Response serve(const Asset& asset) {
  // The bundler puts a hash of each of these files into its name.
  const bool never_changes = asset.path.starts_with("/assets/");
  return {200,
          {{"Content-Type", media_type(asset.path)},
           {"Cache-Control", never_changes ? "public, max-age=31536000, immutable" : "no-cache"},
           {"Content-Security-Policy", kContentSecurityPolicy},
           {"Referrer-Policy", "same-origin"},
           {"Vary", "Accept-Encoding"}},
          std::string(asset.bytes)};
}

}  // namespace

Pages::Pages(std::span<const Asset> assets) {
  for (const Asset& asset : assets) {
    const Response plain = serve(asset);
    Response packed = gzipped(plain);
    if (packed.body.size() >= plain.body.size()) packed = plain;  // A font is compressed already.
    files_[asset.path] = {plain, std::move(packed)};
  }
}

const Response* Pages::find(std::string_view path, bool gzip) const {
  const auto file = files_.find(path == "/" ? "/index.html" : path);
  if (file == files_.end()) return nullptr;
  return gzip ? &file->second.packed : &file->second.plain;
}

}  // namespace redgrid::server
