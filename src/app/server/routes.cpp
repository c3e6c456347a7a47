#include "app/server/routes.hpp"

#include <memory>

#include <fmt/core.h>

#include "app/server/guard.hpp"

namespace redgrid::server {
namespace {

using api::Failure;

constexpr std::string_view kApiRoot = "/api/v1/";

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
           {"Referrer-Policy", "same-origin"}},
          std::string(asset.bytes)};
}

Answer only(const std::string& method, const Request& request, Answer answer) {
  if (request.method == method) return answer;
  Response response =
      refusal(Failure::MethodNotAllowed, fmt::format("use {} for {}", method, request.path));
  response.headers.emplace("Allow", method == "GET" ? "GET, HEAD" : method);
  return response;
}

Response not_found(const Request& request) {
  return refusal(Failure::NotFound, "there is nothing at " + request.path);
}

Answer route_api(Request request, const std::shared_ptr<const api::Dispatcher>& engine) {
  const std::string name = request.path.substr(kApiRoot.size());
  if (name == "health") return only("GET", request, to_response({200, R"({"status":"ok"})"}));
  if (name == "openapi.json") {
    return only("GET", request,
                [engine](const Stop&) { return to_response({200, engine->describe()}); });
  }
  if (!engine->has(name)) return not_found(request);
  Work work = [engine, name, body = std::move(request.body)](const Stop& stop) {
    return to_response(engine->call(name, body, stop));
  };
  return only("POST", request, std::move(work));
}

Answer route_asset(const Request& request, std::span<const Asset> assets) {
  const std::string path = request.path == "/" ? "/index.html" : request.path;
  for (const Asset& asset : assets) {
    if (asset.path == path) return only("GET", request, serve(asset));
  }
  return not_found(request);
}

}  // namespace

Router routes(std::span<const Asset> assets, std::vector<std::string> allowed_hosts) {
  return [assets, names = std::move(allowed_hosts),
          engine = std::make_shared<const api::Dispatcher>()](Request request) -> Answer {
    if (const auto why = objection_to(request, names)) return refusal(Failure::Forbidden, *why);
    if (request.path.starts_with(kApiRoot)) return route_api(std::move(request), engine);
    return route_asset(request, assets);
  };
}

}  // namespace redgrid::server
