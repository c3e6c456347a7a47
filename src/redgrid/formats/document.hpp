#pragma once

// JSON and XML do not come in lines, so each document is gathered whole before it is read.

#include <optional>
#include <string>
#include <string_view>

#include "redgrid/formats/format.hpp"
#include "redgrid/formats/record.hpp"
#include "redgrid/formats/source.hpp"

namespace redgrid::formats {

inline constexpr std::size_t kMaxDocumentBytes = 256 << 20;
inline constexpr int kMaxDepth = 64;

Error too_deep();

enum class Syntax {
  Brackets,  ///< JSON
  Tags,      ///< XML
};

/// The syntax of the document that this line begins, if it begins one.
std::optional<Syntax> document_syntax(std::string_view line, const ReadOptions& options);

/// Finds where a JSON array or object ends, a piece at a time and without parsing it.
class JsonScanner {
 public:
  /// How many of these bytes the value takes, if it ends among them. A value in a file of JSON
  /// Lines that was cut short ends where the next begins.
  std::optional<std::size_t> scan(std::string_view bytes);

 private:
  bool begins_next_value(char c) const;

  std::string open_;  ///< The brackets that are not yet closed.
  bool in_string_ = false;
  bool escaped_ = false;
  char previous_ = '\0';
  char last_token_ = '\0';
};

class Document {
 public:
  Document(Syntax syntax, std::uint64_t first_line) : syntax_(syntax), first_line_(first_line) {}

  std::uint64_t first_line() const { return first_line_; }

  /// Takes what the buffer has of the document, and says if that was all. Throws past a limit.
  bool gather(Buffer& buffer);

  RecordSource records(const ReadOptions& options) &&;

 private:
  Syntax syntax_;
  std::uint64_t first_line_;
  std::string text_;
  JsonScanner scanner_;
};

/// The lines on which places in a text lie, for places asked in rising order.
class LineCounter {
 public:
  LineCounter(std::string_view text, std::uint64_t first_line) : text_(text), line_(first_line) {}

  std::uint64_t line_at(std::size_t offset);

 private:
  std::string_view text_;
  std::size_t offset_ = 0;
  std::uint64_t line_;
};

}  // namespace redgrid::formats
