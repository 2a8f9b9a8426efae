// Runs ansatz-cli in a folder of its own.
#pragma once

#include <QProcess>

#include "io/json.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::cli {

class Terminal {
 protected:
  struct Outcome {
    int status = -1;
    std::string out;
    std::string errors;
  };

  testing::ScratchFolder folder_;
  QStringList launcher_;  // the words before the program's name

  void start(QProcess& process, const QStringList& arguments) {
    process.setWorkingDirectory(folder_.path().c_str());
    const QStringList words = launcher_ + QStringList(ANSATZ_CLI) + arguments;
    process.start(words.front(), words.mid(1));
  }

  static Outcome finish(QProcess& process) {
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == 0;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
  }

  Outcome call(const QStringList& arguments) {
    QProcess process;
    start(process, arguments);
    return finish(process);
  }

  // What the program printed, if it ended with `status`; a failure of the test if not.
  Outcome call_for(int status, const QStringList& arguments) {
    Outcome outcome = call(arguments);
    [&] { QVERIFY2(outcome.status == status, (outcome.out + outcome.errors).c_str()); }();
    return outcome;
  }

  core::Value summary_of(const char* run) { return io::read_json(folder_ / run / "summary.json"); }
};

}  // namespace ansatz::cli
