// Binds typed options to their Schema, and converts them to and from Values.
//
// A record is a struct with `static const core::Properties& properties()`. An enum needs
// `std::vector<core::Choice> choices_of(Enum)` beside it, in the order of its values. Both describe
// their members with Describe:
//
//   core::Describe<Dense>()
//       .add("units", &Dense::units, core::tr("Units"), core::tr("How many outputs it has."))
//       .range(1, 4096)
//       .type("dense", core::tr("Dense"), core::tr("A fully connected layer."));
#pragma once

#include <cstdint>
#include <optional>

#include "core/variant.h"

namespace ansatz::core {

template <class T>
struct Codec;

template <class T>
const Schema& schema_of() {
  static const Schema schema = Codec<T>::schema();
  return schema;
}

template <class T>
Value to_value(const T& typed) {
  return Codec<T>::write(typed);
}

// The value must have passed check_form().
template <class T>
T from_value(const Value& value) {
  return Codec<T>::read(value);
}

template <class T, Form form, class Stored = T>
struct ScalarCodec {
  static Schema schema() { return {.form = form}; }
  static Value write(const T& typed) { return typed; }
  static T read(const Value& value) { return static_cast<T>(value.as<Stored>()); }
};

template <>
struct Codec<bool> : ScalarCodec<bool, Form::flag> {};
template <>
struct Codec<std::int64_t> : ScalarCodec<std::int64_t, Form::integer, double> {};
template <>
struct Codec<double> : ScalarCodec<double, Form::number> {};
template <>
struct Codec<std::string> : ScalarCodec<std::string, Form::text> {};

template <>
struct Codec<Formula> {
  static Schema schema() { return {.form = Form::formula}; }
  static Value write(const Formula& typed);
  static Formula read(const Value& value);
};

template <class T>
  requires std::is_enum_v<T>
struct Codec<T> {
  static Schema schema() { return {.form = Form::choice, .choices = choices_of(T())}; }
  static Value write(T typed) { return schema_of<T>().choices[static_cast<int>(typed)].name; }
  static T read(const Value& value) {
    int position = 0;
    while (schema_of<T>().choices.at(position).name != value.as<std::string>()) {
      ++position;
    }
    return static_cast<T>(position);
  }
};

template <class T>
struct Codec<std::optional<T>> {
  static Schema schema() {
    Schema schema = Codec<T>::schema();
    schema.optional = true;
    return schema;
  }
  static Value write(const std::optional<T>& typed) { return typed ? to_value(*typed) : Value(); }
  static std::optional<T> read(const Value& value) {
    return value.is_null() ? std::nullopt : std::optional<T>(from_value<T>(value));
  }
};

template <class T>
struct Codec<std::vector<T>> {
  static Schema schema() { return {.form = Form::list, .element = &schema_of<T>}; }
  static Value write(const std::vector<T>& typed) {
    Value::List list;
    for (const T& element : typed) {
      list.push_back(to_value(element));
    }
    return list;
  }
  static std::vector<T> read(const Value& value) {
    std::vector<T> typed;
    for (const Value& element : value.as<Value::List>()) {
      typed.push_back(from_value<T>(element));
    }
    return typed;
  }
};

template <class T>
struct Codec<Named<T>> {
  static Schema schema() { return {.form = Form::named, .element = &schema_of<T>}; }
  static Value write(const Named<T>& typed) {
    Value::Object object;
    for (const auto& [name, element] : typed) {
      object.emplace_back(name, to_value(element));
    }
    return object;
  }
  static Named<T> read(const Value& value) {
    Named<T> typed;
    for (const auto& [name, element] : value.as<Value::Object>()) {
      typed.emplace_back(name, from_value<T>(element));
    }
    return typed;
  }
};

template <class T>
  requires requires { T::properties(); }
struct Codec<T> {
  static Schema schema() { return {.form = Form::record, .properties = &T::properties}; }
  static Value write(const T& typed) { return write_record(T::properties(), &typed); }
  static T read(const Value& value) {
    T typed;
    read_record(T::properties(), value, &typed);
    return typed;
  }
};

template <class Base>
struct Codec<Variant<Base>> {
  static Schema schema() { return {.form = Form::variant, .family = &Base::family}; }
  static Value write(const Variant<Base>& typed) { return write_variant(typed.type(), *typed); }
  static Variant<Base> read(const Value& value) {
    Variant<Base> typed(value.at("type").as<std::string>());
    read_record(typed.type().properties, value, dynamic_cast<void*>(&*typed));
    return typed;
  }
};

// Collects the properties of T. required(), unset() and the limits apply to the one added last.
template <class T>
class Describe {
 public:
  explicit Describe(T initial = T()) : initial_(std::move(initial)) {}

  template <class Member, class Owner>
  Describe& add(const char* key, Member Owner::*member, const Text& label, const Text& help) {
    Property& property = properties_.emplace_back();
    property.key = key;
    property.label = label;
    property.help = help;
    property.schema = &schema_of<Member>();
    property.initial = to_value(initial_.*member);
    property.get = [member](const void* options) {
      return to_value(static_cast<const T*>(options)->*member);
    };
    property.set = [member](void* options, const Value& value) {
      static_cast<T*>(options)->*member = from_value<Member>(value);
    };
    return *this;
  }

  Describe& limits(const Limits& limits) {
    properties_.back().limits = limits;
    return *this;
  }
  Describe& range(double min, double max) { return limits({.min = min, .max = max}); }
  Describe& at_least(double min) { return limits({.min = min}); }
  Describe& positive() { return limits({.min = 0, .above_min = true}); }
  Describe& required() {
    properties_.back().required = true;
    return *this;
  }
  Describe& unset(const Text& meaning) {
    properties_.back().unset = meaning;
    return *this;
  }

  [[nodiscard]] Properties record() const { return properties_; }

  [[nodiscard]] Type type(std::string name, const Text& label, const Text& help) const {
    const auto copy = [](const Options& options) -> std::unique_ptr<Options> {
      return std::make_unique<T>(static_cast<const T&>(options));
    };
    return {std::move(name), label, help, properties_, copy(initial_), copy};
  }

 private:
  T initial_;
  Properties properties_;
};

}  // namespace ansatz::core
