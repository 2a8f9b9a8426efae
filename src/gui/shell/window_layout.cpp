#include "gui/shell/window_layout.h"

#include <QMainWindow>
#include <QSettings>
#include <QSplitter>

namespace ansatz::gui {
namespace {

constexpr const char* moved_property = "moved_by_user";

// A splitter is known by the names and classes of the widgets around it.
QString splitter_key(const QSplitter& splitter) {
  QString key;
  for (const QObject* object = &splitter; object->parent() != nullptr; object = object->parent()) {
    key.prepend("." + (object->objectName().isEmpty() ? QString(object->metaObject()->className())
                                                      : object->objectName()));
  }
  return "splitters/" + key.remove("ansatz::gui::");
}

}  // namespace

void save_layout(const QMainWindow& window) {
  QSettings settings;
  settings.setValue("geometry", window.saveGeometry());
  settings.setValue("docks", window.saveState());
  // One that was never on show has no sizes yet.
  for (const QSplitter* splitter : window.findChildren<QSplitter*>()) {
    if (splitter->property(moved_property).toBool()) {
      settings.setValue(splitter_key(*splitter), splitter->saveState());
    }
  }
}

void restore_layout(QMainWindow& window) {
  const QSettings settings;
  window.restoreGeometry(settings.value("geometry").toByteArray());
  window.restoreState(settings.value("docks").toByteArray());
  for (QSplitter* splitter : window.findChildren<QSplitter*>()) {
    splitter->restoreState(settings.value(splitter_key(*splitter)).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter] { splitter->setProperty(moved_property, true); });
  }
}

}  // namespace ansatz::gui
