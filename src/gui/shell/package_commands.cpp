#include "gui/shell/package_commands.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/note.h"
#include "gui/common/relocation.h"
#include "gui/common/text.h"
#include "gui/shell/project_files.h"
#include "io/folder_lock.h"
#include "run/copies.h"
#include "run/package.h"

namespace ansatz::gui {
namespace {

QString package_filter() {
  return PackageCommands::tr("Packed projects") + " (*.zip)";
}

}  // namespace

PackageCommands::PackageCommands(Document& document, ProjectFiles& files, QWidget& window)
    : QObject(&window), document_(document), files_(files), window_(window) {}

void PackageCommands::pack() {
  files_.save([this] { choose_runs(); });
}

void PackageCommands::choose_runs() {
  std::vector<std::filesystem::path> runs = kept_folders(document_.file());
  std::erase_if(runs, io::is_locked);
  if (runs.empty()) {
    write({});
    return;
  }
  auto* dialog = new QDialog(&window_);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(tr("Pack the Project"));
  auto* list = new QListWidget;
  list->setObjectName("pack_runs");
  list->setAccessibleName(tr("Runs to pack"));
  for (const std::filesystem::path& run : runs) {
    (new QListWidgetItem(to_qt(run.filename()), list))->setCheckState(Qt::Checked);
  }
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  buttons->button(QDialogButtonBox::Ok)->setObjectName("pack_ok");
  auto* column = new QVBoxLayout(dialog);
  column->addWidget(new Note(tr("Runs to pack"), Tone::text));
  column->addWidget(list);
  column->addWidget(buttons);
  connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, dialog, [this, dialog, list, runs] {
    std::vector<std::filesystem::path> chosen;
    for (int row = 0; row < list->count(); ++row) {
      if (list->item(row)->checkState() == Qt::Checked) {
        chosen.push_back(runs[row]);
      }
    }
    dialog->accept();
    write(chosen);
  });
  dialog->open();
}

void PackageCommands::write(const std::vector<std::filesystem::path>& runs) {
  ask_file_to_save(
      &window_, {tr("Pack the Project"), {package_filter()}, document_.suggested_stem() += ".zip"},
      [this, runs](const std::filesystem::path& zip, int) {
        attempt_with_bar(
            &window_, tr("Packing…"), tr("The project could not be packed."),
            [file = document_.file(), runs, zip] { run::pack_project(file, runs, zip); },
            [this, zip] { emit files_.written(zip); });
      });
}

void PackageCommands::unpack() {
  ask_file_to_open(
      &window_,
      {tr("Unpack a Project"), {package_filter()}, document_.suggested_stem().parent_path()},
      [this](const std::filesystem::path& zip, int) {
        const auto file = std::make_shared<std::filesystem::path>();
        attempt_with_bar(
            &window_, tr("Unpacking…"), tr("The project could not be unpacked."),
            [zip, file] {
              const std::filesystem::path beside = zip.parent_path();
              *file = run::unpack_project(zip, beside / run::free_file_name(beside, zip.stem()));
            },
            [this, file] { files_.open(*file); });
      });
}

}  // namespace ansatz::gui
