// Summarises a table's columns, and guesses a source from the names and contents of files.
#include "data/preview.h"

#include <algorithm>
#include <array>
#include <set>

#include "data/image_folder.h"
#include "data/table_contents.h"
#include "io/array_file.h"
#include "io/file.h"
#include "io/image.h"
#include "io/unicode.h"

namespace ansatz::data {
namespace {

static_assert(preview_rows <= io::rows_with_texts);

ColumnPreview preview_column(const io::ColumnTable& table, std::size_t index) {
  const io::Column& column = table.columns[index];
  ColumnPreview preview{
      .name = table.layout.names[index],
      .text = column.counts().words > column.counts().numbers,
      .empty_cells = column.counts().empty,
      .distinct = column.is_coded() ? column.texts().size() - 1 : io::max_texts + 1};
  if (column.counts().numbers > 0) {
    preview.min = INFINITY;
    preview.max = -INFINITY;
    for (std::size_t row = 0; row < table.rows(); ++row) {
      // Both keep their first argument if the second is NaN.
      preview.min = std::min(preview.min, column.number(row));
      preview.max = std::max(preview.max, column.number(row));
    }
  }
  preview.cells.resize(std::min(preview_rows, table.rows()));
  for (std::size_t row = 0; row < preview.cells.size(); ++row) {
    preview.cells[row] = io::cell_text(column.texts().text(column.code(row)));
  }
  return preview;
}

Source guess_table(const std::filesystem::path& folder, const std::string& name) {
  const SharedTable table = cached_table(folder / name, {});
  Source source("table");
  TableSource& guess = *source.as<TableSource>();
  guess.file = name;
  for (std::size_t index = 0; index < table->columns.size(); ++index) {
    const std::string& column = table->layout.names[index];
    if (column.empty() || !io::is_utf8(column)) {
      continue;
    }
    const Contents contents = contents_of(table->columns[index]);
    if (contents == Contents::nothing || contents == Contents::identifiers ||
        is_serial_number(*table, index)) {
      guess.ignore.push_back(column);
    } else {
      guess.targets = {column};
    }
  }
  return source;
}

Source guess_images(const std::filesystem::path& folder, const std::filesystem::path& name) {
  Source source("images");
  ImageSource& guess = *source.as<ImageSource>();
  guess.folder = name;
  if (std::error_code absent; is_directory(folder / name / "train", absent)) {
    for (const char* test : {"validation", "valid", "val", "test"}) {
      if (is_directory(folder / name / test, absent)) {
        guess.folder = name / "train";
        guess.test_folder = name / test;
      }
    }
  }
  const ImageList list = list_images(folder / guess.folder);
  if (list.names.empty()) {
    throw core::InputError(
        io::file_place(list.folder),
        core::tr("the folder has no images; for a table or an array, choose its file"));
  }
  guess.reconstruct = std::ranges::none_of(
      list.names, [](const std::string& image) { return image.find('/') != std::string::npos; });
  // Photographs would fill the memory, and be slow to train on.
  constexpr int longest_side = 128;
  const io::ImageShape first = io::image_shape(list.folder / list.names.front());
  if (const int longest = std::max(first.height, first.width); longest > longest_side) {
    guess.size = {std::max(1, first.height * longest_side / longest),
                  std::max(1, first.width * longest_side / longest)};
  }
  return source;
}

using Respelling = std::pair<std::string_view, std::string_view>;

// How the names of inputs turn into those of targets, and of training into test samples.
constexpr std::array<Respelling, 8> to_targets{{{"images-idx3", "labels-idx1"},
                                                {"images.idx3", "labels.idx1"},
                                                {"images", "labels"},
                                                {"features", "labels"},
                                                {"inputs", "targets"},
                                                {"x", "y"},
                                                {"X", "y"},
                                                {"X", "Y"}}};
constexpr std::array<Respelling, 2> to_tests{{{"train", "test"}, {"train", "t10k"}}};

// The name among `names` that one respelling leads to, or from if `back`; empty if there is none.
std::string related_name(const std::string& name, std::span<const Respelling> respellings,
                         const std::set<std::string>& names, bool back = false) {
  for (auto [from, to] : respellings) {
    if (back) {
      std::swap(from, to);
    }
    for (std::size_t at = name.find(from); at != std::string::npos; at = name.find(from, at + 1)) {
      if (std::string other = name; names.contains(other.replace(at, from.size(), to))) {
        return other;
      }
    }
  }
  return "";
}

// The names of the training and test samples, of the input and then of the target.
std::array<std::string, 4> related_names(std::string input, const std::set<std::string>& names) {
  for (const auto respellings :
       {std::span<const Respelling>(to_targets), std::span<const Respelling>(to_tests)}) {
    const std::string origin = related_name(input, respellings, names, true);
    input = origin.empty() ? input : origin;
  }
  const std::string target = related_name(input, to_targets, names);
  return {input, related_name(input, to_tests, names), target,
          related_name(target, to_tests, names)};
}

Source guess_arrays(const std::filesystem::path& folder, const std::filesystem::path& name) {
  const std::optional<std::vector<std::string>> keys = io::npz_keys(folder / name);
  std::set<std::string> names;
  if (keys) {
    names.insert(keys->begin(), keys->end());
  } else {
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(
             std::filesystem::absolute(folder / name).parent_path(), unreadable)) {
      names.insert(entry.path().filename());
    }
  }
  auto [input, test_input, target, test_target] =
      related_names(keys ? keys->front() : name.filename().string(), names);
  if (keys && target.empty() && keys->back() != input && keys->back() != test_input) {
    target = keys->back();
  }
  if (!target.empty() && (test_input.empty() || test_target.empty())) {
    test_input.clear();
    test_target.clear();
  }
  const auto array = [&](const char* role, const std::string& main, const std::string& test) {
    if (keys) {
      return Array{.name = role, .file = name, .key = main, .test_key = test};
    }
    return Array{.name = role,
                 .file = name.parent_path() / main,
                 .test_file = test.empty() ? "" : (name.parent_path() / test).string()};
  };
  Source source("arrays");
  ArraySource& guess = *source.as<ArraySource>();
  guess.inputs = {array("x", input, test_input)};
  if (!target.empty()) {
    guess.targets = {array("y", target, test_target)};
  }
  return source;
}

}  // namespace

TablePreview preview_table(const std::filesystem::path& file) {
  const SharedTable table = cached_table(file, {});
  TablePreview preview{.rows = table->rows()};
  for (std::size_t index = 0; index < table->columns.size(); ++index) {
    if (!table->layout.names[index].empty()) {
      preview.columns.push_back(preview_column(*table, index));
    }
  }
  return preview;
}

Source guess_source(const std::filesystem::path& folder, const std::string& name) {
  const std::filesystem::path path = folder / name;
  if (std::error_code absent; is_directory(path, absent)) {
    return guess_images(folder, name);
  }
  if (io::kind_of_file(path) != io::FileKind::other) {
    throw core::InputError(io::file_place(path), core::tr("this is one image; choose the folder "
                                                          "that holds a folder for each class"));
  }
  return io::is_array_file(path) ? guess_arrays(folder, name) : guess_table(folder, name);
}

}  // namespace ansatz::data
