// One thread trains into a mailbox. The other does at random what the window does meanwhile.
#include "gui/training/mailbox.h"

#include <QScopeGuard>
#include <future>

#include "run/assessment.h"
#include "run/trial.h"
#include "support/suite.h"

namespace ansatz::gui {

class MailboxTest : public QObject {
  Q_OBJECT
 private slots:
  void no_record_is_lost_or_repeated() {
    const testing::Trial trial;
    const auto job =
        run::prepare(testing::project_of(testing::small_inverse_problem(), R"({"log_every": 1,
          "validation": {"every": 3}, "stages": [{"optimizer": {"type": "adam"}, "steps": 1e9}]})"),
                     trial.folder.path());
    const core::Random random(11);
    std::uint64_t draws = 0;
    std::int64_t steps = 0;
    const auto drain = [&](Mailbox& mailbox) {
      const Mailbox::Delivery delivery = mailbox.take();
      for (const train::Record& record : delivery.records) {
        QVERIFY(record.validation || record.step == ++steps);
      }
      if (delivery.solution) {
        QVERIFY(std::isfinite(run::field_values(*delivery.solution, {{0.5}}, 1)[0][0]));
      }
    };
    for (int sitting = 0; sitting < 25; ++sitting) {
      Mailbox mailbox(job, {});
      train::Control control;
      auto summary = std::async(std::launch::async, [&] {
        return run::train_job(job, trial.run(), {.resume = sitting > 0}, mailbox, control);
      });
      // Or a failed check would leave the future waiting for ever.
      const auto stopper = qScopeGuard([&] { control.stop(); });
      for (int command = 0; command < 20; ++command) {
        const bool pause = random.uniform(draws++) < 0.3;
        control.set_paused(pause);
        mailbox.set_paused(pause);
        summary.wait_for(std::chrono::duration<double>(4e-3 * random.uniform(draws++)));
        drain(mailbox);
        QVERIFY(mailbox.position().step >= 0 && !mailbox.overflowed());
      }
      control.stop();
      const std::int64_t reached = summary.get().steps;
      drain(mailbox);
      QCOMPARE(steps, reached);
    }
  }
};

ANSATZ_SUITE(MailboxTest)

}  // namespace ansatz::gui

#include "mailbox_test.moc"
