#include "train/progress.h"

#include "support/suite.h"
#include "train/progress_text.h"

namespace ansatz::train {
namespace {

// Plays a trainer to a Progress, under a clock that moves only when told to.
struct ProgressRig {
  explicit ProgressRig(BarOptions options = {}, std::vector<std::string> unknowns = {})
      : progress(options, {.unknowns = std::move(unknowns)}, [this] { return time; }) {}

  Pass start(const Pass& pass) {
    progress.on_pass_start(pass);
    return pass;
  }

  void advance(Pass& pass, int batches, double seconds_each) {
    for (int batch = 0; batch < batches; ++batch) {
      time += seconds_each;
      ++pass.done;
      progress.on_batch(pass);
    }
  }

  void play(const Pass& whole) {
    Pass pass = start(whole);
    advance(pass, static_cast<int>(*pass.total), 1);
    progress.on_pass_end(pass);
  }

  static std::string lines(const std::vector<Bar>& bars) {
    std::vector<std::string> texts;
    texts.reserve(bars.size());
    for (const Bar& bar : bars) {
      texts.push_back(bar_label(bar).str() + ": " + statistics_text(bar));
    }
    return core::join(texts, "\n");
  }

  [[nodiscard]] std::string shown() const { return lines(progress.state().bars); }
  std::string kept() { return lines(progress.take_kept()); }

  double time = 1000;
  Progress progress;
};

}  // namespace

class ProgressTest : public QObject {
  Q_OBJECT

 private slots:
  void a_training_bar_shows_count_times_rate_and_metrics() {
    ProgressRig rig({}, {"nu"});
    rig.progress.on_position({.loss = NAN});
    Pass pass = rig.start({.total = 100, .epoch = 3});
    QCOMPARE(rig.shown(), "Epoch 3:   0/100 [00:00<--:--,     ?it/s]");
    rig.progress.on_position({.step = 1, .loss = 0.00125});
    rig.progress.on_snapshot({.unknowns = {-0.5}});
    rig.advance(pass, 20, 0.25);
    QCOMPARE(rig.shown(),
             "Epoch 3:  20/100 [00:05<00:20,  4.00it/s, loss=1.250e-03, nu=-5.00000e-01]");
    QCOMPARE(rig.progress.state().bars[0].fraction(), 0.2);
  }

  void after_a_resume_rate_and_time_left_come_from_the_new_steps() {
    ProgressRig rig;
    rig.progress.on_position({.step = 30, .seconds = 900, .loss = NAN, .fraction = 0.3});
    Pass pass = rig.start({.done = 30, .total = 100, .epoch = 1});
    QCOMPARE(rig.shown(), "Epoch 1:  30/100 [00:00<--:--,     ?it/s]");
    QVERIFY(!rig.progress.state().run->remaining);
    rig.advance(pass, 10, 0.5);
    QCOMPARE(rig.shown(), "Epoch 1:  40/100 [00:05<00:30,  2.00it/s]");
    rig.progress.on_position({.step = 40, .seconds = 905, .fraction = 0.4});
    VERIFY_NEAR(*rig.progress.state().run->remaining, 30, 1e-9);
  }

  void the_run_bar_takes_its_pace_from_the_present_stage() {
    ProgressRig rig;
    rig.progress.on_position({.fraction = 0});
    rig.progress.on_position({.step = 500, .stage = 1, .seconds = 1, .fraction = 0.5});
    rig.progress.on_position({.step = 600, .stage = 1, .seconds = 11, .fraction = 0.6});
    const RunBar run = *rig.progress.state().run;
    VERIFY_NEAR(*run.remaining, 40, 1e-9);
    QCOMPARE(run_label(run, 2).str(), "Stage 2 of 2, step 600");
    QCOMPARE(run_label({.position = {.step = 1000000}}, 1).str(), "Step 1000000");
  }

  void an_unknown_total_has_a_rate_but_no_time_left() {
    ProgressRig rig;
    rig.progress.on_position({.loss = NAN});
    Pass pass = rig.start({.epoch = 1});
    rig.advance(pass, 3, 2.5);
    QCOMPARE(rig.shown(), "Epoch 1: 3/? [00:07<--:--,  2.50s/it]");
    QVERIFY(!rig.progress.state().bars[0].fraction());
    QVERIFY(!rig.progress.state().run->remaining);
  }

  void the_refresh_rate_skips_batches_but_never_the_last() {
    ProgressRig rig({.refresh_rate = 4});
    Pass pass = rig.start({.total = 10, .epoch = 1});
    std::vector<std::int64_t> seen;
    for (int batch = 0; batch < 10; ++batch) {
      rig.advance(pass, 1, 1);
      seen.push_back(rig.progress.state().bars[0].pass.done);
    }
    QCOMPARE(seen, (std::vector<std::int64_t>{0, 0, 0, 4, 4, 4, 4, 8, 8, 10}));
  }

  void a_pass_cut_short_shows_its_last_batch() {
    ProgressRig rig({.refresh_rate = 4});
    Pass pass = rig.start({.total = 10, .epoch = 1});
    rig.advance(pass, 6, 1);
    rig.progress.on_pass_end(pass);
    rig.time += 50;
    QCOMPARE(rig.shown(), "Epoch 1:  6/10 [00:06<00:00,  1.00it/s]");
  }

  void a_refresh_rate_of_zero_turns_the_bars_off() {
    ProgressRig rig({.refresh_rate = 0, .keep_epochs = true});
    rig.progress.on_position({});
    rig.play({.total = 2, .epoch = 1});
    rig.play({.phase = Phase::test, .total = 2});
    QVERIFY(!rig.progress.state().run);
    QCOMPARE(rig.shown() + rig.kept(), "");
  }

  void the_training_bar_waits_during_a_validation_in_mid_epoch() {
    ProgressRig rig;
    Pass training = rig.start({.total = 8, .epoch = 1});
    rig.advance(training, 4, 1);
    Pass validation = rig.start({.phase = Phase::validation, .total = 2});
    rig.advance(validation, 1, 1);
    QCOMPARE(rig.progress.state().bars[0].state, Bar::State::waiting);
    QCOMPARE(rig.shown(),
             "Epoch 1: 4/8 [00:05<00:04,  1.00it/s]\nValidation: 1/2 [00:01<00:01,  1.00it/s]");
    rig.progress.on_pass_end(validation);
    rig.progress.on_record({.validation = true, .loss = 2});
    const Bar bar = rig.progress.state().bars[0];
    QCOMPARE(bar.state, Bar::State::running);
    QCOMPARE(metrics_text(bar.metrics), "val_loss=2.000e+00");
    QCOMPARE(rig.kept(), "");
  }

  void each_data_set_has_its_own_bar_and_the_sanity_check_goes() {
    ProgressRig rig;
    rig.play({.phase = Phase::sanity_check, .data_set = "inlet", .total = 1});
    QCOMPARE(rig.shown(), "Sanity check (inlet): 1/1 [00:01<00:00,  1.00it/s]");
    rig.play({.total = 1, .epoch = 1});
    for (int round = 0; round < 3; ++round) {
      rig.play({.phase = Phase::validation, .data_set = "inlet", .total = 1});
      rig.play({.phase = Phase::validation, .data_set = "wall", .total = 2});
    }
    QCOMPARE(rig.shown(),
             "Epoch 1: 1/1 [00:01<00:00,  1.00it/s]\n"
             "Validation (inlet): 1/1 [00:01<00:00,  1.00it/s]\n"
             "Validation (wall): 2/2 [00:02<00:00,  1.00it/s]");
  }

  void the_last_epoch_the_test_and_the_prediction_are_kept() {
    ProgressRig rig;
    rig.play({.total = 1, .epoch = 1});
    rig.play({.total = 1, .epoch = 2});
    rig.play({.phase = Phase::validation, .total = 1});
    rig.play({.phase = Phase::test, .total = 2});
    rig.play({.phase = Phase::predict, .total = 3});
    QCOMPARE(rig.shown(), "");
    QCOMPARE(rig.kept(),
             "Epoch 2: 1/1 [00:01<00:00,  1.00it/s]\n"
             "Test: 2/2 [00:02<00:00,  1.00it/s]\n"
             "Predict: 3/3 [00:03<00:00,  1.00it/s]");
    QCOMPARE(rig.kept(), "");
  }

  void a_validation_alone_is_kept() {
    ProgressRig rig;
    rig.play({.phase = Phase::validation, .total = 1});
    QCOMPARE(rig.kept(), "Validation: 1/1 [00:01<00:00,  1.00it/s]");
  }

  void a_kept_epoch_has_its_own_validation_loss() {
    ProgressRig rig({.keep_epochs = true});
    for (int epoch = 1; epoch <= 2; ++epoch) {
      rig.play({.total = 1, .epoch = epoch});
      rig.progress.on_record({.validation = true, .loss = 1.0 / epoch});
    }
    rig.progress.finish();
    QCOMPARE(rig.kept(),
             "Epoch 1: 1/1 [00:01<00:00,  1.00it/s, val_loss=1.000e+00]\n"
             "Epoch 2: 1/1 [00:01<00:00,  1.00it/s, val_loss=5.000e-01]");
  }

  void kept_bars_that_nobody_takes_are_bounded() {
    ProgressRig rig({.keep_epochs = true});
    for (int epoch = 1; epoch <= 3000; ++epoch) {
      rig.play({.total = 1, .epoch = epoch});
    }
    const std::vector<Bar> kept = rig.progress.take_kept();
    QCOMPARE(kept.size(), Progress::max_kept);
    QCOMPARE(kept.back().pass.epoch, 2999);
  }

  void pauses_are_not_counted() {
    ProgressRig rig;
    Pass pass = rig.start({.total = 10, .epoch = 1});
    rig.advance(pass, 2, 1);
    rig.progress.set_paused(true);
    rig.time += 500;
    QCOMPARE(rig.shown(), "Epoch 1:  2/10 [00:02<00:08,  1.00it/s]");
    rig.progress.set_paused(false);
    rig.advance(pass, 2, 1);
    QCOMPARE(rig.shown(), "Epoch 1:  4/10 [00:04<00:06,  1.00it/s]");
  }

  void digits_keep_their_width() {
    for (const double value : {0.0, 1e-30, 0.99996, 5.0, 1e20, 1.0 * INFINITY, 1.0 * NAN}) {
      QCOMPARE(metric_text({.value = value}).size(), 9U);
      QCOMPARE(metric_text({.value = value, .kind = Metric::Kind::unknown}).size(), 12U);
      QCOMPARE(metric_text({.value = -value, .kind = Metric::Kind::unknown}).size(), 12U);
    }
    for (const double rate : {0.001, 0.5, 1.0, 99.994, 99.996, 999.96, 99999.0}) {
      QCOMPARE(rate_text(rate).size(), 9U);
    }
  }

  void high_rates_keep_their_width() {
    QCOMPARE(rate_text(99'999.4), "99999it/s");
    QCOMPARE(rate_text(99'999.5), " 100kit/s");
    QCOMPARE(rate_text(9'999'600), "  10Mit/s");
  }

  void in_full_batch_a_later_stage_counts_its_own_epochs() {
    ProgressRig rig;
    Pass pass = rig.start({.epoch = 1001});
    rig.progress.on_position({.step = 1007, .epoch = 1008, .stage = 1});
    pass.epoch = 1007;
    rig.advance(pass, 7, 1);
    VERIFY_CONTAINS(rig.shown(), "Stage 2, epoch 7: 7/? ");
  }

  void times_and_percentages_round_down() {
    QCOMPARE(duration_text(65.9), "01:05");
    QCOMPARE(duration_text(7265), "2:01:05");
    QCOMPARE(duration_text(1e300), "--:--");
    QCOMPARE(percent_text(29 / 100.0), " 29%");
    QCOMPARE(percent_text(0.999), " 99%");
    QCOMPARE(percent_text(std::nullopt), "  ?%");
  }
};

ANSATZ_SUITE(ProgressTest)

}  // namespace ansatz::train

#include "progress_test.moc"
