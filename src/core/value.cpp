#include "core/value.h"

#include <charconv>
#include <optional>

#include "core/diagnostic.h"

namespace ansatz::core {
namespace {

std::optional<std::size_t> list_position(std::string_view key) {
  std::size_t position = 0;
  const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), position);
  if (error != std::errc() || end != key.data() + key.size()) {
    return std::nullopt;
  }
  return position;
}

std::string_view take_key(std::string_view& path) {
  const std::string_view key = path.substr(0, path.find('.'));
  path.remove_prefix(std::min(path.size(), key.size() + 1));
  return key;
}

}  // namespace

Value::Value() = default;
Value::Value(bool flag) : data_(flag) {}
Value::Value(double number) : data_(number) {}
Value::Value(const char* text) : data_(std::string(text)) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(List list) : data_(std::move(list)) {}
Value::Value(Object object) : data_(std::move(object)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

bool Value::operator==(const Value& other) const {
  return data_ == other.data_;
}

const Value* Value::find(std::string_view key) const {
  if (is<Object>()) {
    for (const auto& [name, member] : as<Object>()) {
      if (name == key) {
        return &member;
      }
    }
  } else if (is<List>()) {
    const auto position = list_position(key);
    if (position && *position < as<List>().size()) {
      return &as<List>()[*position];
    }
  }
  return nullptr;
}

const Value& Value::at(std::string_view path) const {
  static const Value null;
  const Value* here = this;
  while (here != nullptr && !path.empty()) {
    here = here->find(take_key(path));
  }
  return here != nullptr ? *here : null;
}

Value& Value::slot(std::string_view key, std::string_view path) {
  if (const Value* found = find(key)) {
    return const_cast<Value&>(*found);
  }
  if (is_null()) {
    *this = list_position(key) ? Value(List()) : Value(Object());
  }
  if (auto* object = std::get_if<Object>(&data_)) {
    return object->emplace_back(key, Value()).second;
  }
  auto* list = std::get_if<List>(&data_);
  if (list == nullptr) {
    throw InputError({.path = std::string(path)},
                     core::tr("\"%1\" follows a single value, which has no parts").with(key));
  }
  if (list_position(key) != list->size()) {
    throw InputError({.path = std::string(path)},
                     core::tr("\"%1\" is not a position in a list of %2; positions count from 0")
                         .with(key, list->size()));
  }
  return list->emplace_back();
}

void Value::set(std::string_view path, Value value) {
  Value* here = this;
  for (std::string_view rest = path; !rest.empty();) {
    here = &here->slot(take_key(rest), path);
  }
  *here = std::move(value);
}

}  // namespace ansatz::core
