// What web/src/site/worker.ts calls in place of the server.

#include "redgrid/api/dispatch.hpp"
#include "redgrid/formats/opensudoku.hpp"

namespace redgrid {
namespace {

/// Longer than the server allows, since a phone is slower and nobody else is waiting.
constexpr Stop::Seconds kTimeAllowed(30);

api::Reply& last_reply() {
  static api::Reply reply;
  return reply;
}

}  // namespace

/// In place of the reader that needs pugixml.
formats::RecordSource formats::read_opensudoku(std::string /*text*/, std::uint64_t /*first_line*/) {
  throw Error("XML files are read by the redgrid program, but not by this site");
}

/// Returns the status, as in HTTP.
extern "C" int call(const char* operation, const char* request) {
  static const api::Dispatcher dispatcher;
  last_reply() = dispatcher.call(operation, request, Stop().within(kTimeAllowed));
  return last_reply().status;
}

/// The JSON of the last call, valid until the next.
extern "C" const char* reply() { return last_reply().body.c_str(); }

}  // namespace redgrid
