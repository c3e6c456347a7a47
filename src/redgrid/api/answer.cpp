#include "redgrid/api/answer.hpp"

#include <new>

#include <fmt/format.h>

#include "redgrid/api/operation.hpp"
#include "redgrid/board/error.hpp"

namespace redgrid::api {
namespace {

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

Reply answer(std::string_view request, const std::vector<Field>& fields,
             const std::function<Json(const Json&)>& handle) {
  try {
    check_limits(request);
    Json parsed = request.empty() ? Json::object() : Json::parse(request, nullptr, false);
    if (parsed.is_discarded()) return failed(Failure::InvalidJson, "the request is not valid JSON");
    return {200, to_text(handle(conform(std::move(parsed), schema::object(fields))))};
  } catch (const Error& error) {
    return failed(Failure::InvalidRequest, error.what());
  } catch (const OutOfTime& error) {
    return failed(Failure::Timeout, error.what());
  } catch (const std::bad_alloc&) {
    return failed(Failure::Busy, "there is not enough memory just now; try again soon");
  } catch (const std::exception& error) {
    return failed(Failure::Internal, error.what());
  }
}

}  // namespace redgrid::api
