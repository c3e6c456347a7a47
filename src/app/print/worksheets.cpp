#include "app/print/worksheets.hpp"

#include <algorithm>

#include "app/print/small_answer.hpp"
#include "redgrid/draw/diagram.hpp"

namespace redgrid::print {
namespace {

using namespace draw;

constexpr double kSheetHead = 44;
constexpr double kBetweenBlocks = 14;
constexpr int kAnswersAbreast = 4;

/// So that two puzzles or three questions fit a page. Cages leave candidates less room, so then
/// two.
double board_side(const Problem& problem, Box room) {
  const int size = problem.givens.shape().size();
  switch (problem.form) {
    case Problem::Form::Puzzle:
      return size > 9 ? 0.9 * room.width : std::min(size * 44.0, room.height / 2 - kBetweenBlocks);
    case Problem::Form::Question:
      return 0.94 * (room.height / (problem.givens.shape().is_variant() ? 2 : 3) - kBetweenBlocks);
    case Problem::Form::Essay: break;
  }
  return 22.0 * size + 40;
}

Scene board_of(const Problem& problem, const BoardStyle& style) {
  if (problem.position) {
    return draw_step(problem.givens, *problem.position,
                     {.step = problem.marks, .is_question = true}, style);
  }
  constexpr Colour kShade{0xd9d9d9};
  const BoardGeometry geometry(problem.givens.shape(), style);
  Scene board{style.side, style.side};
  for (const Cell cell : problem.marks.cells) board.add(geometry.area(cell, cell, {kShade}));
  board.add(draw_puzzle(problem.givens, style), {});
  if (problem.form == Problem::Form::Puzzle) return board;
  return with_coordinates(board, problem.givens.shape(), style);
}

Text in_bold(Point at, std::string text, double size) {
  return {at, std::move(text), size, Text::Anchor::Start, kBlack, true};
}

}  // namespace

Worksheets::Worksheets(Design design, Typesetter& typesetter)
    : design_(std::move(design)),
      typesetter_(typesetter),
      room_(design_.paper.within_margins(1)),
      pdf_(typesetter.begin_pdf(design_.title, "")) {
  room_.top += kSheetHead;
  room_.height -= kSheetHead;
}

Scene Worksheets::paragraphs(const std::vector<Message>& text, double width, double size) const {
  Scene scene{width};
  for (const Message& paragraph : text) {
    const Text whole{{0, scene.height + size},
                     paragraph.in(design_.language),
                     size,
                     Text::Anchor::Start,
                     kBlack};
    for (const Text& row : typesetter_.wrap(whole, width, 1.35)) {
      scene.add(row);
      scene.height = row.at.y + 0.7 * size;
    }
  }
  return scene;
}

Scene Worksheets::block_of(const Problem& problem, int number) const {
  const double size = design_.text_size();
  const Scene board = board_of(problem, {.side = board_side(problem, room_)});
  const double text_left = 2.4 * size + board.width + 1.5 * size;
  const Scene text = paragraphs(problem.text, room_.width - text_left, size);
  Scene block{room_.width, std::max(board.height, text.height)};
  if (problem.form == Problem::Form::Essay) block.height = room_.height;
  block.add(in_bold({0, 1.2 * size}, std::to_string(number), 1.2 * size));
  block.add(board, {2.4 * size, 0});
  block.add(text, {text_left, 0});
  return block;
}

/// Text that is too long for its half of the head is set smaller.
Scene Worksheets::page_headed(const std::string& name) const {
  Scene page{design_.paper.width, design_.paper.height};
  const auto add = [&](Text text, double share) {
    if (text.text.empty()) return;
    text.size *= std::min(1.0, share * room_.width / typesetter_.width(text));
    page.add(std::move(text));
  };
  const double size = design_.text_size();
  const double top = room_.top - kSheetHead;
  add(in_bold({room_.left, top + 1.3 * size}, design_.title, 1.3 * size), 0.5);
  add({{room_.left, top + 2.7 * size}, design_.author, size, Text::Anchor::Start, kBlack}, 1);
  const std::string blank = msg("Name: {line}", std::string(32, '_')).in(design_.language);
  add({{room_.right(), top + 1.3 * size},
       name.empty() ? blank : name,
       1.3 * size,
       Text::Anchor::End,
       kBlack},
      0.47);
  page.add(line({room_.left, top + 3.3 * size}, {room_.right(), top + 3.3 * size}, {kBlack, 0.5}));
  return page;
}

void Worksheets::add_pages(const std::string& name, const std::vector<Block>& blocks) {
  for (auto block = blocks.begin(); block != blocks.end(); ++pages_) {
    const std::string bookmark = block == blocks.begin() ? name : "";
    Scene page = page_headed(block->head.empty() ? name : block->head);
    for (double y = 0; block != blocks.end(); ++block) {
      const double needed =
          block->scene.height + (block->may_end_a_page ? 0 : std::next(block)->scene.height);
      if (y > 0 && y + needed > room_.height) break;
      page.add(block->scene, {room_.left, room_.top + y});
      y += block->scene.height;
    }
    pdf_->add_page(page, bookmark);
  }
}

void Worksheets::add_sheet(const std::string& name, const std::vector<Problem>& problems) {
  std::vector<Block> blocks;
  for (const Problem& problem : problems) {
    Scene block = block_of(problem, static_cast<int>(blocks.size()) + 1);
    block.height += kBetweenBlocks - 1;
    blocks.push_back({std::move(block)});
  }
  add_pages(name, blocks);
}

void Worksheets::add_to_key(const std::string& name, const std::vector<Problem>& problems) {
  const double size = 0.9 * design_.text_size();
  const double indent = 2.4 * size;
  if (!name.empty()) {
    Scene heading{room_.width, 2.6 * size};
    heading.add(in_bold({0, 1.9 * size}, name, 1.2 * size));
    key_.push_back({std::move(heading), false});
  }
  const std::size_t first = key_.size();
  double x = room_.width;  // Where the last row of solutions ends.
  for (int number = 0; const Problem& problem : problems) {
    const Text label = in_bold({0, size}, std::to_string(++number), size);
    if (problem.solution) {
      const int abreast = problem.givens.shape().size() > 9 ? 2 : kAnswersAbreast;
      const double tile = room_.width / abreast;
      if (x + tile > room_.width + 1) {
        key_.emplace_back();
        x = 0;
      }
      Scene answer{.marks = {label}};
      answer.add(
          draw_small_answer(problem.givens, *problem.solution, {.side = tile - 1.3 * indent}),
          {0.8 * indent, 0});
      Scene& row = key_.back().scene;
      row.add(answer, {x, 0});
      row.height = std::max(row.height, tile - indent);
      x += tile;
    }
    for (const Message& paragraph : problem.key) {
      const Scene text = paragraphs({paragraph}, room_.width - indent, size);
      Scene block{room_.width, text.height};
      if (&paragraph == &problem.key.front()) block.add(label);
      block.add(text, {indent, 0});
      key_.push_back({std::move(block)});
      x = room_.width;
    }
  }
  if (name.empty()) return;
  for (Block& block : std::span(key_).subspan(first)) {
    block.head = msg("Key, continuing {name}", name).in(design_.language);
  }
}

Book Worksheets::finish() {
  add_pages(msg("Key").in(design_.language), key_);
  return {pdf_->finish(), pages_};
}

}  // namespace redgrid::print
