#include "gui/model/borrowed_weights.h"

#include <QFile>

#include <algorithm>
#include <functional>

#include "gui/common/text.h"
#include "io/file.h"
#include "model/stored.h"
#include "run/solution.h"

namespace ansatz::gui {
namespace {

// The name is taken first, so that a file which appears meanwhile is safe too.
BorrowedFile write_new_weights(const std::filesystem::path& folder, const std::string& stem,
                               const std::function<void(const std::filesystem::path&)>& write) {
  BorrowedFile file{folder / (stem + ".safetensors"), true};
  for (int number = 2;; ++number) {
    QFile claim(to_qt(file.path));
    if (claim.open(QIODevice::NewOnly)) {
      break;
    }
    if (std::error_code absent;
        !std::filesystem::exists(std::filesystem::symlink_status(file.path, absent))) {
      throw core::Error(core::tr("%1 cannot be written: %2. Save the project in another folder")
                            .with(file.path.string(), to_std(claim.errorString())));
    }
    file.path = folder / (stem + "_" + std::to_string(number) + ".safetensors");
  }
  try {
    write(file.path);
  } catch (...) {
    give_back(file);
    throw;
  }
  return file;
}

bool run_has_weights(const run::RunFolder& run) {
  std::error_code absent;
  return std::filesystem::exists(run.summary(), absent) &&
         std::filesystem::exists(run.last(), absent);
}

// None for a file of weights.
std::optional<run::RunFolder> run_meant_by(const std::filesystem::path& source) {
  if (std::error_code absent; std::filesystem::is_directory(source, absent)) {
    if (!run_has_weights({source})) {
      throw core::InputError(
          core::tr("%1 is not the folder of a trained run; choose one such as NAME.runs/001")
              .with(source.string()));
    }
    return run::RunFolder{source};
  }
  const run::RunFolder around{source.parent_path()};
  if (run_has_weights(around) && (source == around.project() || source == around.summary() ||
                                  source == around.last() || source == around.best())) {
    return around;
  }
  if (source.extension() != ".ansatz") {
    return std::nullopt;
  }
  std::vector<run::RunFolder> runs = run::list_runs(source);
  std::erase_if(runs, std::not_fn(run_has_weights));
  if (runs.empty()) {
    throw core::InputError(
        core::tr("%1 has no trained run yet; open it and press Train").with(source.string()));
  }
  return runs.back();
}

// "NAME_001" for NAME.runs/001.
std::string run_file_stem(const run::RunFolder& run) {
  const std::filesystem::path folder = std::filesystem::canonical(run.path);
  const std::filesystem::path runs = folder.parent_path();
  return (runs.extension() == ".runs" ? runs.stem().string() + "_" : "") +
         folder.filename().string();
}

}  // namespace

BorrowedFile borrow_weights(const std::filesystem::path& source,
                            const std::filesystem::path& folder, Borrowing purpose) {
  if (const std::optional<run::RunFolder> run = run_meant_by(source)) {
    const exchange::Trained trained = run::exportable(run::load_solution(*run));
    const auto format =
        std::ranges::find(exchange::formats(), "safetensors", &exchange::Format::name);
    return write_new_weights(folder, run_file_stem(*run), [&](const std::filesystem::path& path) {
      format->write(trained, path);
    });
  }
  // A fault should name the user's file, and not its copy.
  if (purpose == Borrowing::model) {
    model::read_stored(source);
  } else {
    io::read_safetensors(source);
  }
  if (std::error_code absent; std::filesystem::equivalent(source.parent_path(), folder, absent)) {
    return {folder / source.filename()};
  }
  return write_new_weights(folder, source.stem().string(), [&](const std::filesystem::path& path) {
    io::write_file(path, io::read_file(source));
  });
}

BorrowedFile store_weights(const io::TensorFile& weights, const std::string& stem,
                           const std::filesystem::path& folder) {
  return write_new_weights(folder, stem, [&weights](const std::filesystem::path& path) {
    io::write_safetensors(path, weights);
  });
}

void give_back(const BorrowedFile& file) {
  if (std::error_code ignored; file.is_new) {
    std::filesystem::remove(file.path, ignored);
  }
}

}  // namespace ansatz::gui
