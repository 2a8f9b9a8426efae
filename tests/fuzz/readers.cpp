// libFuzzer's entry. ANSATZ_READER names the reader, which may refuse its input and do nothing
// else.
#include <unistd.h>

#include <fstream>
#include <map>

#include "expr/parser.h"
#include "io/array_file.h"
#include "io/columns.h"
#include "io/file.h"
#include "io/json.h"
#include "io/safetensors.h"
#include "io/table.h"
#include "io/table_layout.h"
#include "io/unicode.h"
#include "multilabel/sparse_text.h"
#include "run/assessment.h"
#include "run/checkpoint.h"
#include "run/solution.h"
#include "run/trainee.h"
#include "run/training.h"
#include "train/trainer.h"

namespace ansatz {
namespace {

const std::filesystem::path fixtures = "tests/fixtures/format1";

std::filesystem::path file_of(std::string_view bytes) {
  static const std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("ansatz-fuzz-" + std::to_string(getpid()));
  std::ofstream(path, std::ios::binary) << bytes;
  return path;
}

void read_equation(std::string_view bytes) {
  expr::Pool pool;
  const expr::Scope scope{.inputs = {"x", "y", "t"},
                          .space_count = 2,
                          .fields = {"u", "v"},
                          .unknowns = {"k"},
                          .constants = {{"nu", 0.01}},
                          .normals = true,
                          .partners = true};
  expr::parse_statement(pool, bytes, scope, [] { return 2.0; });
}

void read_project(std::string_view bytes) {
  io::json_text(project::project_value(project::read_project(io::parse_json(bytes, "fuzz"))));
}

void read_table(std::string_view bytes) {
  const std::filesystem::path file = file_of(bytes);
  try {
    io::read_table(file);
  } catch (const core::InputError&) {
    const std::string text = io::read_text(file);
    io::read_columns(text, file, io::find_layout(text, file, {}, io::Cells::numbers_and_text));
  }
}

struct NoKeeper final : train::Keeper {
  void log(const core::Text& /*line*/) override {}
  void checkpoint() override {}
};

// Past the checksum, which hardly any mutation would survive, and through the next step.
void read_checkpoint(std::string_view bytes) {
  static const auto job = run::load_job({fixtures / "rod.runs/001"});
  core::Arrays arrays;
  for (io::Tensor& tensor : io::read_safetensors(file_of(bytes)).tensors) {
    arrays[tensor.name] = std::move(tensor.values);
  }
  run::snapshot_in(arrays, *job);
  const auto trainee = run::trainee_of(*job, run::compute_for(*job, 1));
  const train::Control control;
  train::Timer timer(control, train::Timer::Clock::now(), {});
  train::Observer nobody;
  NoKeeper keeper;
  train::Settings settings = job->project.training;
  settings.stages->back().steps.reset();
  train::Trainer trainer(trainee->task(), settings, timer, nobody, keeper);
  trainer.sync(core::Archive(arrays, core::Archive::Direction::restore).section("state"));
  trainer.run(true);
}

const std::map<std::string, void (*)(std::string_view)> readers{
    {"equation", read_equation},
    {"project", read_project},
    {"table", read_table},
    {"sparse", [](std::string_view bytes) { multilabel::parse_rows(bytes, "fuzz"); }},
    {"npy", [](std::string_view bytes) { io::read_array(file_of(bytes)); }},
    {"idx", [](std::string_view bytes) { io::read_array(file_of(bytes)); }},
    {"safetensors", [](std::string_view bytes) { io::read_safetensors(file_of(bytes)); }},
    {"checkpoint", read_checkpoint}};

}  // namespace
}  // namespace ansatz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const auto read = ansatz::readers.at(std::getenv("ANSATZ_READER"));
  try {
    read({data, size});
  } catch (const ansatz::core::InputError&) {
    return 0;
  }
  return 0;
}
