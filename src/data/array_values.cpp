// Copies samples out of an array, which stays in its own element type.
#include "data/array_values.h"

#include <algorithm>

namespace ansatz::data {
namespace {

class ArrayValues final : public Values {
 public:
  ArrayValues(SharedArray array, bool channels_last)
      : array_(std::move(array)),
        size_(array_->size() / array_->shape().front()),
        interleaved_(channels_last ? array_->shape().back() : 1) {}

  void write(std::span<const std::uint32_t> rows, double* out, std::size_t stride) const override {
    const std::size_t plane = size_ / interleaved_;
    for (const std::uint32_t row : rows) {
      for (std::size_t channel = 0; channel < interleaved_; ++channel) {
        array_->copy(row * size_ + channel, plane, interleaved_, out + channel * plane);
      }
      out += stride;
    }
  }

  // A mask of zeros and ones is not a very dark picture.
  [[nodiscard]] bool are_bytes() const override {
    return array_->type() == io::ElementType{io::ElementKind::natural, 1} &&
           std::any_of(array_->data(), array_->data() + array_->bytes(),
                       [](std::uint8_t level) { return level > 1; });
  }

 private:
  SharedArray array_;
  std::size_t size_;
  std::size_t interleaved_;
};

class LabelValues final : public Values {
 public:
  explicit LabelValues(std::vector<float> positions) : positions_(std::move(positions)) {}

  void write(std::span<const std::uint32_t> rows, double* out, std::size_t stride) const override {
    for (const std::uint32_t row : rows) {
      *out = positions_[row];
      out += stride;
    }
  }

 private:
  std::vector<float> positions_;
};

}  // namespace

std::shared_ptr<const Values> array_values(SharedArray array, bool channels_last) {
  return std::make_shared<ArrayValues>(std::move(array), channels_last);
}

std::shared_ptr<const Values> label_values(std::vector<float> positions) {
  return std::make_shared<LabelValues>(std::move(positions));
}

}  // namespace ansatz::data
