// What passed through one node in a Step: shape, range, mean and histogram of each value.
#pragma once

#include <QWidget>

#include <vector>

namespace ansatz::run {
struct NodeRecording;
}

namespace ansatz::gui {

class Note;
class SpreadHistogram;

// The parts of its Nth value are named "recording.N.title", ".range" and ".histogram".
class RecordingView final : public QWidget {
  Q_OBJECT

 public:
  explicit RecordingView(QWidget* parent = nullptr);

  // Null says that the node was not recorded.
  void show_node(const QString& heading, const run::NodeRecording* node);

 private:
  struct Row {
    Note* title;
    Note* range;
    SpreadHistogram* histogram;
  };

  const Row& row(std::size_t index);

  Note* heading_;
  Note* absent_;
  std::vector<Row> rows_;
};

}  // namespace ansatz::gui
