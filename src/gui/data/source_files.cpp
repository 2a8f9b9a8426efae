#include "gui/data/source_files.h"

#include <QCoreApplication>

#include "data/preview.h"
#include "gui/common/consequences.h"
#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/text.h"

namespace ansatz::gui {
namespace {

struct SourceFiles {
  Q_DECLARE_TR_FUNCTIONS(ansatz::gui::SourceFiles)
};

FileAnswer without_filter(const PathAnswer& then) {
  return [then](const std::filesystem::path& picked, int /*filter*/) { then(picked); };
}

bool has_every_named_column(const data::TablePreview& table, const data::TableSource& source) {
  const auto found = [&table](const std::string& name) {
    return std::ranges::count(table.columns, name, &data::ColumnPreview::name) > 0;
  };
  return std::ranges::all_of(source.targets, found) && std::ranges::all_of(source.inputs, found) &&
         std::ranges::all_of(source.ignore, found) && std::ranges::all_of(source.categories, found);
}

data::Source source_in_place_of(data::Source before, const std::filesystem::path& folder,
                                const std::string& name) {
  data::Source found = data::guess_source(folder, name);
  auto* old_table = before.as<data::TableSource>();
  auto* new_table = found.as<data::TableSource>();
  if (old_table != nullptr && new_table != nullptr) {
    if (!old_table->targets.empty() &&
        has_every_named_column(data::preview_table(folder / name), *old_table)) {
      old_table->file = name;
      return before;
    }
    new_table->empty_cells = old_table->empty_cells;
  }
  auto* old_images = before.as<data::ImageSource>();
  const auto* new_images = found.as<data::ImageSource>();
  if (old_images != nullptr && new_images != nullptr && !old_images->folder.empty()) {
    old_images->folder = new_images->folder;
    return before;
  }
  keep_shared_settings(*before, *found);
  return found;
}

}  // namespace

std::filesystem::path samples_folder(const Document& document) {
  project::Project project = document.project();
  const std::vector<std::string*> names = project::file_names(project);
  return names.empty() ? document.suggested_stem().parent_path()
                       : (document.folder() / *names.front()).lexically_normal().parent_path();
}

void ask_for_samples(QWidget* parent, const std::string& type, const QString& title,
                     const std::filesystem::path& start, const PathAnswer& then) {
  if (type == "images") {
    ask_folder(parent, {.title = title, .start = start}, without_filter(then));
    return;
  }
  const QString filter =
      type == "arrays"       ? SourceFiles::tr("Arrays") + " (*.npy *.npz *.idx *-ubyte *.gz)"
      : type == "multilabel" ? SourceFiles::tr("Sparse rows") + " (*.txt *.svm *.libsvm *.npy)"
                             : SourceFiles::tr("Tables") + " (*.csv *.tsv *.txt *.dat)";
  ask_file_to_open(parent, {title, {filter, SourceFiles::tr("All files") + " (*)"}, start},
                   without_filter(then));
}

void ask_for_image(QWidget* parent, const QString& title, const std::filesystem::path& start,
                   const PathAnswer& then) {
  const QStringList filters{SourceFiles::tr("Images") + " (*.png *.jpg *.jpeg *.bmp *.pgm *.ppm)",
                            SourceFiles::tr("All files") + " (*)"};
  ask_file_to_open(parent, {title, filters, start}, without_filter(then));
}

void find_source(QWidget* parent, const std::filesystem::path& folder, const std::string& name,
                 const std::optional<data::Source>& before,
                 const std::function<void(const data::Source&)>& then) {
  const auto found = std::make_shared<data::Source>();
  const QString shown = to_qt(std::filesystem::path(name).filename());
  attempt_with_bar(
      parent, SourceFiles::tr("Reading %1…").arg(shown),
      SourceFiles::tr("%1 could not be read.").arg(shown),
      [=] {
        *found =
            before ? source_in_place_of(*before, folder, name) : data::guess_source(folder, name);
      },
      [found, then] { then(*found); });
}

}  // namespace ansatz::gui
