// The window's tests run off screen, unless QT_QPA_PLATFORM says otherwise, and leave the user's
// settings alone. They read English.
#include <QApplication>
#include <QTemporaryDir>

#include "support/suite.h"

namespace {

[[maybe_unused]] const bool application_set =
    ansatz::testing::set_application([](int& count, char** arguments) {
      if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
      }
      qputenv("LC_ALL", "C.UTF-8");
      qunsetenv("LANGUAGE");
      static const QTemporaryDir home;
      qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
      qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
      return std::make_unique<QApplication>(count, arguments);
    });

}  // namespace
