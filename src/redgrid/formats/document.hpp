#pragma once

// JSON and XML do not come in lines, so each document is gathered whole before it is read.

#include <optional>
#include <string>
#include <string_view>

#include "redgrid/formats/format.hpp"
#include "redgrid/formats/json_text.hpp"
#include "redgrid/formats/record.hpp"
#include "redgrid/formats/source.hpp"

namespace redgrid::formats {

inline constexpr std::size_t kMaxDocumentBytes = 256 << 20;
inline constexpr std::size_t kMaxDepth = 64;
/// Of the part of a document that a parser is given at once.
inline constexpr std::size_t kMaxPuzzleBytes = 1 << 20;

/// A fault after which a document cannot be followed.
struct SyntaxError : Error {
  SyntaxError(const std::string& message, std::size_t where) : Error(message), offset(where) {}
  std::size_t offset;
};

SyntaxError too_deep(std::size_t offset);
Error too_large_for_a_puzzle();

enum class Syntax {
  Brackets,  ///< JSON
  Tags,      ///< XML
};

/// The syntax of the document that this line begins, if it begins one.
std::optional<Syntax> document_syntax(std::string_view line, const ReadOptions& options);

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
