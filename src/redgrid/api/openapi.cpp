#include "redgrid/api/openapi.hpp"

namespace redgrid::api {
namespace {

Json body(const std::string& description, const Schema& schema) {
  Json body = Json::object({{"description", description}});
  body["content"]["application/json"]["schema"] = schema.json;
  return body;
}

Json endpoint(const std::string& id, const std::string& summary, const Schema& response) {
  Json endpoint = Json::object({{"operationId", id}, {"summary", summary}});
  endpoint["responses"]["200"] = body("The result", response);
  endpoint["responses"]["default"]["$ref"] = "#/components/responses/Error";
  return endpoint;
}

Schema error_schema() {
  using namespace schema;
  const Schema error = object({required("code", text(), "The kind of failure, for programs"),
                               required("message", text(), "What went wrong, for people")});
  return object({required("error", error, "Why the request failed")});
}

}  // namespace

Json openapi_document(const std::vector<Operation>& operations) {
  using namespace schema;
  Json paths = Json::object();
  for (const Operation& operation : operations) {
    Json post = endpoint(operation.name, operation.summary, object(operation.response));
    post["requestBody"] = body("The arguments", object(operation.request));
    paths["/" + operation.name]["post"] = std::move(post);
  }
  paths["/health"]["get"] = endpoint("health", "Whether the server is up",
                                     object({required("status", choice({"ok"}), "Always ok")}));
  paths["/openapi.json"]["get"] = endpoint("openapi", "This document", any_object());

  Json document = Json::object({{"openapi", "3.1.0"}});
  document["info"] = {{"title", "Redgrid"}, {"version", "1"}};
  document["servers"][0]["url"] = "/api/v1";
  document["paths"] = std::move(paths);
  document["components"]["responses"]["Error"] = body("A refusal or a failure", error_schema());
  return document;
}

}  // namespace redgrid::api
