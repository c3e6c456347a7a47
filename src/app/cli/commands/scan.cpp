#include "redgrid/api/json/scan.hpp"

#include <memory>

#include <fmt/format.h>

#include "app/cli/answers/results.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io/input.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/batch/ordered_map.hpp"
#include "redgrid/scan/decode.hpp"

namespace redgrid::cli {
namespace {

struct ScanArguments {
  std::vector<std::string> pictures;
  std::optional<scan::Corners> corners;
  Language language;
  BatchArguments batch;
};

scan::Corners parse_corners(std::string_view text) {
  const std::vector<std::string_view> numbers = words(text, Chars(", "));
  if (numbers.size() != 8) throw Error("give eight numbers: the x and y of each corner");
  const auto number = [&](int i) {
    const bool is_negative = numbers[i].starts_with('-');
    const auto size = parse_integer(numbers[i].substr(is_negative ? 1 : 0), 0, 1'000'000);
    return static_cast<float>(size) * (is_negative ? -1.0F : 1.0F);
  };
  scan::Corners corners;
  for (int i = 0; i < 4; ++i) corners[i] = {number(2 * i), number(2 * i + 1)};
  return corners;
}

void add_scan(const std::string& path, const scan::Scan& found, Language language,
              Results& results) {
  const scan::Reading& reading = found.reading;
  if (reading.verdict != Verdict::Unique) results.note(Status::Unsolved);
  if (results.is_structured()) {
    api::Json object = api::scan_json(found, language);
    object["file"] = path;
    results.add_object(object);
    return;
  }
  results.add_line(to_line(reading.puzzle));
  Message left_out;
  if (const int count = reading.placed.filled_count(); count > 0) {
    left_out = plural("The player's {count} digit is left out; --json has it.",
                      "The player's {count} digits are left out; --json has them.", count);
  }
  const Message remarks = sentences(scan::caution_about(reading), left_out);
  if (const std::string text = remarks.in(language); !text.empty()) {
    results.messages.push_back(fmt::format("{}: {}", path, text));
  }
}

/// A picture that cannot be read still has a line, so that lines and pictures stay in step.
Results scan_file(const std::string& path, const ScanArguments& arguments, Results results) {
  std::string place;  // An error in reading the file names it already.
  try {
    const std::string file = read_whole(path, scan::kMostFileBytes, "a picture");
    place = path + ": ";
    const scan::Scan found = scan::read_picture(scan::decode(file), arguments.corners);
    add_scan(path, found, arguments.language, results);
  } catch (const Error& error) {
    const std::string cause = error.message().in(arguments.language);
    results.note(Status::Failed);
    results.has_results = false;
    results.messages.push_back(place + cause);
    if (results.is_structured()) {
      results.add_object({{"verdict", "unreadable"}, {"error", cause}, {"file", path}});
    } else {
      results.add_line("unreadable");
    }
  }
  return results;
}

Status run_scan(const ScanArguments& arguments) {
  const std::vector<std::string>& paths = arguments.pictures;
  Delivery delivery(arguments.batch, {}, paths);
  // Each thread may hold a large picture.
  constexpr int kMostThreads = 4;
  return delivery.run([&] {
    ProgressBar progress;
    std::size_t begun = 0;
    std::size_t done = 0;
    ordered_map(
        std::min(arguments.batch.threads, kMostThreads),
        [&]() -> std::optional<std::string> {
          if (begun == paths.size() || interruption().cancelled()) return std::nullopt;
          return paths[begun++];
        },
        [&](const std::string& path) { return scan_file(path, arguments, delivery.new_results()); },
        [&](Results& results) {
          delivery.deliver(results);
          ++done;
          progress.update(counted(done, "picture"), static_cast<double>(done) / paths.size());
        });
  });
}

}  // namespace

Command scan_command() {
  auto arguments = std::make_shared<ScanArguments>();
  const std::vector<Option> options{
      required(texts("pictures", "PICTURE", arguments->pictures,
                     "JPEG or PNG files, or - for standard input")),
      parsed("--corners", "X,Y,...", arguments->corners, parse_corners,
             "Roughly where the grid's four corners are, in pixels, if it is missed"),
      output_option(arguments->batch.output),
      json_option(arguments->batch.json),
      language_option(arguments->language),
      threads_option(arguments->batch.threads),
  };
  return {.name = "scan",
          .summary = "Read puzzles from photos and screenshots",
          .options = options,
          .examples = {"redgrid scan photo.jpg", "redgrid scan --json photo.jpg | redgrid hint"},
          .run = [arguments] { return run_scan(*arguments); }};
}

}  // namespace redgrid::cli
