// ansatz [PROJECT]: the window.
#include <QApplication>
#include <QCommandLineParser>

#include "gui/common/text.h"
#include "gui/shell/application.h"
#include "gui/shell/main_window.h"

int main(int count, char** arguments) {
  using namespace ansatz::gui;
  const QApplication application(count, arguments);
  set_up_application();

  QCommandLineParser parser;
  parser.setApplicationDescription(
      QCoreApplication::translate("main", "A workbench for training models without code."));
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addPositionalArgument(
      "PROJECT", QCoreApplication::translate("main", "The project to open."), "[PROJECT]");
  parser.process(application);
  const QStringList projects = parser.positionalArguments();
  if (projects.size() > 1) {
    parser.showHelp(2);
  }

  MainWindow window;
  window.show();
  if (!projects.isEmpty()) {
    window.open_project(to_path(projects.front()));
  }
  window.offer_recovery();
  return QApplication::exec();
}
