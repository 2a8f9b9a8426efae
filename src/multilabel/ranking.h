// The best labels of each row. Labels arrive a group at a time, so the model is never whole in
// memory, and equal scores go to the lower label, so their order changes nothing.
#pragma once

#include <functional>
#include <string>

#include "core/team.h"
#include "multilabel/block.h"
#include "multilabel/sparse.h"
#include "multilabel/weights_file.h"

namespace ansatz::multilabel {

constexpr std::size_t default_top = 5;
constexpr std::size_t most_top = 1000;

// The best labels of each row as its indices, best first, and their scores as its values.
using Ranking = Matrix;

class Ranker {
 public:
  // `rows` are encoded, and must outlive it.
  Ranker(const Matrix& rows, std::size_t top, int threads);

  // At most one group. Each worker may call it at the same time.
  void add(std::span<const Label> labels, int worker);

  // All labels of a model. It is false if it was interrupted. `done` hears of each group's size, on
  // the worker's thread.
  bool add_model(const WeightsFile& model, const std::function<bool()>& interrupt,
                 const std::function<void(std::size_t labels)>& done);

  // The leader takes in what the others have ranked. Nothing is added after it.
  void gather(core::Team& team);

  [[nodiscard]] Ranking ranking() const;

 private:
  struct Scored {
    float score;
    std::uint32_t label;
    // Is better than.
    bool operator<(const Scored& other) const {
      return score > other.score || (score == other.score && label < other.label);
    }
  };

  struct Worker {
    Block weights;
    Block scores;
    std::vector<Scored> best;  // [row][top]
  };

  const Matrix& rows_;
  std::size_t top_;
  std::vector<Worker> workers_;
};

// A line of label:score pairs for each of `count` rows from `first`.
std::string ranking_text(const Ranking& ranking, std::size_t first, std::size_t count);

}  // namespace ansatz::multilabel
