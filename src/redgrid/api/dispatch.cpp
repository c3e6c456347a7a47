#include "redgrid/api/dispatch.hpp"

#include <array>

#include <fmt/format.h>

#include "redgrid/api/openapi.hpp"
#include "redgrid/api/operations.hpp"
#include "redgrid/board/error.hpp"

namespace redgrid::api {
namespace {

struct FailureKind {
  std::string_view code;
  int status;
};

/// In the order of `Failure`.
constexpr std::array<FailureKind, 9> kFailureKinds{{{"invalid-json", 400},
                                                    {"invalid-request", 400},
                                                    {"forbidden", 403},
                                                    {"not-found", 404},
                                                    {"method-not-allowed", 405},
                                                    {"too-large", 413},
                                                    {"internal", 500},
                                                    {"busy", 503},
                                                    {"timeout", 504}}};

constexpr std::size_t kMaxDepth = 64;
constexpr int kMaxFields = 256;

/// Copying a value recurses through its depth, and an ordered object takes time quadratic in its
/// fields to build, so both are bounded before the parser sees the text.
void check_limits(std::string_view text) {
  std::vector<int> field_counts;  // One for each bracket still open.
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (c == '\\') ++i;
    } else if (c == '{' || c == '[') {
      field_counts.push_back(0);
      if (field_counts.size() > kMaxDepth) {
        throw Error(fmt::format("the request is nested more than {} levels deep", kMaxDepth));
      }
    } else if (field_counts.empty()) {
      continue;
    } else if (c == '}' || c == ']') {
      field_counts.pop_back();
    } else if (c == ':' && ++field_counts.back() > kMaxFields) {
      throw Error(fmt::format("an object has more than {} fields", kMaxFields));
    }
  }
}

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
  try {
    check_limits(request);
    Json parsed = request.empty() ? Json::object() : Json::parse(request, nullptr, false);
    if (parsed.is_discarded()) return failed(Failure::InvalidJson, "the request is not valid JSON");
    const Json fields = conform(std::move(parsed), schema::object(found->request));
    return {200, to_text(found->handle(fields, stop))};
  } catch (const Error& error) {
    return failed(Failure::InvalidRequest, error.what());
  } catch (const OutOfTime& error) {
    return failed(Failure::Timeout, error.what());
  } catch (const std::exception& error) {
    return failed(Failure::Internal, error.what());
  }
}

std::string Dispatcher::describe() const { return to_text(openapi_document(operations_)); }

}  // namespace redgrid::api
