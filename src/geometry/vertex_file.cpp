// A polygon's vertices, from a table with or without a row of names.
#include "core/diagnostic.h"
#include "geometry/shape_files.h"
#include "io/delimited.h"
#include "io/file.h"
#include "io/table.h"

namespace ansatz::geometry {
namespace {

using Vertices = std::vector<std::vector<double>>;

constexpr std::size_t max_vertex_bytes = std::size_t{16} << 20;

constexpr std::array vertex_separators{';', '\t', ',', ' '};

std::ptrdiff_t coordinates_named(std::vector<std::string> names,
                                 std::span<const std::string> space) {
  const io::Table table{std::move(names)};
  return std::ranges::count_if(space,
                               [&](const auto& name) { return table.find(name).has_value(); });
}

// A title, a comment or a row of names.
bool only_words(const io::TextRow& row) {
  return row.comment || std::ranges::none_of(row.cells, [](std::string_view cell) {
           return io::cell_number(cell).has_value();
         });
}

bool names_a_coordinate(std::string_view text, std::span<const std::string> space) {
  for (const char separator : vertex_separators) {
    io::RowReader reader(text, separator);
    for (io::TextRow row; reader.next(row) && only_words(row);) {
      if (coordinates_named({row.cells.begin(), row.cells.end()}, space) > 0) {
        return true;
      }
    }
  }
  return false;
}

std::optional<std::vector<double>> vertex_in(const io::TextRow& row) {
  std::vector<double> vertex;
  vertex.reserve(row.cells.size());
  for (const std::string_view cell : row.cells) {
    vertex.push_back(io::cell_number(cell).value_or(NAN));
  }
  const bool sound = vertex.size() == 2 && std::isfinite(vertex[0]) && std::isfinite(vertex[1]);
  return sound ? std::optional(vertex) : std::nullopt;
}

// Empty if no row is two numbers.
Vertices bare_vertices(io::RowReader reader, const std::filesystem::path& file) {
  Vertices vertices;
  std::optional<std::size_t> faulty_line;
  for (io::TextRow row; reader.next(row);) {
    if (row.comment || (vertices.empty() && only_words(row))) {
      continue;
    }
    if (auto vertex = vertex_in(row)) {
      vertices.push_back(std::move(*vertex));
    } else if (!faulty_line) {
      faulty_line = row.line;
    }
  }
  if (faulty_line && !vertices.empty()) {
    throw core::InputError(
        {.label = core::tr("%1, line %2").with(file.string(), std::to_string(*faulty_line))},
        core::tr("a vertex is two finite numbers; mend the row, or start it with # to skip it"));
  }
  return vertices;
}

}  // namespace

Vertices read_vertices(const std::filesystem::path& file, std::span<const std::string> space) {
  const std::string bytes = io::read_file(file, max_vertex_bytes);
  const std::string_view text =
      std::string_view(bytes).substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  if (!names_a_coordinate(text, space)) {
    for (const char separator : vertex_separators) {
      if (Vertices bare = bare_vertices({text, separator}, file); !bare.empty()) {
        return bare;
      }
    }
  }
  const std::vector<std::string> names = io::read_column_names(file);
  const bool named = coordinates_named(names, space) == 2;
  if (!named && names.size() != 2) {
    throw core::InputError(
        {.label = core::Text::plain(file.string())},
        core::tr("the columns are %1; name two of them %2 and %3, or keep only two")
            .with(core::join(names), space[0], space[1]));
  }
  const io::Table table = io::read_table(file, named ? space : std::span<const std::string>());
  // Of two columns, one name is enough to tell the order.
  const bool swapped = table.find(space[0]) == 1U || table.find(space[1]) == 0U;
  Vertices vertices;
  vertices.reserve(table.rows());
  for (std::size_t row = 0; row < table.rows(); ++row) {
    vertices.push_back({table.columns[swapped ? 1 : 0][row], table.columns[swapped ? 0 : 1][row]});
  }
  return vertices;
}

}  // namespace ansatz::geometry
