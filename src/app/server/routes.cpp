#include "app/server/routes.hpp"

#include <memory>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include "app/print/operation.hpp"
#include "app/server/guard.hpp"
#include "app/server/journal_endpoints.hpp"
#include "redgrid/api/operations.hpp"
#include "redgrid/board/notation.hpp"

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

Response wrong_method(const Request& request, std::vector<std::string> methods) {
  Response response =
      refusal(Failure::MethodNotAllowed,
              fmt::format("use {} for {}", list_in_words(methods, "or"), request.path));
  if (methods.front() == "GET") methods.emplace_back("HEAD");
  response.headers.emplace("Allow", fmt::format("{}", fmt::join(methods, ", ")));
  return response;
}

Answer only(const std::string& method, const Request& request, Answer answer) {
  if (request.method == method) return answer;
  return wrong_method(request, {method});
}

Response not_found(const Request& request) {
  return refusal(Failure::NotFound, "there is nothing at " + request.path);
}

std::vector<api::Operation> served_operations() {
  std::vector<api::Operation> operations = api::all_operations();
  operations.push_back(print::print_operation());
  return operations;
}

struct Api {
  api::Dispatcher engine{served_operations()};
  std::vector<Endpoint> endpoints;
};

Response describe(const Api& api) {
  api::Json document = api::Json::parse(api.engine.describe());
  for (const Endpoint& endpoint : api.endpoints) {
    document["paths"][endpoint.path][boost::to_lower_copy(endpoint.method)] =
        api::description_json(endpoint.description);
  }
  return to_response({200, api::to_text(document)});
}

Answer route_api(Request request, const std::shared_ptr<const Api>& api) {
  const std::string name = request.path.substr(kApiRoot.size());
  if (name == "health") return only("GET", request, to_response({200, R"({"status":"ok"})"}));
  if (name == "openapi.json") {
    return only("GET", request, [api](const Stop&) { return describe(*api); });
  }

  std::vector<std::string> methods;
  for (const Endpoint& endpoint : api->endpoints) {
    if (endpoint.path != '/' + name) continue;
    if (endpoint.method == request.method) {
      return [api, &endpoint, request = std::move(request)](const Stop& stop) {
        return endpoint.handle(request, stop);
      };
    }
    methods.push_back(endpoint.method);
  }
  if (!methods.empty()) return wrong_method(request, methods);

  if (!api->engine.has(name)) return not_found(request);
  Work work = [api, name, body = std::move(request.body)](const Stop& stop) {
    return to_response(api->engine.call(name, body, stop));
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

Router routes(std::span<const Asset> assets, std::vector<std::string> allowed_hosts,
              store::Journals& journals) {
  const auto api = std::make_shared<Api>();
  api->endpoints = journal_endpoints(journals);
  return [assets, names = std::move(allowed_hosts), api](Request request) -> Answer {
    if (const auto why = objection_to(request, names)) return refusal(Failure::Forbidden, *why);
    if (request.path.starts_with(kApiRoot)) return route_api(std::move(request), api);
    return route_asset(request, assets);
  };
}

}  // namespace redgrid::server
