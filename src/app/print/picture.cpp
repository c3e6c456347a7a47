#include "app/print/picture.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/print/instructions.hpp"
#include "app/print/retouch.hpp"
#include "app/print/small_answer.hpp"
#include "app/print/symbols.hpp"
#include "app/print/worked_step.hpp"
#include "redgrid/api/advice.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/board/rules/words.hpp"

namespace redgrid::print {
namespace {

using namespace draw;

constexpr double kPicturePadding = 6;

/// A board with words above and below it.
class Frame {
 public:
  Frame(const Puzzle& puzzle, const Subject& subject, const Design& design, Typesetter& typesetter)
      : puzzle_(puzzle), subject_(subject), design_(design), typesetter_(typesetter) {}

  BoardStyle style() const {
    const double cell = design_.large_print ? 54 : 36;
    return style_of(puzzle_, subject_.width.value_or(cell * puzzle_.entry.givens.shape().size()));
  }

  void add_board(Scene board) {
    if (subject_.width) board = scaled(board, *subject_.width / board.width);
    content_ = {board.width, 0, board.description};
    add_text(design_.title, 1.4, true);
    add(board);
    if (subject_.caption.empty()) return;
    content_.height += 0.3 * size_;
    add_text(subject_.caption, 1, false);
  }

  void add_further_rules() {
    const Shape& shape = puzzle_.entry.givens.shape();
    if (!shape.is_variant()) return;
    content_.height += 0.4 * size_;
    add_text(kind_name(shape).in(design_.language), 1, true);
    add_text(further_rules(puzzle_).in(design_.language), 1, false);
  }

  void add_reasons(const Message& heading, const WorkedStep& worked) {
    content_.height += size_;
    add_text(heading.in(design_.language), 1.1, true);
    add_text(worked.reasons.in(design_.language), 1, false);
    add(draw_legend(worked.legend, content_.width, 0.9 * size_, design_.language, typesetter_));
  }

  void add_yesterday() {
    if (!subject_.has_yesterday) return;
    const double side = std::min(content_.width, std::max(content_.width / 2, 9 * size_));
    const std::size_t marks = content_.marks.size();
    content_.height += 0.6 * size_;
    add_text(msg("Yesterday's answer").in(design_.language), 0.9, true);
    if (const Puzzle* before = subject_.yesterday) {
      add(with_shapes(
          draw_small_answer(before->entry.givens, *before->solution, style_of(*before, side)),
          Solid::Bold));
    } else {
      content_.marks.resize(marks);
      content_.height += side;
    }
  }

  /// On white, so that it can be read on a dark web page too.
  Scene finished() const {
    const double padding = subject_.width ? 0 : kPicturePadding;
    Scene scene{content_.width + 2 * padding, content_.height + 2 * padding, content_.description};
    scene.add(rectangle({}, scene.width, scene.height, {kPaper}));
    scene.add(content_, {padding, padding});
    return scene;
  }

 private:
  BoardStyle style_of(const Puzzle& puzzle, double side) const {
    return {side, alphabet_for(puzzle.entry, design_.symbols), design_.large_print,
            design_.language};
  }

  void add(const Scene& scene) {
    content_.add(scene, {0, content_.height});
    content_.height += scene.height;
  }

  void add_text(const std::string& text, double scale, bool bold) {
    if (text.empty()) return;
    const double size = scale * size_;
    const Text whole{{0, content_.height + size}, text, size, Text::Anchor::Start, kBlack, bold};
    // An SVG is shown in the viewer's own font, which may be wider.
    for (const Text& row : typesetter_.wrap(whole, 0.88 * content_.width, 1.4)) {
      content_.add(row);
      content_.height = row.at.y + 0.5 * size;
    }
  }

  const Puzzle& puzzle_;
  const Subject& subject_;
  const Design& design_;
  Typesetter& typesetter_;
  const double size_ = design_.large_print ? kLargePrintSize
                       : subject_.width    ? std::max(*subject_.width / 32, 7.5)
                                           : 10;
  Scene content_;
};

std::vector<Step> steps_up_to(int number, const Puzzle& puzzle, const Stop& stop) {
  api::Explanation explanation = api::explain_with_ruled_out(puzzle.entry, stop);
  if (explanation.mistakes) throw Error("the position has mistakes, which `redgrid hint` names");
  if (!explanation.deduction) throw Error("only a proper puzzle has steps");
  std::vector<Step>& steps = explanation.deduction->steps;
  if (std::ssize(steps) < number) {
    throw Error(fmt::format("there is no step {}: the solve {} {}", number,
                            explanation.deduction->solved() ? "takes" : "got no further than",
                            counted(steps.size(), "step")));
  }
  steps.resize(number);
  return std::move(steps);
}

}  // namespace

Scene picture_of(const Puzzle& puzzle, const Subject& subject, const Design& design,
                 Typesetter& typesetter, const Stop& stop) {
  const formats::Entry& entry = puzzle.entry;
  Frame frame(puzzle, subject, design, typesetter);
  if (subject.step) {
    const std::vector<Step> steps = steps_up_to(*subject.step, puzzle, stop);
    Position position = entry.position();
    for (const Step& earlier : std::span(steps).first(steps.size() - 1)) apply(earlier, position);
    const WorkedStep worked =
        work_step(entry, position, steps.back(), design.symbols, frame.style());
    frame.add_board(worked.diagram);
    frame.add_reasons(msg("Step {number}: {technique}", steps.size(),
                          msg(technique(steps.back().technique).name)),
                      worked);
  } else {
    frame.add_board(with_shapes(entry.progress || subject.candidates
                                    ? draw_position(entry.givens, entry.position(), frame.style())
                                    : draw_puzzle(entry.givens, frame.style()),
                                Solid::All));
  }
  frame.add_further_rules();
  frame.add_yesterday();
  return frame.finished();
}

Scene picture_of_answer(const Puzzle& puzzle, const Subject& subject, const Design& design,
                        Typesetter& typesetter) {
  Frame frame(puzzle, subject, design, typesetter);
  frame.add_board(
      with_shapes(draw_answer(puzzle.entry.givens, *puzzle.solution, frame.style()), Solid::Bold));
  return frame.finished();
}

}  // namespace redgrid::print
