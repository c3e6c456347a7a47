#include "app/print/instructions.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "app/print/symbols.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/board/rules/words.hpp"

namespace redgrid::print {
namespace {

/// "1 to 9"
Message symbols_of(const Item& item) {
  const Shape& shape = item.puzzle->entry.givens.shape();
  if (item.symbols == Symbols::Shapes) {
    const Words words{.shape = shape, .symbols = item.symbols};
    return msg("the shapes {shapes}", words.digits(shape.digits()));
  }
  const auto range = [](const std::string& first, const std::string& last) {
    return first == last ? Message(first) : msg("{first} to {last}", first, last);
  };
  const Alphabet alphabet = alphabet_for(item.puzzle->entry, item.symbols);
  const std::string first = alphabet.text(1);
  const std::string last = alphabet.text(shape.size());
  if (kLetters.any_in(first) == kLetters.any_in(last)) return range(first, last);
  return listed(messages(range(first, "9"), range("A", last)));
}

/// "1–4, 7 and 9"
Message numbers_in_runs(const std::vector<int>& numbers) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    runs.push_back(std::to_string(numbers[first]));
    if (last > first) runs.back().append("–").append(std::to_string(numbers[last]));
  }
  return listed(runs);
}

bool is_easier(const Technique* a, const Technique* b) {
  for (const Technique& rung : variant_ladder()) {
    if (rung.id == b->id) return false;
    if (rung.id == a->id) return true;
  }
  return false;
}

/// For the puzzles of one level. `named` has the techniques that the levels below have named.
Message note_on(Level level, std::span<const Item> items, std::vector<const Technique*>& named) {
  const bool names_more = !named.empty();
  std::vector<Message> names;
  for (const Technique* used : techniques_in(items)) {
    // A variant's own techniques mean nothing to a reader who has not met its rules yet.
    const bool is_of_rules = used->family == Family::Killer || used->family == Family::Clues;
    if (used->family == Family::Singles || is_of_rules || contains(named, used)) continue;
    named.push_back(used);
    names.push_back(msg(used->name));
  }
  Message note;
  if (level == Level::Beginner) {
    note = msg("Scanning finds every digit, with several moves to choose from.");
  } else if (level == Level::Easy) {
    note = msg("Look for a digit with one place left, or a cell with one digit left.");
  } else {
    note = msg("Make notes.");
  }
  if (!names.empty()) {
    note =
        sentences(note, msg(names_more ? msgid("Between them, these puzzles also use {techniques}.")
                                       : msgid("Between them, these puzzles use {techniques}."),
                            listed(std::move(names))));
  }
  const auto is_unfinished = [](const Item& item) { return item.puzzle->techniques.empty(); };
  if (level != Level::Extreme || !any_of(items, is_unfinished)) return note;
  return sentences(note, msg("You will have to assume a digit, and follow it a long way."));
}

}  // namespace

Message level_title(Level level) {
  constexpr std::array kTitles{msgid("Beginner"), msgid("Easy"),   msgid("Medium"),
                               msgid("Hard"),     msgid("Expert"), msgid("Extreme")};
  return msg(kTitles.at(static_cast<int>(level)));
}

std::vector<const Technique*> techniques_in(std::span<const Item> items) {
  std::vector<const Technique*> all;
  for (const Item& item : items) {
    for (const Technique* used : item.puzzle->techniques) {
      if (!contains(all, used)) all.push_back(used);
    }
  }
  std::sort(all.begin(), all.end(), is_easier);
  return all;
}

Message label_of(const Puzzle& puzzle) {
  return Message::joined({kind_name(puzzle.entry.givens.shape()),
                          puzzle.level ? level_title(*puzzle.level) : Message()},
                         " · ");
}

void add_rules(Column& column, std::span<const Item> items) {
  std::map<std::pair<int, std::string>, Message> kinds;
  int most_shapes = 0;
  for (const Item& item : items) {
    const int size = item.puzzle->entry.givens.shape().size();
    const Message symbols = symbols_of(item);
    kinds.try_emplace({size, symbols.in_english()}, symbols);
    if (item.symbols == Symbols::Shapes) most_shapes = std::max(most_shapes, size);
  }
  std::vector<Message> sets;
  sets.reserve(kinds.size());
  for (const auto& [key, symbols] : kinds) {
    sets.push_back(kinds.size() == 1 ? symbols
                                     : msg("{digits} on a {size}×{size} grid", symbols, key.first));
  }
  column.add_paragraph(
      msg("Fill in the empty cells so that every row, every column and every outlined box holds "
          "{digits}, with none repeated.",
          listed(std::move(sets), Join::Or)));
  if (most_shapes == 0) return;
  column.add_in_middle(
      row_of_shapes(most_shapes, std::min(2.6 * column.size(), column.width() / most_shapes)));
}

bool has_variants(std::span<const Item> items) {
  return any_of(items,
                [](const Item& item) { return item.puzzle->entry.givens.shape().is_variant(); });
}

Message further_rules(const Puzzle& puzzle) {
  return Message::joined(statements(puzzle.entry.givens.shape()), " ");
}

void add_further_rules(Column& column, std::span<const Item> items) {
  struct Variety {
    const Puzzle* example;
    std::vector<int> numbers;
  };
  std::vector<Variety> varieties;
  std::map<std::string, std::size_t> places;
  for (const Item& item : items) {
    if (!item.puzzle->entry.givens.shape().is_variant()) continue;
    const auto [place, is_new] =
        places.try_emplace(further_rules(*item.puzzle).in_english(), varieties.size());
    if (is_new) varieties.push_back({item.puzzle});
    varieties[place->second].numbers.push_back(item.number);
  }
  for (const auto& [example, numbers] : varieties) {
    const Message kind = kind_name(example->entry.givens.shape());
    column.add_subheading(numbers.size() == items.size()
                              ? kind
                              : msg(numbers.size() == 1 ? msgid("{kind}: puzzle {numbers}")
                                                        : msgid("{kind}: puzzles {numbers}"),
                                    kind, numbers_in_runs(numbers)));
    column.add_paragraph(further_rules(*example));
  }
}

std::vector<Message> add_setters_words(Column& column, std::span<const Item> items,
                                       Typesetter& typesetter) {
  constexpr int kLongest = 5000;
  std::vector<Message> warnings;
  for (const Item& item : items) {
    const std::optional<formats::Notes>& notes = item.puzzle->entry.notes;
    if (!notes) continue;
    const auto printable = [&](const std::string& text) {
      try {
        const Message what = msg("a note of puzzle {number}", item.number);
        return typesetter.accept_up_to(kLongest, text, what);
      } catch (const Error& error) {
        warnings.push_back(msg("{problem}, so it is left out", error.message()));
        return std::string();
      }
    };
    const std::string title = printable(notes->title);
    const std::string author = printable(notes->author);
    const std::string text = printable(notes->text);
    if (title.empty() && author.empty() && text.empty()) continue;
    column.add_subheading(Message::joined({msg("Puzzle {number}", item.number), Message(title),
                                           author.empty() ? Message() : msg("by {author}", author)},
                                          " · "));
    if (!text.empty()) column.add_paragraph(Message(text));
  }
  return warnings;
}

void add_levels(Column& column, std::span<const Item> items) {
  std::map<Level, std::vector<Item>> levels;
  for (const Item& item : items) {
    if (item.puzzle->level) levels[*item.puzzle->level].push_back(item);
  }
  std::vector<const Technique*> named;
  for (const auto& [level, own] : levels) {
    column.add_labelled(level_title(level), note_on(level, own, named),
                        std::min(6 * column.size(), column.width() / 3));
  }
}

}  // namespace redgrid::print
