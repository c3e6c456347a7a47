#include <algorithm>
#include <memory>

#include "app/cli/commands.hpp"
#include "app/cli/commands/print/job.hpp"
#include "app/print/book_file.hpp"
#include "redgrid/base/text.hpp"

namespace redgrid::cli {
namespace {

constexpr int kMostDays = 3660;

/// "--per-page" for "per_page".
std::string option_for(std::string key) {
  std::replace(key.begin(), key.end(), '_', '-');
  return "--" + key;
}

// An option that could have no effect is a misunderstanding, and is better told than ignored.

void check_book_options(const PrintArguments& arguments) {
  const print::Subject& subject = arguments.subject;
  if (subject.width || !subject.caption.empty()) {
    throw Error("--width and --caption are for pictures; for a PDF of each, put {n} in the name");
  }
  if (arguments.book_file) {
    if (arguments.input.inputs.empty()) return;
    throw Error("--book takes no other input; name each file of puzzles in a chapter");
  }
  for (const char* key : {"cover_text", "cover_colour", "cover_picture"}) {
    if (arguments.settings.contains(key) && !arguments.settings.contains("cover")) {
      throw Error(option_for(key) + " goes with --cover");
    }
  }
  const bool is_bound =
      arguments.settings.contains("bound") || arguments.settings.contains("cover");
  if (arguments.settings.contains("stock") && !is_bound) {
    throw Error("--stock goes with --bound or --cover");
  }
}

void check_picture_options(const PrintArguments& arguments) {
  if (arguments.book_file) throw Error("--book makes one PDF, and no pictures");
  constexpr std::string_view kForPictures =
      "title font symbols answers large_print keep_order exclude on_fault language";
  for (const auto& [key, value] : arguments.settings.items()) {
    const bool asks_nothing =
        value == api::Json(std::string()) || (key == "per_page" && value == 1);
    if (asks_nothing || is_one_of(key, kForPictures)) continue;
    throw Error(option_for(key) + " is for a book, not a picture");
  }
  if (arguments.settings.contains("font") && arguments.file_type() == FileType::Svg) {
    throw Error("an SVG is shown in the viewer's own font, so --font has no effect");
  }
  if (arguments.settings.contains("answers") && arguments.output == "-") {
    throw Error("a picture's answer needs a file");
  }
}

void check_series_options(const PrintArguments& arguments) {
  if (arguments.seed && !arguments.days) throw Error("--seed goes with --days");
  if (arguments.days && !arguments.input.inputs.empty()) {
    throw Error("--days makes its own puzzles, so it takes no input");
  }
  if (arguments.from_date) {
    if (arguments.is_file_each()) return;
    throw Error("--from-date writes a file a day, so put {date} in the name: 'daily/{date}.eps'");
  }
  if (contains(arguments.output, kDateInName)) throw Error("{date} in the name needs --from-date");
  if (arguments.days || arguments.subject.has_yesterday || arguments.widget) {
    throw Error("--days, --yesterday and --widget go with --from-date");
  }
}

Status run(PrintArguments arguments) {
  if (any_of(arguments.input.inputs, print::is_book_file)) {
    throw Error("a book file goes after --book, as in `redgrid print --book book.toml`");
  }
  if (arguments.output.empty()) {
    if (!arguments.book_file || arguments.book_file == "-") {
      throw Error("--output is required\n`redgrid print --help` lists what it takes");
    }
    arguments.output = with_ending(*arguments.book_file, ".pdf");
  }
  const FileType type = arguments.file_type();
  if (arguments.dpi && type != FileType::Png) throw Error("--dpi goes with .png");
  check_series_options(arguments);
  const print::Subject& subject = arguments.subject;
  if (type == FileType::Pdf && !arguments.is_file_each() && !subject.step && !subject.candidates) {
    check_book_options(arguments);
    return print_book(arguments);
  }
  check_picture_options(arguments);
  return print_pictures(arguments);
}

Option setting_option(const print::Setting& setting, api::Json& settings) {
  const api::Json& schema = setting.field.schema.json;
  const auto set = [&settings, &schema, &setting](const std::string& text) {
    const auto& key = setting.field.name;
    if (setting.value_name == "LENGTH") print::parse_length(text);  // It throws if that is none.
    const api::Json& type = schema.at("type");
    if (type == "array") {
      settings[key].push_back(text);
    } else if (type == "integer") {
      settings[key] = parse_integer(text, schema.at("minimum"), schema.at("maximum"));
    } else {
      settings[key] = type == "boolean" ? api::Json(true) : api::Json(text);
    }
  };
  return {.names = option_for(setting.field.name),
          .value_name = setting.value_name,
          .help = schema.at("description"),
          .choices = schema.value("enum", std::vector<std::string>()),
          .repeatable = schema.at("type") == "array",
          .set = set};
}

std::vector<Option> book_options(PrintArguments& arguments) {
  std::vector<Option> options{
      text("--book", "FILE", arguments.book_file, "Make the book that this TOML file describes")};
  for (const print::Setting& setting : print::book_settings()) {
    options.push_back(setting_option(setting, arguments.settings));
  }
  Option language = language_option(arguments.checks.language);
  language.set = [&](const std::string& code) { arguments.settings["language"] = code; };
  options.push_back(std::move(language));
  return options;
}

double parse_width(const std::string& text) {
  const double width = print::parse_length(text);
  if (width < print::kInch || width > 48 * print::kInch) throw Error("it must be from 1in to 48in");
  return width;
}

print::Date parse_first_date(const std::string& text) {
  const std::optional<print::Date> date = print::parse_date(text);
  if (date && text < "9") return *date;  // So that the series ends in a year of four digits.
  throw Error(quote(text) + " is not a date such as 2027-01-31");
}

std::vector<Option> picture_options(PrintArguments& arguments) {
  print::Subject& subject = arguments.subject;
  return {flag("--candidates", subject.candidates, "Draw a picture with the candidates"),
          integer("--step", subject.step, 1, 100'000,
                  "Draw a picture of this step of the solve, as `explain` numbers them"),
          integer("--dpi", arguments.dpi, 36, 1200, "The resolution of a PNG (default: 300)"),
          parsed("--width", "LENGTH", subject.width, parse_width,
                 "Of a picture (default: half an inch to a cell)"),
          text("--caption", "TEXT", subject.caption,
               "For a picture. It may have {level}, {minutes}, {n}, {weekday} or {date}"),
          parsed("--from-date", "DATE", arguments.from_date, parse_first_date,
                 "Write a picture a day from this date on, and manifest.csv"),
          integer("--days", arguments.days, 1, kMostDays,
                  "Make the puzzles for so many days, rising from Monday to Sunday"),
          seed_option(arguments.seed),
          flag("--yesterday", subject.has_yesterday,
               "Put yesterday's answer beneath each day's puzzle"),
          flag("--widget", arguments.widget,
               "Write widget.js too, which plays the series on your site")};
}

}  // namespace

Command print_command() {
  auto arguments = std::make_shared<PrintArguments>();
  const std::vector<Option> output{
      text("-o,--output", "FILE", arguments->output,
           "A book (.pdf) or a picture (.svg, .png, .eps). With {n} or {date}, a file for each")};
  const std::vector<Option> work{threads_option(arguments->checks.threads),
                                 timeout_option(arguments->checks.timeout)};
  return {.name = "print",
          .summary = "Set puzzles as a book in PDF, or draw them as SVG, PNG or EPS",
          .options = output + book_options(*arguments) + picture_options(*arguments) + work +
                     input_options(arguments->input),
          .examples = {"redgrid print easy.txt hard.txt --answers --paper 6x9in -o book.pdf",
                       "redgrid print week.txt --answers --dpi 600 -o 'art/puzzle-{n}.png'",
                       "redgrid print --days 7 --from-date 2027-01-04 -o 'daily/{date}.eps'"},
          .run = [arguments] { return run(*arguments); }};
}

}  // namespace redgrid::cli
