#include "app/server/journal_endpoints.hpp"

#include <fmt/core.h>

#include "redgrid/api/answer.hpp"

namespace redgrid::server {
namespace {

using namespace api::schema;
using api::Field;
using api::Json;
using store::Journals;

constexpr const char* kJsonLines = "application/jsonl";
constexpr std::string_view kCookie = "redgrid_player=";
constexpr int kCookieSeconds = 400 * 24 * 3600;  // The most that browsers allow.
constexpr std::size_t kPieceBytes = 1 << 20;
constexpr std::size_t kMostLines = 10'000;

std::string key_of(const Request& request) {
  const auto [first, last] = request.headers.equal_range("cookie");
  for (auto header = first; header != last; ++header) {
    for (std::string_view rest = header->second; !rest.empty();) {
      const std::string_view cookie = rest.substr(0, rest.find_first_of("; "));
      rest.remove_prefix(std::min(cookie.size() + 1, rest.size()));
      if (cookie.starts_with(kCookie) && store::is_key(cookie.substr(kCookie.size()))) {
        return std::string(cookie.substr(kCookie.size()));
      }
    }
  }
  return "";
}

void set_key(Response& response, const Request& request, const std::string& key) {
  const auto origin = request.headers.find("origin");
  const bool secure = origin != request.headers.end() && origin->second.starts_with("https:");
  response.headers.emplace(
      "Set-Cookie", fmt::format("{}{}; Path=/; Max-Age={}; HttpOnly; SameSite=Strict{}", kCookie,
                                key, kCookieSeconds, secure ? "; Secure" : ""));
}

/// A request, and whose it is.
struct Visit {
  Journals& journals;
  const Request& request;
  std::string key;
};

Response respond(const Json& json) { return to_response({200, api::to_text(json)}); }

Json edition_json(const store::Edition& edition) {
  return {{"journal", edition.journal}, {"deletions", edition.deletions}};
}

std::vector<Field> edition_and(std::vector<Field> fields) {
  fields.insert(fields.begin(),
                {required("journal", text(), "Names this player's journal on this server"),
                 required("deletions", integer(), "How often it has been deleted")});
  return fields;
}

Response export_journal(const Visit& visit) {
  return {200,
          {{"Content-Type", kJsonLines}, {"Cache-Control", "no-store"}},
          visit.journals.text(visit.key)};
}

Response add_games(const Visit& visit) {
  const std::vector<coach::JournalLine> lines = coach::read_journal(visit.request.body);
  if (lines.size() > kMostLines) {
    return refusal(api::Failure::TooLarge, fmt::format("send at most {} lines", kMostLines));
  }
  std::vector<coach::Game> games;
  for (const coach::JournalLine& line : lines) {
    if (line.game) games.push_back(*line.game);
  }
  const store::Receipts receipts = visit.journals.add(visit.key, games);

  Json json = edition_json(receipts.edition);
  Json& answers = json["games"] = Json::array();
  auto receipt = receipts.games.begin();
  for (const coach::JournalLine& line : lines) {
    if (!line.game) {
      answers.push_back({{"line", line.number}, {"outcome", "damaged"}, {"problem", line.problem}});
      continue;
    }
    answers.push_back({{"line", line.number},
                       {"outcome", store::kOutcomeNames[receipt->outcome]},
                       {"id", line.game->id},
                       {"moves", receipt->moves}});
    ++receipt;
  }
  return respond(json);
}

std::vector<Field> receipt_fields() {
  std::vector<std::string> outcomes(store::kOutcomeNames.all.begin(),
                                    store::kOutcomeNames.all.end());
  outcomes.emplace_back("damaged");
  const api::Schema receipt =
      object({required("line", integer(), "Counted from 1"),
              required("outcome", choice(outcomes), "Unless it is stored, nothing has changed"),
              optional("id", text(), "The game's"),
              optional("moves", integer(), "How many the stored game has"),
              optional("problem", text(), "What is wrong with a damaged line")});
  return edition_and({required("games", list(receipt), "One for each line that is not blank")});
}

Response delete_journal(const Visit& visit) {
  return respond(edition_json(visit.journals.erase(visit.key)));
}

std::vector<Field> changes_request() {
  return {defaulted("since", integer(0, INT64_MAX), 0, "The revision of the last answer")};
}

Response list_changes(const Visit& visit) {
  return to_response(api::answer(visit.request.body, changes_request(), [&](const Json& request) {
    const store::Changes changes =
        visit.journals.changes(visit.key, request.at("since").get<std::int64_t>(), kPieceBytes);
    Json json = edition_json(changes.edition);
    json.update({{"revision", changes.revision}, {"more", changes.more}, {"lines", changes.lines}});
    return json;
  }));
}

std::vector<Field> link_fields() { return {required("token", text(), "The link's secret")}; }

Response make_link(const Visit& visit) {
  return to_response(api::answer(visit.request.body, {}, [&](const Json&) -> Json {
    return {{"token", visit.journals.new_link(visit.key)}};
  }));
}

Response follow_link(const Visit& visit) {
  std::optional<std::string> key;
  Response response =
      to_response(api::answer(visit.request.body, link_fields(), [&](const Json& request) {
        key = visit.journals.key_behind(request.at("token").get<std::string>());
        return Json::object();
      }));
  if (response.status != 200) return response;
  if (!key) {
    return refusal(api::Failure::NotFound,
                   "this private link is incomplete, or a newer one has taken its place");
  }
  set_key(response, visit.request, *key);
  return response;
}

}  // namespace

std::vector<Endpoint> journal_endpoints(Journals& journals) {
  const auto as_player = [&journals](Response (*handle)(const Visit&)) {
    return [&journals, handle](const Request& request, const Stop&) {
      const std::string known = key_of(request);
      const Visit visit{journals, request, known.empty() ? store::fresh_key() : known};
      Response response = handle(visit);
      // A link from another site arrives as a GET without the cookie, and must not replace it.
      if (request.method != "GET" && !response.headers.contains("Set-Cookie")) {
        set_key(response, request, visit.key);
      }
      return response;
    };
  };
  using api::json_body;
  using api::raw_body;
  return {{"GET",
           "/journal",
           {"journal-export", "All of the player's games", std::nullopt, raw_body(kJsonLines)},
           as_player(export_journal)},
          {"POST",
           "/journal",
           {"journal-add", "Store games, or more moves of them; doing so twice changes nothing",
            raw_body(kJsonLines), json_body(receipt_fields())},
           as_player(add_games)},
          {"DELETE",
           "/journal",
           {"journal-delete", "Delete all of the player's games", std::nullopt,
            json_body(edition_and({}))},
           as_player(delete_journal)},
          {"POST",
           "/journal/changes",
           {"journal-changes", "The games that have changed, a piece at a time",
            json_body(changes_request()),
            json_body(edition_and({required("revision", integer(), "Ask from here next time"),
                                   required("more", boolean(), "Whether there is another piece"),
                                   required("lines", list(text()), "Whole games")}))},
           as_player(list_changes)},
          {"POST",
           "/journal/link",
           {"journal-link", "Make a private link for another device, and revoke the last one",
            json_body({}), json_body(link_fields())},
           as_player(make_link)},
          {"POST",
           "/journal/join",
           {"journal-join", "Become the player who made a private link", json_body(link_fields()),
            json_body({})},
           as_player(follow_link)}};
}

}  // namespace redgrid::server
