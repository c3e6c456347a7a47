#include "redgrid/api/dispatch.hpp"

#include <array>

#include <fmt/format.h>

#include "redgrid/api/answer.hpp"
#include "redgrid/api/openapi.hpp"
#include "redgrid/api/operations.hpp"

namespace redgrid::api {
namespace {

struct FailureKind {
  std::string_view code;
  int status;
};

/// In the order of `Failure`.
constexpr std::array<FailureKind, 11> kFailureKinds{{{"invalid-json", 400},
                                                     {"invalid-request", 400},
                                                     {"forbidden", 403},
                                                     {"not-found", 404},
                                                     {"method-not-allowed", 405},
                                                     {"too-large", 413},
                                                     {"too-many-requests", 429},
                                                     {"internal", 500},
                                                     {"busy", 503},
                                                     {"timeout", 504},
                                                     {"storage", 507}}};

}  // namespace

Reply failed(Failure failure, std::string_view message) {
  const FailureKind& kind = kFailureKinds[static_cast<std::size_t>(failure)];
  return {kind.status, to_text({{"error", {{"code", kind.code}, {"message", message}}}})};
}

Dispatcher::Dispatcher() : Dispatcher(all_operations()) {}
Dispatcher::Dispatcher(std::vector<Operation> operations) : operations_(std::move(operations)) {}
Dispatcher::~Dispatcher() = default;

const Operation* Dispatcher::find(std::string_view name) const {
  for (const Operation& operation : operations_) {
    if (operation.name == name) return &operation;
  }
  return nullptr;
}

Reply Dispatcher::call(std::string_view operation, std::string_view request,
                       const Stop& stop) const {
  const Operation* found = find(operation);
  if (found == nullptr) {
    return failed(Failure::NotFound, fmt::format("there is no operation '{}'", operation));
  }
  return answer(request, found->request,
                [&](const Json& fields) { return found->handle(fields, stop); });
}

std::string Dispatcher::describe() const { return to_text(openapi_document(operations_)); }

}  // namespace redgrid::api
