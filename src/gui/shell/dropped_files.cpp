#include "gui/shell/dropped_files.h"

#include <QDropEvent>
#include <QFile>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>
#include <QTimer>
#include <QWindow>

#include "gui/common/consequences.h"
#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/data/source_files.h"
#include "gui/problem/condition_edits.h"
#include "gui/problem/domain_edits.h"
#include "gui/problem/shape_edits.h"
#include "gui/shell/project_files.h"
#include "io/array_file.h"
#include "problem/table_file.h"
#include "run/folder.h"

namespace ansatz::gui {
namespace {

// By a row of labels and then INDEX:VALUE pairs to its end, near the start of the file.
bool looks_like_sparse_rows(const std::filesystem::path& path) {
  static const QRegularExpression row(R"(^[\d,+-]*(?:[ \t]++\d++:[\d.eE+-]++){2,}+[ \t]*\r?$)",
                                      QRegularExpression::MultilineOption);
  QFile file(to_qt(path));
  return file.open(QIODevice::ReadOnly) && QString::fromLatin1(file.read(1 << 16)).contains(row);
}

}  // namespace

DroppedFiles::DroppedFiles(Document& document, ProjectFiles& files, QWidget& window)
    : QObject(&window), document_(document), files_(files), window_(window) {
  // The widgets see a drag only after the window of the system has, and a line edit would take a
  // file for its name.
  window.setAcceptDrops(true);
  window.createWinId();
  window.windowHandle()->installEventFilter(this);
}

bool DroppedFiles::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
      event->type() != QEvent::Drop) {
    return false;
  }
  auto& drop = static_cast<QDropEvent&>(*event);
  const QList<QUrl> urls = drop.mimeData()->urls();
  if (urls.isEmpty() || !urls[0].isLocalFile()) {
    return false;
  }
  drop.setDropAction(Qt::CopyAction);
  drop.accept();
  if (event->type() == QEvent::Drop) {
    // Later, so that the program that the file comes from is not kept waiting.
    QTimer::singleShot(
        0, this, [this, urls, place = window_.mapToGlobal(drop.position().toPoint())] {
          if (urls.size() > 1) {
            show_message(&window_, QMessageBox::Information, tr("Drop one file at a time."),
                         tr("For images, drop the folder that holds a folder for each class."));
          } else {
            take(to_path(urls[0].adjusted(QUrl::StripTrailingSlash).toLocalFile()), place);
          }
        });
  }
  return true;
}

void DroppedFiles::take(const std::filesystem::path& file, const QPoint& place) {
  const QString ending = to_qt(file.extension()).toLower();
  std::error_code absent;
  if (ending == ".ansatz") {
    files_.open(file);
  } else if (exists(run::RunFolder{file}.summary(), absent)) {
    emit run_dropped(file);
  } else if (ending == ".onnx" || ending == ".safetensors") {
    emit model_dropped(file);
  } else if (ending == ".stl") {
    take_solid(file);
  } else {
    take_samples(file, place);
  }
}

void DroppedFiles::take_samples(const std::filesystem::path& file, const QPoint& place) {
  const project::Project& project = document_.project();
  const bool sparse = looks_like_sparse_rows(file);
  const auto start = [this, file, sparse] { files_.create_on(file, sparse); };
  auto* menu = new QMenu(&window_);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  const auto offer = [&](const char* name, const QString& text,
                         const std::function<void()>& action) {
    menu->addAction(text, this, action)->setObjectName(name);
  };
  std::error_code absent;
  if (!project.equations().inputs().empty() && !sparse && !is_directory(file, absent) &&
      !io::is_array_file(file)) {
    offer("drop_measurements", tr("Add as &Measurements to Train On"),
          [this, file] { take_measurements(file); });
    offer("drop_reference", tr("Use as the &Reference for the Error"), [this, file] {
      document_.set(tr("Choose a table"), "problem.reference", document_.name_for(file));
      emit place_changed("problem.reference");
    });
  } else if (sparse ? project.labels() != nullptr : project.source() != nullptr) {
    offer("drop_replace", tr("&Replace This Project’s Samples"),
          [this, file] { replace_samples(file); });
  }
  if (menu->isEmpty()) {
    delete menu;
    start();
    return;
  }
  offer("drop_new", tr("Start a &New Project on It"), start);
  menu->popup(place);
}

void DroppedFiles::take_solid(const std::filesystem::path& file) {
  if (!document_.project().on_equations() || document_.project().equations().space.size() != 3) {
    show_message(&window_, QMessageBox::Information, tr("An STL file is a solid."),
                 tr("Start a problem of equations in three dimensions, and drop it again."));
    return;
  }
  geometry::Shape solid("stl");
  set_shape_file(solid, document_.name_for(file));
  std::string path;
  document_.edit(tr("Add a shape"), [&](project::Project& project) {
    path = add_primitive(project.equations(), solid, "union", {});
  });
  emit place_changed(path);
}

void DroppedFiles::take_measurements(const std::filesystem::path& file) {
  const auto headers = std::make_shared<std::vector<std::string>>();
  const QString failure = tr("%1 could not be read.").arg(to_qt(file.filename()));
  attempt_with_bar(
      &window_, tr("Reading %1…").arg(to_qt(file.filename())), failure,
      [headers, file] { *headers = problem::TableFile(file).headers(); },
      [this, headers, file, failure] {
        const auto add = [&](project::Project& project) {
          change_problem(project, [&](problem::Equations& edited) {
            add_measurements(edited, document_.name_for(file), *headers);
          });
        };
        if (attempt(&window_, failure, [&] { document_.edit(tr("Add measurements"), add); })) {
          emit place_changed(domain_path(document_.project().equations().domains.size() - 1));
        }
      });
}

void DroppedFiles::replace_samples(const std::filesystem::path& file) {
  const data::Source* before = document_.project().source();
  if (before == nullptr) {
    document_.set(tr("Replace the samples"), "problem.train", document_.name_for(file));
    emit place_changed("problem");
    return;
  }
  find_source(&window_, document_.folder(), document_.name_for(file), *before,
              [this](const data::Source& found) {
                document_.edit(tr("Replace the samples"),
                               [&](project::Project& project) { project.problem = found; });
                emit place_changed("problem");
              });
}

}  // namespace ansatz::gui
