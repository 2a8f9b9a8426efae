#include "multilabel/sparse_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "io/file.h"
#include "io/unicode.h"
#include "multilabel/problem.h"

namespace ansatz::multilabel {
namespace {

constexpr std::size_t most_title_lines = 20;

constexpr bool is_gap(char letter) {
  return letter == ' ' || letter == '\t';
}

// Removes the first word from the text; it is empty at the end.
std::string_view take_word(std::string_view& text) {
  const auto first = std::ranges::find_if_not(text, is_gap);
  const auto last = std::find_if(first, text.end(), is_gap);
  text = {last, text.end()};
  return {first, last};
}

template <class Number>
std::optional<Number> number_in(std::string_view word) {
  word.remove_prefix(word.starts_with('+') ? 1 : 0);
  Number number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
  return error == std::errc() && end == word.end() ? std::optional(number) : std::nullopt;
}

struct TextLine {
  std::size_t number = 0;
  std::string_view text;  // without its comment

  [[nodiscard]] bool blank() const { return std::ranges::all_of(text, is_gap); }
};

// Without the lines that hold only a comment.
std::vector<TextLine> lines_of(std::string_view text) {
  const char ending = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  std::vector<TextLine> lines;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view whole = text.substr(0, text.find(ending));
    text.remove_prefix(std::min(text.size(), whole.size() + 1));
    const std::size_t comment = whole.find('#');
    const TextLine line{number,
                        whole.substr(0, std::min(comment, whole.find_last_not_of('\r') + 1))};
    if (comment == std::string_view::npos || !line.blank()) {
      lines.push_back(line);
    }
  }
  return lines;
}

// Its two or three numbers; none if it is not a header.
std::vector<std::size_t> header_in(std::string_view line) {
  std::vector<std::size_t> sizes;
  for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
    const auto size = number_in<std::size_t>(word);
    if (!size) {
      return {};
    }
    sizes.push_back(*size);
  }
  return sizes.size() == 2 || sizes.size() == 3 ? sizes : std::vector<std::size_t>();
}

// A title has a word that does not begin as labels and pairs do.
bool is_title(std::string_view line) {
  for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
    if (std::string_view("0123456789+-,").find(word.front()) == std::string_view::npos) {
      return true;
    }
  }
  return false;
}

// The features or the labels of a file. A header's count allows indices from 0 or from 1, not both.
struct Numbering {
  std::optional<std::size_t> declared;
  bool has_zero = false;
  std::size_t end = 0;
  std::size_t line_of_end = 0;

  void note(std::uint32_t index, std::size_t line) {
    has_zero = has_zero || index == 0;
    if (index >= end) {
      end = std::size_t{index} + 1;
      line_of_end = line;
    }
  }

  [[nodiscard]] std::size_t count(const std::filesystem::path& path,
                                  const core::Text& fault) const {
    if (declared && end > *declared + (has_zero ? 0 : 1)) {
      throw core::InputError(io::file_place(path, line_of_end), fault.with(end - 1, *declared));
    }
    return std::max(end, declared.value_or(0));
  }
};

class RowParser {
 public:
  RowParser(const std::filesystem::path& path, const std::vector<std::size_t>& header,
            std::size_t pairs)
      : path_(path), pairs_are_labels_(header.size() == 2) {
    if (!header.empty()) {
      labels_.declared = header.back();
      features_.declared = pairs_are_labels_ ? 0 : header[1];
    }
    rows_.features.indices.reserve(pairs);
    rows_.features.values.reserve(pairs);
  }

  void parse(const TextLine& line) {
    line_ = line.number;
    std::string_view rest = line.text;
    std::string_view word = take_word(rest);
    for (bool more = true; more && !word.empty() && word.find(':') == std::string_view::npos;) {
      parse_labels(word);
      more = word.ends_with(',');
      word = take_word(rest);
      more = more || word.starts_with(',');
    }
    for (; !word.empty(); word = take_word(rest)) {
      parse_pair(word);
    }
    std::vector<std::uint32_t>& labels = rows_.labels.indices;
    const auto first = labels.begin() + rows_.labels.starts.back();
    std::sort(first, labels.end());
    labels.erase(std::unique(first, labels.end()), labels.end());
    rows_.labels.end_row();
    end_features();
  }

  Rows finish() {
    rows_.features.columns = features_.count(
        path_, core::tr("it has the feature %1, but the header says that there are %2 features"));
    rows_.labels.columns = labels_.count(
        path_, core::tr("it has the label %1, but the header says that there are %2 labels"));
    return std::move(rows_);
  }

 private:
  [[noreturn]] void refuse(const core::Text& message) const {
    throw core::InputError(io::file_place(path_, line_), message);
  }

  void add_label(std::string_view word) {
    const auto label = number_in<std::uint32_t>(word);
    if (!label || *label >= most_labels) {
      refuse(core::tr("\"%1\" is not a label; labels are whole numbers from 0 to %2, with commas "
                      "between them")
                 .with(io::excerpt(word), most_labels - 1));
    }
    rows_.labels.indices.push_back(*label);
    labels_.note(*label, line_);
  }

  void parse_labels(std::string_view word) {
    while (!word.empty()) {
      const std::string_view label = word.substr(0, word.find(','));
      word.remove_prefix(std::min(word.size(), label.size() + 1));
      if (!label.empty()) {
        add_label(label);
      }
    }
  }

  void parse_pair(std::string_view word) {
    const std::size_t colon = word.find(':');
    const auto index = number_in<std::uint32_t>(word.substr(0, colon));
    if (colon == std::string_view::npos || !index) {
      refuse(core::tr("\"%1\" is not a feature; write index:value, with spaces between features "
                      "and commas between labels")
                 .with(io::excerpt(word)));
    }
    const auto value = number_in<double>(word.substr(colon + 1));
    if (!value || !(std::abs(*value) <= std::numeric_limits<float>::max())) {
      refuse(core::tr("\"%1\" has no finite value; write a number with a decimal point, and put "
                      "spaces between features")
                 .with(io::excerpt(word)));
    }
    const auto stored = static_cast<float>(*value);
    if (!pairs_are_labels_) {
      features_.note(*index, line_);
      if (stored != 0) {
        rows_.features.add(*index, stored);
      }
    } else if (stored != 0) {
      add_label(word.substr(0, colon));
    }
  }

  void end_features() {
    Matrix& matrix = rows_.features;
    const std::size_t start = matrix.starts.back();
    matrix.end_row();
    const std::span<const std::uint32_t> indices = matrix[matrix.rows() - 1];
    if (!std::ranges::is_sorted(indices)) {
      std::vector<std::pair<std::uint32_t, float>> pairs(indices.size());
      for (std::size_t k = 0; k < pairs.size(); ++k) {
        pairs[k] = {indices[k], matrix.values[start + k]};
      }
      std::ranges::sort(pairs);
      for (std::size_t k = 0; k < pairs.size(); ++k) {
        std::tie(matrix.indices[start + k], matrix.values[start + k]) = pairs[k];
      }
    }
    if (const auto twice = std::ranges::adjacent_find(indices); twice != indices.end()) {
      refuse(core::tr("the feature %1 is given twice").with(*twice));
    }
  }

  const std::filesystem::path& path_;
  bool pairs_are_labels_;
  std::size_t line_ = 0;
  Numbering features_;
  Numbering labels_;
  Rows rows_;
};

// Takes it out of the lines, with the titles above it.
std::vector<std::size_t> take_header(std::vector<TextLine>& lines,
                                     const std::filesystem::path& path) {
  for (std::size_t index = 0; index < std::min(lines.size(), most_title_lines); ++index) {
    std::vector<std::size_t> header = header_in(lines[index].text);
    if (!header.empty()) {
      if (header.back() > most_labels) {
        throw core::InputError(
            io::file_place(path, lines[index].number),
            core::tr("the header says that there are %1 labels, and the limit is %2")
                .with(header.back(), most_labels));
      }
      lines.erase(lines.begin(), lines.begin() + index + 1);
      return header;
    }
    if (!lines[index].blank() && !is_title(lines[index].text)) {
      break;
    }
  }
  return {};
}

// Keeps those empty lines that the count of rows needs, if it is clear which they are.
void drop_spare_blanks(std::vector<TextLine>& lines, std::optional<std::size_t> rows) {
  const std::size_t filled = lines.size() - std::ranges::count_if(lines, &TextLine::blank);
  if (!rows || filled >= *rows) {
    std::erase_if(lines, std::mem_fn(&TextLine::blank));
  }
  while (rows && lines.size() > *rows && lines.back().blank()) {
    lines.pop_back();
  }
}

}  // namespace

Rows parse_rows(std::string_view text, const std::filesystem::path& path,
                std::optional<std::size_t> expected_rows) {
  std::vector<TextLine> lines = lines_of(text);
  const std::vector<std::size_t> header = take_header(lines, path);
  drop_spare_blanks(lines, header.empty() ? expected_rows : header.front());
  RowParser parser(path, header, std::ranges::count(text, ':'));
  for (const TextLine& line : lines) {
    parser.parse(line);
  }
  if (!header.empty() && lines.size() != header.front()) {
    throw core::InputError(
        io::file_place(path),
        core::tr("the header says that there are %1 rows, but %2 lines follow; correct the header, "
                 "or remove it")
            .with(header.front(), lines.size()));
  }
  return parser.finish();
}

}  // namespace ansatz::multilabel
