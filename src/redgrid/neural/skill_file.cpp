#include "redgrid/neural/skill_file.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "redgrid/base/error.hpp"

namespace redgrid::neural {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kFormat = "redgrid-skills";
constexpr int kVersion = 1;

const Json& field(const Json& object, const char* name, bool (Json::*has_type)() const noexcept) {
  if (!object.contains(name)) throw Error(fmt::format("\"{}\" is missing", name));
  if (!(object[name].*has_type)()) {
    throw Error(fmt::format("\"{}\" cannot be {:.40}", name, object[name].dump(-1, ' ', true)));
  }
  return object[name];
}

int count_in(const Json& object, const char* name) {
  const Json& count = field(object, name, &Json::is_number_unsigned);
  if (count.get<std::uint64_t>() > std::numeric_limits<int>::max()) {
    throw Error(fmt::format("\"{}\" is too large", name));
  }
  return count.get<int>();
}

template <class Enum, std::size_t kCount>
Enum choice_in(const Json& object, const char* name, const Names<Enum, kCount>& names) {
  const auto text = field(object, name, &Json::is_string).get<std::string>();
  if (const auto value = names.find(text)) return *value;
  throw Error(fmt::format("there is no {} called '{:.40}'", name, text));
}

LearnedSkill read_skill(const Json& entry) {
  const Skill skill = choice_in(entry, "skill", kSkillNames);
  Design design{choice_in(entry, "model", kModelNames), choice_in(entry, "task", kTaskNames),
                pattern_size(skill)};
  if (design.model == Model::Paper) design.hidden_units = count_in(entry, "hidden_units");
  std::vector<float> weights;
  for (const Json& weight : field(entry, "weights", &Json::is_array)) {
    if (!weight.is_number()) throw Error("a weight is not a number");
    weights.push_back(weight.get<float>());
  }
  return {skill, count_in(entry, "epochs"), Network(design, std::move(weights))};
}

SkillSet read_skills(const Json& file) {
  SkillSet skills;
  for (const Json& entry : field(file, "skills", &Json::is_array)) {
    LearnedSkill learned = read_skill(entry);
    if (skills.find(learned.skill) != nullptr) {
      throw Error(fmt::format("it has {} twice", kSkillNames[learned.skill]));
    }
    skills.put(std::move(learned));
  }
  if (skills.all().empty()) throw Error("it has no skills");
  return skills;
}

/// Nearly all of a skill file is numbers. With so little else, no text can be slow to parse, take
/// many times its size in memory, or be nested deep enough to exhaust the stack.
bool is_mostly_numbers(std::string_view text) {
  constexpr int kMostOpenings = 1000;
  const auto is_opening = [](char c) { return c == '[' || c == '{' || c == '"'; };
  return std::count_if(text.begin(), text.end(), is_opening) <= kMostOpenings;
}

/// Broken JSON is an error only if it opens like a skill file.
Json parse(std::string_view text) {
  const bool is_ours = text.substr(0, 100).find(kFormat) != std::string_view::npos;
  if (!is_mostly_numbers(text)) {
    if (is_ours) throw Error("the skill file is damaged: it holds far more than networks");
    return {};
  }
  try {
    return Json::parse(text, nullptr, is_ours);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) throw Error("the skill file is truncated");
    throw Error(fmt::format("the skill file is damaged: its JSON breaks at byte {}", error.byte));
  } catch (const Json::out_of_range&) {
    throw Error("the skill file is damaged: a number is too large");
  }
}

}  // namespace

std::string write_skill_file(const SkillSet& skills) {
  Json entries = Json::array();
  for (const auto& [skill, epochs, network] : skills.all()) {
    const Design& design = network.design();
    Json entry{{"skill", kSkillNames[skill]},
               {"model", kModelNames[design.model]},
               {"task", kTaskNames[design.task]},
               {"epochs", epochs}};
    if (design.model == Model::Paper) entry["hidden_units"] = design.hidden_units;
    entry["weights"] = network.weights();
    entries.push_back(std::move(entry));
  }
  return Json{{"format", kFormat}, {"version", kVersion}, {"skills", entries}}.dump() + '\n';
}

SkillSet read_skill_file(std::string_view text) {
  if (text.size() > kLargestSkillFile) {
    throw Error(
        fmt::format("not a Redgrid skill file: it is over {} MiB", kLargestSkillFile >> 20));
  }
  const Json file = parse(text);
  if (!file.contains("format") || file["format"] != kFormat) {
    throw Error("not a Redgrid skill file");
  }
  if (const int version = count_in(file, "version"); version != kVersion) {
    throw Error(fmt::format("the skill file has version {}, and this Redgrid reads version {}",
                            version, kVersion));
  }
  try {
    return read_skills(file);
  } catch (const Error& error) {
    throw Error(fmt::format("the skill file is damaged: {}", error.what()));
  }
}

}  // namespace redgrid::neural
