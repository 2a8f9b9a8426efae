#include "support/suite.h"

#include <QCoreApplication>

#include <filesystem>
#include <map>

namespace ansatz::testing {
namespace {

auto& suites() {
  static std::map<std::string, std::function<std::unique_ptr<QObject>()>> by_name;
  return by_name;
}

auto& application_maker() {
  static std::function<std::unique_ptr<QCoreApplication>(int&, char**)> make =
      [](int& count, char** arguments) {
        return std::make_unique<QCoreApplication>(count, arguments);
      };
  return make;
}

}  // namespace

bool add_suite(const char* file, std::function<std::unique_ptr<QObject>()> make) {
  const std::string stem = std::filesystem::path(file).stem();
  suites()[stem.substr(0, stem.rfind("_test"))] = std::move(make);
  return true;
}

bool set_application(std::function<std::unique_ptr<QCoreApplication>(int&, char**)> make) {
  application_maker() = std::move(make);
  return true;
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const core::Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace ansatz::testing

int main(int count, char** arguments) {
  const auto application = ansatz::testing::application_maker()(count, arguments);
  QStringList rest = QCoreApplication::arguments();
  const std::string wanted = rest.size() > 1 ? rest.takeAt(1).toStdString() : "";
  if (!wanted.empty() && !ansatz::testing::suites().contains(wanted)) {
    qCritical("no suite is named %s", wanted.c_str());
    return 1;
  }
  int failures = 0;
  for (const auto& [name, make] : ansatz::testing::suites()) {
    if (wanted.empty() || wanted == name) {
      failures += QTest::qExec(make().get(), rest);
    }
  }
  return failures == 0 ? 0 : 1;
}
