#include "app/print/grid_sections.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "app/print/instructions.hpp"
#include "app/print/pages.hpp"
#include "app/print/symbols.hpp"
#include "redgrid/base/lists.hpp"
#include "redgrid/board/rules/words.hpp"
#include "redgrid/draw/board.hpp"

namespace redgrid::print {
namespace {

/// The sizes of digits that a default layout aims at, and below which any layout gets a warning.
struct DigitSizes {
  double puzzle;
  double answer;
  double least;
};
constexpr DigitSizes kUsualDigits{15, 8.5, 5};
constexpr DigitSizes kLargeDigits{30, kLargePrintSize, kLargePrintSize};

int size_of(const Puzzle& puzzle) { return puzzle.entry.givens.shape().size(); }

/// Empty for a classic puzzle.
std::string kind_of(const Puzzle& puzzle) {
  return kind_name(puzzle.entry.givens.shape()).in_english();
}

/// The unrated come last.
int rank_of(const Puzzle& puzzle) {
  return puzzle.level ? static_cast<int>(*puzzle.level) : kLevelNames.all.size();
}

struct Group {
  ChapterDesign design;
  std::vector<const Puzzle*> puzzles;

  const Puzzle& largest() const {
    const auto smaller = [](const Puzzle* a, const Puzzle* b) { return size_of(*a) < size_of(*b); };
    return **std::max_element(puzzles.begin(), puzzles.end(), smaller);
  }

  /// By what its puzzles have in common.
  std::string usual_name(bool sizes_differ, const Design& book) const {
    const Puzzle& first = *puzzles.front();
    const auto share = [&](auto feature) {
      return std::all_of(puzzles.begin(), puzzles.end(),
                         [&](const Puzzle* other) { return feature(*other) == feature(first); });
    };
    if (book.keep_order && book.chapters.empty()) return msg("Puzzles").in(book.language);
    const Message level = !share(rank_of) ? Message()
                          : first.level   ? level_title(*first.level)
                                          : msg("Unrated");
    const Message kind = share(kind_of) ? kind_name(first.entry.givens.shape()) : Message();
    const Message name =
        kind.empty() && level.empty() ? msg("Puzzles") : Message::joined({kind, level}, " · ");
    const bool has_size = sizes_differ && share(size_of);
    return name.in(book.language) + (has_size ? fmt::format(" {0}×{0}", size_of(first)) : "");
  }
};

/// By chapter. A book without any has a group for each size, kind and level.
std::vector<Group> groups_of(std::span<const Puzzle> puzzles, const Design& design) {
  const bool has_chapters = !design.chapters.empty();
  std::map<std::tuple<int, std::string, int>, Group> sorted;
  bool sizes_differ = false;
  for (const Puzzle& puzzle : puzzles) {
    const auto key = has_chapters || design.keep_order
                         ? std::tuple(puzzle.chapter, std::string(), 0)
                         : std::tuple(size_of(puzzle), kind_of(puzzle), rank_of(puzzle));
    sorted[key].puzzles.push_back(&puzzle);
    sizes_differ |= size_of(puzzle) != size_of(puzzles.front());
  }
  const auto difficulty = [](const Puzzle* puzzle) {
    return std::tuple(size_of(*puzzle), rank_of(*puzzle), puzzle->minutes, puzzle->harder_steps);
  };
  std::vector<Group> groups;
  for (auto& [key, group] : sorted) {
    group.design = has_chapters
                       ? design.chapters.at(std::get<0>(key))
                       : ChapterDesign{.per_page = design.per_page, .symbols = design.symbols};
    if (group.design.name.empty()) group.design.name = group.usual_name(sizes_differ, design);
    if (has_chapters && !design.keep_order) {
      sort_lightest_first(group.puzzles, difficulty);
    }
    groups.push_back(std::move(group));
  }
  return groups;
}

class GridPlanner {
 public:
  GridPlanner(const Design& design, Typesetter& typesetter)
      : design_(design), typesetter_(typesetter) {}

  PagePlan plan(std::span<const Puzzle> puzzles) {
    most_ = puzzles.size() <= 2 ? static_cast<int>(puzzles.size()) : 4;
    Section answers{.kind = Section::Kind::Answers,
                    .name = msg("Answers").in(design_.language),
                    .opens_right = true};
    std::vector<Item> answered;
    for (const Group& group : groups_of(puzzles, design_)) {
      const std::size_t first = plan_.items.size();
      for (const Puzzle* puzzle : group.puzzles) {
        check_symbols(puzzle->entry.givens.shape(), group.design.symbols);
        plan_.items.push_back(
            {puzzle, static_cast<int>(plan_.items.size()) + 1, group.design.symbols});
      }
      const std::span<const Item> items = std::span(plan_.items).subspan(first);
      plan_.sections.push_back(section_of(group, items));
      if (!design_.answers) continue;
      const Layout layout = densest({12, 6, 4, 2, 1}, group.largest(), digits_.answer, 0);
      for (const Item& item : items) {
        if (!item.puzzle->solution) continue;
        page_with_room(answers, {.layout = layout}).items.push_back(item);
        answered.push_back(item);
      }
    }
    if (!answered.empty()) {
      answers.range = range_of(answered);
      plan_.sections.push_back(std::move(answers));
    }
    return std::move(plan_);
  }

 private:
  /// The last page if it has room and is laid out as `fresh` is, or else that.
  static Page& page_with_room(Section& section, const Page& fresh) {
    const Page* last = section.pages.empty() ? nullptr : &section.pages.back();
    if (last == nullptr || last->layout.per_page() != fresh.layout.per_page() ||
        std::ssize(last->items) == fresh.layout.per_page()) {
      section.pages.push_back(fresh);
    }
    return section.pages.back();
  }

  Section section_of(const Group& group, std::span<const Item> items) {
    Section section{Section::Kind::Puzzles, group.design.name, range_of(items), {}, true};
    Column preface = design_.bound
                         ? chapter_opening(section, *group.puzzles.front(), design_, typesetter_)
                         : Column(design_, typesetter_);
    if (design_.worksheet) preface.add(sheet_head(section.name));
    preface.add_prose(group.design.text);
    if (design_.bound || design_.worksheet || has_variants(items)) add_rules(preface, items);
    add_further_rules(preface, items);
    for (const Message& warning : add_setters_words(preface, items, typesetter_)) {
      plan_.warnings.push_back(warning.in(design_.language));
    }

    Page usual;
    const double height = design_.room(1).height;
    if (design_.bound || preface.height() > 0.45 * height) {
      for (draw::Scene& text : preface.pages(height)) section.pages.push_back({.text = text});
      section.pages.front().is_bare = design_.bound;
      if (design_.worksheet) usual.text = sheet_head(section.name);
    } else {
      usual.text = preface.scene();
    }
    // A worksheet's pages go to different hands, so each has all that the first has.
    usual.layout = layout_under(usual.text, group);
    for (const Item& item : items) {
      page_with_room(section, usual).items.push_back(item);
      const bool is_full = std::ssize(section.pages.back().items) == usual.layout.per_page();
      if (!is_full || design_.worksheet || usual.text.marks.empty()) continue;
      usual = {.layout = layout_under({}, group)};
    }
    return section;
  }

  /// A line for a name, and what a title page would have said.
  draw::Scene sheet_head(const std::string& section) const {
    Column head(design_, typesetter_);
    const double size = head.size();
    const draw::Text label{{0, 1.8 * size},
                           msg("Name:").in(design_.language),
                           size,
                           draw::Text::Anchor::Start,
                           draw::kBlack,
                           true};
    const draw::Point start = label.at + draw::Point{typesetter_.width(label) + size / 2, 0};
    head.add({.width = head.width(),
              .height = 2.8 * size,
              .marks = {label, draw::line(start, {head.width(), start.y}, {draw::kBlack, 0.5})}});
    std::vector<Message> credits =
        messages(title_fits_head(section, design_, typesetter_) ? "" : design_.title,
                 design_.subtitle, design_.author);
    for (const std::string& row : design_.imprint) credits.emplace_back(row);
    const Message all = Message::joined(std::move(credits), " · ");
    if (!all.in_english().empty()) head.add_paragraph(all);
    return head.scene();
  }

  Layout layout_under(const draw::Scene& text, const Group& group) {
    const double top = text.marks.empty() ? 0 : text.height + design_.text_size();
    const Puzzle& largest = group.largest();
    if (group.design.per_page) return checked(fit(*group.design.per_page, top), largest);
    return densest({most_, std::min(most_, 2), 1}, largest, digits_.puzzle, top);
  }

  Layout fit(int count, double top) const {
    Box room = design_.room(1);
    room.height -= top;
    Layout layout = lay_out(count, room, design_.caption_height());
    for (draw::Point& corner : layout.corners) corner.y += top;
    return layout;
  }

  double digit_size(const Layout& layout, const Puzzle& puzzle) const {
    const draw::BoardStyle style{layout.side, puzzle.entry.alphabet, design_.large_print};
    return draw::BoardGeometry(puzzle.entry.givens.shape(), style).digit_size();
  }

  /// The first count that gives digits of this size and room for the captions, or else the last.
  Layout densest(const std::vector<int>& counts, const Puzzle& puzzle, double wanted, double top) {
    Layout layout;
    for (const int count : counts) {
      layout = fit(count, top);
      if (digit_size(layout, puzzle) >= wanted && layout.side >= 10 * design_.text_size()) break;
    }
    return checked(layout, puzzle);
  }

  Layout checked(Layout layout, const Puzzle& puzzle) {
    const double digits = digit_size(layout, puzzle);
    const int count = layout.per_page();
    const int size = size_of(puzzle);
    if (digits < 2)
      throw Error(
          msg("at {per_page} to a page, the digits of a {size}x{size} grid do not fit this paper",
              count, size));
    const long tenths = std::lround(10 * digits);
    const std::string warning =
        msg(design_.large_print
                ? msgid("at {per_page} to a page, the digits of a {size}x{size} grid are "
                        "{whole}.{tenths} pt, which is less than the 16 pt of large print")
                : msgid("at {per_page} to a page, the digits of a {size}x{size} grid are "
                        "{whole}.{tenths} pt, which is hard to read"),
            count, size, tenths / 10, tenths % 10)
            .in(design_.language);
    if (digits < digits_.least && !contains(plan_.warnings, warning)) {
      plan_.warnings.push_back(warning);
    }
    return layout;
  }

  const Design& design_;
  Typesetter& typesetter_;
  const DigitSizes digits_ = design_.large_print ? kLargeDigits : kUsualDigits;
  int most_ = 0;  ///< Puzzles to a page, unless the design says.
  PagePlan plan_;
};

}  // namespace

PagePlan plan_grids(std::span<const Puzzle> puzzles, const Design& design, Typesetter& typesetter) {
  return GridPlanner(design, typesetter).plan(puzzles);
}

}  // namespace redgrid::print
