#include "app/classes/marking.hpp"

#include <array>

#include <fmt/format.h>

#include "redgrid/api/drill.hpp"
#include "redgrid/api/exercise.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/coach/replay.hpp"
#include "redgrid/exercise/answer.hpp"

namespace redgrid::classes {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mark, is_over, score, hints, wrong, ms, stalled_ms,
                                   wrong_in_a_row, broke_lock, was_unaided, rulings, mistakes)

namespace {

using api::Json;
using coach::Conduct;
using coach::Game;
using coach::Move;
using coach::MoveKind;

// A kind of mistake is a word, and may go on after a colon with what it was about.

/// `missed` is the technique that would have led on, if there is one.
void count_event(Conduct event, const Technique* missed, Mark& mark) {
  if (event == Conduct::Clash || event == Conduct::CrossedOut || event == Conduct::WrongDigit) {
    ++mark.mistakes[std::string(coach::kConductNames[event])];
  }
  if (!is_impasse(event) || event == Conduct::Stalled) return;
  mark.was_unaided = false;
  if (missed != nullptr) ++mark.mistakes[fmt::format("missed:{}", missed->id)];
}

void count_mistakes(const coach::Evidence& evidence, Mark& mark) {
  for (const coach::Moment& moment : evidence.moments) {
    const Technique* missed =
        moment.ways.empty()
            ? nullptr
            : &coach::technique_at(moment.hinted.value_or(moment.ways.front().highest()));
    count_event(moment.event, missed, mark);
  }
  for (const coach::VariantMoment& moment : evidence.variant_moments) {
    count_event(moment.event, moment.techniques.empty() ? nullptr : moment.techniques.back(), mark);
  }
}

/// Those that do some of the solving. The others only shade cells or tell the time.
bool is_assist(const Move& move) {
  const auto solves = [](const std::string& name) {
    return is_one_of(name, "clashes tidy candidates wrong");
  };
  return move.kind == MoveKind::Check || (move.kind == MoveKind::Guide && move.on) ||
         (move.kind == MoveKind::Assists && move.assists && any_of(*move.assists, solves));
}

bool is_hint(const Move& move) {
  return (move.kind == MoveKind::Hint && move.stage <= 1) || move.kind == MoveKind::Reveal ||
         move.kind == MoveKind::Explain || move.kind == MoveKind::Rewind;
}

/// Follows which of the right digits are the student's own.
class PuzzleMarker {
 public:
  explicit PuzzleMarker(const ProperPuzzle& puzzle)
      : puzzle_(puzzle), replay_(puzzle), is_given_(puzzle.givens().shape().cell_count()) {
    note_given();
    blanks_ = static_cast<int>(std::count(is_given_.begin(), is_given_.end(), false));
  }

  Mark mark(const Game& game, const std::vector<std::string>& locked) {
    bool is_assisted = false;
    for (const Move& move : game.moves) {
      if (replay_.outcome() != coach::Outcome::Playing) break;
      is_assisted = is_assisted || is_assist(move);
      play(move);
    }
    mark_.is_over = replay_.outcome() != coach::Outcome::Playing;
    mark_.was_unaided = replay_.outcome() == coach::Outcome::Won && !replay_.was_helped();
    mark_.broke_lock = (contains(locked, "hints") && replay_.was_helped()) ||
                       (contains(locked, "assists") && is_assisted);
    mark_.score = mark_.broke_lock ? 0 : blanks_ == 0 ? 1 : 1.0 * own_ / blanks_;
    mark_.ms = replay_.ms(game);
    mark_.stalled_ms = mark_.ms - got_further_at_;
    return mark_;
  }

 private:
  bool is_right(Cell cell) const { return replay_.grid()[cell] == puzzle_.solution()[cell]; }

  /// Every digit that has just become right was given to the student.
  void note_given(const Grid* before = nullptr) {
    for (Cell cell = 0; cell < std::ssize(is_given_); ++cell) {
      const bool was_right = before != nullptr && (*before)[cell] == puzzle_.solution()[cell];
      if (is_right(cell) && !was_right) is_given_[cell] = true;
    }
  }

  void play(const Move& move) {
    const Grid before = replay_.grid();
    replay_.play(move);
    mark_.hints += is_hint(move) ? 1 : 0;
    has_seen_all_ = has_seen_all_ || move.kind == MoveKind::Explain;
    if (before == replay_.grid()) return;
    if (!move.is_own || has_seen_all_ || move.kind == MoveKind::Reveal ||
        move.kind == MoveKind::GiveUp) {
      note_given(&before);
    }
    if (move.kind == MoveKind::Place && !is_right(*move.cell)) {
      ++mark_.wrong;
      ++mark_.wrong_in_a_row;
    }
    int right = own_ = 0;
    for (Cell cell = 0; cell < std::ssize(is_given_); ++cell) {
      right += is_right(cell) ? 1 : 0;
      own_ += is_right(cell) && !is_given_[cell] ? 1 : 0;
    }
    if (right <= std::exchange(most_right_, std::max(right, most_right_))) return;
    got_further_at_ = move.ms;
    mark_.wrong_in_a_row = 0;
  }

  const ProperPuzzle& puzzle_;
  coach::Replay replay_;
  std::vector<bool> is_given_;
  Mark mark_;
  int blanks_ = 0;
  int own_ = 0;
  int most_right_ = puzzle_.givens().filled_count();
  std::int64_t got_further_at_ = 0;
  bool has_seen_all_ = false;
};

Mark mark_puzzle(const Game& game, const Json& head, const Stop& stop) {
  const std::optional<coach::Evidence> evidence = evidence_in(as_marked(game, {}), stop);
  if (!evidence) throw api::OutOfTime();  // What was dealt is proper.
  Mark mark =
      PuzzleMarker(evidence->puzzle).mark(game, head.value("locked", std::vector<std::string>()));
  count_mistakes(*evidence, mark);
  return mark;
}

std::vector<Move> answers_in(const Game& game, std::size_t most) {
  std::vector<Move> answers;
  for (const Move& move : game.moves) {
    if (move.kind == MoveKind::Drill && answers.size() < most) answers.push_back(move);
  }
  return answers;
}

/// What is no answer to the question is a wrong one.
bool is_right_answer(const Move& move, const Json& question, const Stop& stop) {
  const coach::Drill drill = api::drill_asked(question, stop);
  try {
    const Json answer =
        api::conform(Json::parse(move.json).value("answer", Json()), api::answer_schema());
    const Words words{.shape = drill.position.shape()};
    return api::judge_answer(answer, drill, words, stop).ruling == coach::Ruling::Right;
  } catch (const Error&) {
    return false;
  }
}

Mark mark_round(const Game& game, const Json& questions, const Mark& earlier, const Stop& stop) {
  Mark mark{.rulings = earlier.rulings};
  for (std::size_t number = 0; const Move& move : answers_in(game, questions.size())) {
    const Json& question = questions[number];
    if (number == mark.rulings.size())
      mark.rulings.push_back(is_right_answer(move, question, stop));
    mark.ms = move.ms;
    if (mark.rulings[number++]) {
      mark.wrong_in_a_row = 0;
      continue;
    }
    ++mark.wrong;
    ++mark.wrong_in_a_row;
    ++mark.mistakes[fmt::format("{}:{}", question.value("layer", ""),
                                question.value("technique", ""))];
  }
  mark.is_over = mark.rulings.size() == questions.size();
  mark.score = 1.0 * (std::ssize(mark.rulings) - mark.wrong) / std::ssize(questions);
  return mark;
}

Mark mark_search(const Game& game, const Json& search, const Stop& stop) {
  const api::ExerciseMark marked = api::mark_exercise(game.puzzle, search, game.moves, stop);
  Mark mark{.is_over = marked.finished,
            .score = 1.0 * marked.right / std::max<std::size_t>(marked.questions, 1),
            .wrong = static_cast<int>(marked.mistakes.size()),
            .ms = game.ms};
  for (const api::ExerciseMistake& mistake : marked.mistakes)
    ++mark.mistakes["search:" + mistake.kind];
  for (const auto& [move, is_right] : marked.rulings) {
    mark.wrong_in_a_row = is_right ? 0 : mark.wrong_in_a_row + 1;
  }
  return mark;
}

}  // namespace

Mark mark_of(const Game& whole, const Mark& earlier, const Stop& stop) {
  Game game = whole;
  game.moves.resize(std::min(game.moves.size(), kMostMoves));
  const Json head = Json::parse(game.head);
  Mark mark = head.contains("search")   ? mark_search(game, head.at("search"), stop)
              : head.contains("drills") ? mark_round(game, head.at("drills"), earlier, stop)
                                        : mark_puzzle(game, head, stop);
  if (stop.requested()) throw api::OutOfTime();
  mark.is_over = mark.is_over || game.moves.size() == kMostMoves;
  return mark;
}

Game as_marked(Game game, const Mark& mark) {
  game.moves.resize(std::min(game.moves.size(), kMostMoves));
  const Json questions = Json::parse(game.head).value("drills", Json());
  if (questions.is_null()) {
    std::erase_if(game.moves, [](const Move& move) { return move.kind == MoveKind::Drill; });
    return game;
  }
  game.moves = answers_in(game, mark.rulings.size());
  for (std::size_t number = 0; Move & move : game.moves) {
    move.technique = questions[number].at("technique");
    move.stage =
        1 + static_cast<int>(*api::read_choice(questions[number], "layer", coach::kLayerNames));
    move.right = mark.rulings[number++];
    Json json = Json::parse(move.json);
    json.update({{"technique", move.technique}, {"stage", move.stage}, {"right", move.right}});
    move.json = api::to_text(json);
  }
  return game;
}

Message label_of_mistake(const std::string& kind) {
  constexpr std::pair<std::string_view, std::string_view> kLabels[]{
      {"clash", msgid("Wrote a digit that clashes")},
      {"wrong-digit", msgid("Guessed a wrong digit")},
      {"crossed-out", msgid("Crossed out the right digit")},
      {"missed", msgid("Did not find {technique}")},
      {"detect", msgid("Could not tell whether {technique} was there")},
      {"localise", msgid("Could not say where {technique} was")},
      {"apply", msgid("Could not say what follows from {technique}")}};
  const std::vector<std::string_view> parts = split(kind, ':');
  for (const auto& [word, label] : kLabels) {
    if (word != parts.front()) continue;
    return parts.size() == 1 ? msg(label) : msg(label, msg(technique(parts.back()).name));
  }
  return exercise::label_of(*exercise::kMistakeNames.find(parts.back()));
}

std::string write_mark(const Mark& mark) { return nlohmann::json(mark).dump(); }

Mark read_mark(const std::string& text) {
  return text.empty() ? Mark() : nlohmann::json::parse(text).get<Mark>();
}

}  // namespace redgrid::classes
