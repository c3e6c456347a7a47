#pragma once

// What passes between the transport and the routes, so that neither knows the other.

#include <functional>
#include <map>
#include <string>
#include <variant>

#include "redgrid/api/dispatch.hpp"
#include "redgrid/batch/stop.hpp"

namespace redgrid::server {

using Headers = std::multimap<std::string, std::string, std::less<>>;

struct Request {
  std::string method;  ///< HEAD arrives as GET.
  std::string path;    ///< Without the query.
  Headers headers;     ///< Their names are in lower case.
  std::string body;
};

struct Response {
  int status = 200;
  Headers headers;
  std::string body;
};

inline Response to_response(api::Reply reply) {
  return {reply.status,
          {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}},
          std::move(reply.body)};
}

inline Response refusal(api::Failure failure, std::string_view message) {
  return to_response(api::failed(failure, message));
}

/// An answer that takes time. It runs on the pool, and must heed its stop.
using Work = std::function<Response(const Stop&)>;

using Answer = std::variant<Response, Work>;

/// Runs on the I/O thread, so it must not block: whatever might, it returns as work.
using Router = std::function<Answer(Request)>;

}  // namespace redgrid::server
