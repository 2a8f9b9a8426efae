// One member of a family of typed options, held by value: a node, a shape, an optimiser.
#pragma once

#include <memory>
#include <stdexcept>
#include <string_view>

#include "core/schema.h"

namespace ansatz::core {

// Base derives from Options and has `static const core::Family& family()`, its registry.
template <class Base>
class Variant {
 public:
  // The family's first type, with its defaults.
  Variant() : Variant(Base::family().front().name) {}

  explicit Variant(std::string_view type) : type_(find_type(Base::family(), type)) {
    if (type_ == nullptr) {
      throw std::invalid_argument("no type is registered as " + std::string(type));
    }
    options_ = type_->copy(*type_->initial);
  }

  Variant(const Variant& other) : type_(other.type_), options_(type_->copy(*other.options_)) {}
  Variant(Variant&&) noexcept = default;
  Variant& operator=(Variant other) noexcept {
    std::swap(type_, other.type_);
    std::swap(options_, other.options_);
    return *this;
  }
  ~Variant() = default;

  [[nodiscard]] const Type& type() const { return *type_; }

  const Base& operator*() const { return static_cast<const Base&>(*options_); }
  Base& operator*() { return static_cast<Base&>(*options_); }
  const Base* operator->() const { return &**this; }
  Base* operator->() { return &**this; }

  // The options as their own struct; null if they are of another.
  template <class T>
  [[nodiscard]] const T* as() const {
    return dynamic_cast<const T*>(options_.get());
  }
  template <class T>
  T* as() {
    return dynamic_cast<T*>(options_.get());
  }

  bool operator==(const Variant& other) const {
    return write_variant(*type_, *options_) == write_variant(*other.type_, *other.options_);
  }

 private:
  const Type* type_;
  std::unique_ptr<Options> options_;
};

// A number that the user may type as a formula, such as "0.01/pi".
struct Formula {
  std::string text;
  bool operator==(const Formula&) const = default;
};

}  // namespace ansatz::core
