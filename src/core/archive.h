// The named arrays of a checkpoint. Each part of the training state lists its members once, in a
// sync() function that serves saving and restoring alike, so the two cannot drift apart.
#pragma once

#include <limits>
#include <map>
#include <string>
#include <type_traits>
#include <vector>

namespace ansatz::core {

using Arrays = std::map<std::string, std::vector<double>>;

class Archive {
 public:
  enum class Direction { save, restore };

  Archive(Arrays& arrays, Direction direction) : arrays_(&arrays), direction_(direction) {}

  [[nodiscard]] bool restoring() const { return direction_ == Direction::restore; }

  // The same archive, with "name." before every key.
  [[nodiscard]] Archive section(const std::string& name) const;

  // Restoring throws InputError if the array is missing or has another size than `values`.
  void sync(const std::string& name, std::vector<double>& values);

  // For an array whose size is part of the state.
  void sync_resizing(const std::string& name, std::vector<double>& values);

  // For one that is empty until it gets `size` values.
  void sync_or_empty(const std::string& name, std::vector<double>& values, std::size_t size);

  // Whole numbers are counts, and exact up to 2^53. Any other value for one throws InputError.
  template <class Number>
    requires std::is_arithmetic_v<Number>
  void sync(const std::string& name, Number& number) {
    std::vector<double> values{static_cast<double>(number)};
    sync(name, values);
    if constexpr (std::is_integral_v<Number>) {
      require_count(name, values[0], std::numeric_limits<Number>::digits);
    }
    number = static_cast<Number>(values[0]);
  }

  template <class Number>
  void sync_within(const std::string& name, Number& number, std::type_identity_t<Number> least,
                   std::type_identity_t<Number> most) {
    sync(name, number);
    require(number >= least && number <= most, name, static_cast<double>(number));
  }

 private:
  void require(bool sound, const std::string& name, double value) const;
  void require_count(const std::string& name, double value, int bits) const;
  void require_size(const std::string& name, std::size_t size, std::size_t expected) const;

  Arrays* arrays_;
  Direction direction_;
  std::string prefix_;
};

}  // namespace ansatz::core
