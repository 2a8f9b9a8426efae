// A JSON value with ordered keys. It carries settings between typed options, files and editors,
// and keeps the JSON library's heavy header out of every interface.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace ansatz::core {

// Values under names that the user chooses, in the user's order.
template <class T>
using Named = std::vector<std::pair<std::string, T>>;

class Value {
 public:
  using List = std::vector<Value>;
  using Object = Named<Value>;

  Value();
  Value(bool flag);
  Value(double number);
  template <class Integer>
    requires(std::is_integral_v<Integer> && !std::is_same_v<Integer, bool>)
  Value(Integer number) : Value(static_cast<double>(number)) {}
  Value(const char* text);
  Value(std::string text);
  Value(List list);
  Value(Object object);
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  [[nodiscard]] bool is_null() const { return data_.index() == 0; }

  // T is bool, double, std::string, List or Object.
  template <class T>
  [[nodiscard]] bool is() const {
    return std::holds_alternative<T>(data_);
  }
  template <class T>
  [[nodiscard]] const T& as() const {
    return std::get<T>(data_);
  }

  // An object's member or a list's element ("0", "1", ...); null if there is none.
  [[nodiscard]] const Value* find(std::string_view key) const;

  // The value at a dotted path; a null value if there is none.
  [[nodiscard]] const Value& at(std::string_view path) const;

  // Sets the value at a dotted path, making objects on the way. Throws InputError if the path
  // passes through a number or a text, or beyond the end of a list.
  void set(std::string_view path, Value value);

  bool operator==(const Value& other) const;

 private:
  Value& slot(std::string_view key, std::string_view path);

  std::variant<std::monostate, bool, double, std::string, List, Object> data_;
};

}  // namespace ansatz::core
