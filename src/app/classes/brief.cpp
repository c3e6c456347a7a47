#include "app/classes/brief.hpp"

#include <array>

#include <fmt/format.h>

#include "app/print/manuscript.hpp"
#include "redgrid/api/exercise.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/formats/reader.hpp"
#include "redgrid/formats/writer.hpp"
#include "redgrid/generate/recipe.hpp"

namespace redgrid::classes {
namespace {

using api::Json;

/// The coach reads no larger board.
constexpr int kLargestSize = 16;

/// By kind.
constexpr std::array kOwnFields{"same search", "same locked puzzles size level rules technique",
                                "same technique", "locked technique policies"};

void refuse_strays(const Json& request, Kind kind) {
  for (const char* field :
       {"same", "locked", "puzzles", "size", "level", "rules", "technique", "policies", "search"}) {
    if (request.contains(field) && !is_one_of(field, kOwnFields.at(static_cast<int>(kind)))) {
      throw Error(fmt::format("'{}' is not for the kind {}", field, kKindNames[kind]));
    }
  }
}

std::string own_puzzles(const std::string& text, Language language, const Stop& stop) {
  std::vector<print::Submission> submissions = print::read_submissions(text, kMostTasks);
  if (submissions.empty()) throw Error(msg("the input holds no puzzle"));
  std::string lines;
  for (print::Submission& submission : submissions) {
    const std::optional<formats::Entry>& entry = submission.record.entry;
    if (entry && entry->givens.shape().size() > kLargestSize) {
      throw Error(msg("{where}: a class can play boards up to 16x16", submission.where));
    }
    // One at a time, since a teacher may well mean to set a puzzle again in disguise.
    const print::Manuscript checked =
        print::check_puzzles({std::move(submission)}, {.language = language}, stop);
    if (stop.requested()) throw api::OutOfTime();
    if (checked.puzzles.empty()) throw Error(checked.faults.front());
    const formats::Entry& own = checked.puzzles.front().entry;
    formats::Notes notes = own.notes.value_or(formats::Notes());
    notes.solution.reset();
    lines += formats::entry_line({.givens = own.givens, .notes = std::move(notes)}) + '\n';
  }
  return lines;
}

void settle_puzzles(Json& brief, Language language, const Stop& stop) {
  const bool is_made = brief.contains("level") || brief.contains("size") || brief.contains("rules");
  if (int{is_made} + int{brief.contains("puzzles")} + int{brief.contains("technique")} > 1) {
    throw Error("give only one of 'puzzles', 'technique', and 'level' with 'size' and 'rules'");
  }
  if (!brief.contains("puzzles")) return;
  const std::string lines = own_puzzles(brief.at("puzzles"), language, stop);
  const std::size_t count = words(lines, Chars("\n")).size();
  if (brief.value("count", count) != count) {
    throw Error("'count' is not the number of 'puzzles'; leave it out");
  }
  brief.update({{"puzzles", lines}, {"count", count}});
}

void check_study(const Brief& brief) {
  std::vector<coach::Policy> arms = brief.policies;
  sort_unique(arms);
  if (arms.size() < brief.policies.size()) throw Error("'policies' names a policy twice");
  if (!arms.empty() && brief.technique->family == Family::Singles) {
    throw Error(msg("a study needs some technique beyond singles"));
  }
}

void check_technique(const Brief& brief) {
  const Technique& asked = *brief.technique;
  if (asked.family == Family::Killer && brief.kind != Kind::Coach) return;
  const coach::Rung rung = coach::rung_of(asked.id);  // It refuses those of other variants.
  if (!coach::pattern_rungs().contains(rung) || !asked.can_be_needed_on(Shape())) {
    throw Error(msg("{technique} cannot be set on a 9x9 board", msg(asked.name)));
  }
}

}  // namespace

std::optional<coach::Policy> Brief::policy_for(std::int64_t number) const {
  if (policies.empty()) return std::nullopt;
  std::vector<coach::Policy> arms = policies;
  Random(~seed, number / arms.size()).shuffle(arms);
  return arms[number % arms.size()];
}

std::string Brief::policy_name_for(std::int64_t number) const {
  const std::optional<coach::Policy> policy = policy_for(number);
  return policy ? std::string(coach::kPolicyNames[*policy]) : "";
}

std::vector<api::Field> brief_fields() {
  using namespace api::schema;
  std::vector<std::string> policies(coach::kPolicyNames.all.begin(), coach::kPolicyNames.all.end());
  std::erase(policies, coach::kPolicyNames[coach::Policy::Oracle]);
  return {
      required("kind", choice(kKindNames), "With coach, each task is the coach's choice"),
      optional("count", integer(1, kMostTasks), "Of exercises, puzzles or rounds of drills: 1"),
      optional("same", boolean(), "Everyone gets the same tasks. By default each has their own"),
      optional("locked", list(choice({"hints", "assists"})),
               "What students may not use in a puzzle"),
      optional("puzzles", text(),
               "The teacher's own, in any format. Unless `same`, each student gets a disguise of a "
               "classic one"),
      optional("size", integer(4, kLargestSize), "Of the puzzles to make: 9"),
      optional("level", choice(kLevelNames), "Of the puzzles to make"),
      optional("rules", choice(redgrid::kKindNames), "The kind of variant to make"),
      optional("technique", text(),
               "Of the puzzles or the drills: a classic one, or a Killer's. For coach, the hardest "
               "classic one that may be set"),
      optional("policies", list(choice(policies), 2, policies.size()),
               "For coach: split the class at random between these, up to x-wing by default"),
      optional("search", object(api::exercise_recipe_fields()), "Of the exercises"),
      api::seed_field()};
}

std::string settle_brief(const Json& request, Language language, const Stop& stop) {
  Json json = Json::object();
  for (const api::Field& field : brief_fields()) {
    if (request.contains(field.name)) json[field.name] = request.at(field.name);
  }
  const Kind kind = *api::read_choice(json, "kind", kKindNames);
  refuse_strays(json, kind);
  if (kind == Kind::Puzzles) settle_puzzles(json, language, stop);
  if (kind == Kind::Drills && !json.contains("technique")) throw Error("'technique' is missing");
  if (kind == Kind::Search) {
    json["search"] = api::conform(json.value("search", Json::object()),
                                  api::schema::object(api::exercise_recipe_fields()));
  }
  if (json.contains("policies")) json.emplace("technique", "x-wing");
  json.emplace("count", 1);
  json["seed"] = api::read_seed(json);

  std::string stored = api::to_text(json);
  const Brief brief = read_brief(stored);
  if (brief.technique != nullptr) check_technique(brief);
  check_study(brief);
  validate({.shape = brief.shape, .level = brief.level, .kinds = brief.rules});
  return stored;
}

Grid givens_in(std::string_view line) {
  return line.starts_with('{') ? formats::read_one(line).givens : from_line(line);
}

Brief read_brief(const std::string& stored) {
  const Json json = Json::parse(stored);
  Brief brief{.kind = *api::read_choice(json, "kind", kKindNames),
              .count = json.at("count"),
              .seed = json.at("seed"),
              .is_same = json.value("same", false),
              .locked = json.value("locked", std::vector<std::string>()),
              .shape = Shape::of(json.value("size", 9)),
              .level = api::read_choice(json, "level", kLevelNames),
              .rules = json.contains("rules") ? Kinds::named(json.value("rules", "")) : Kinds(),
              .search = json.value("search", Json())};
  const std::string lines = json.value("puzzles", "");
  for (const std::string_view line : words(lines, Chars("\n"))) brief.own.emplace_back(line);
  if (json.contains("technique")) brief.technique = &technique(json.value("technique", ""));
  for (const Json& name : json.value("policies", Json::array())) {
    brief.policies.push_back(*coach::kPolicyNames.find(name.get<std::string>()));
  }
  return brief;
}

}  // namespace redgrid::classes
