// The processes that train one run together. All of them make the same calls in the same order.
// This class is the team of one; the module mpi has the other.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace ansatz::core {

// Thrown out of an exchange by the processes that remain when another has ended.
struct Deserted : std::exception {};

class Team {
 public:
  virtual ~Team() = default;

  static Team& alone();

  [[nodiscard]] virtual int rank() const { return 0; }
  [[nodiscard]] virtual int size() const { return 1; }
  // The leader writes the run's folder, and speaks for all.
  [[nodiscard]] bool leads() const { return rank() == 0; }
  [[nodiscard]] bool together() const { return size() > 1; }

  // The first of this process's share of `count` things, and the end. With another `turn`, other
  // processes get the larger shares.
  [[nodiscard]] std::pair<std::size_t, std::size_t> share(std::size_t count,
                                                          std::size_t turn = 0) const;

  // Every process gets the same sums, bit for bit.
  virtual void sum(std::span<double> /*values*/) {}
  // The leader gets the bytes of each of the others.
  virtual std::vector<std::string> gather(const std::string& /*bytes*/) { return {}; }

  // A clock, and whether any process was asked to stop. They change only in an exchange, and alike
  // everywhere, so that a decision which rests on them is taken by all.
  [[nodiscard]] virtual double seconds() const { return 0; }
  [[nodiscard]] virtual bool stopped() const { return false; }
};

}  // namespace ansatz::core
