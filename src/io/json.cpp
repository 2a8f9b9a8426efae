#include "io/json.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "core/diagnostic.h"
#include "io/file.h"

namespace ansatz::io {
namespace {

using Json = nlohmann::json;
using core::Value;

// Receives the parser's events. It reads through a stream, whose position gives the place of the
// faults that the parser itself accepts.
class ValueBuilder {
 public:
  ValueBuilder(std::string_view text, std::string_view source)
      : text_(text), source_(source), stream_(std::string(text)) {}

  Value parse() {
    Json::sax_parse(stream_, this);
    return std::move(result_);
  }

  bool null() { return put(Value()); }
  bool boolean(bool flag) { return put(flag); }
  bool number_integer(std::int64_t number) { return put(number); }
  bool number_unsigned(std::uint64_t number) { return put(number); }
  bool number_float(double number, const std::string& /*text*/) { return put(number); }
  bool string(std::string& text) { return put(std::move(text)); }
  static bool binary(Json::binary_t& /*bytes*/) { return false; }

  bool start_object(std::size_t /*size*/) { return open(true); }
  bool start_array(std::size_t /*size*/) { return open(false); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    if (!levels_.back().keys.insert(name).second) {
      fail(stream_.tellg(), core::tr("the key \"%1\" is given twice; remove one").with(name));
    }
    levels_.back().members.emplace_back(std::move(name), Value());
    return true;
  }

  bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) {
    constexpr int number_overflow = 406;
    if (error.id == number_overflow) {
      fail(position, core::tr("the number %1 is too large").with(token.substr(0, 40)));
    }
    // The library says "PLACE - CAUSE; last read: 'ANY BYTES'; expected TOKEN".
    std::string cause = error.what();
    cause.erase(0, cause.find(" - ") + 3);
    const std::string echo = "; last read: '" + token + "'";
    if (const auto start = cause.find(echo); start != std::string::npos) {
      cause.erase(start, echo.size());
    }
    fail(position, core::tr("this is not valid JSON: %1").with(cause));
  }

 private:
  struct Level {
    bool is_object = false;
    Value::Object members;
    std::set<std::string> keys;
    Value::List elements;
  };

  bool put(Value value) {
    if (levels_.empty()) {
      result_ = std::move(value);
    } else if (levels_.back().is_object) {
      levels_.back().members.back().second = std::move(value);
    } else {
      levels_.back().elements.push_back(std::move(value));
    }
    return true;
  }

  bool open(bool is_object) {
    if (std::ssize(levels_) == max_json_depth) {
      fail(stream_.tellg(),
           core::tr("lists and objects are nested more than %1 deep").with(max_json_depth));
    }
    levels_.push_back({.is_object = is_object});
    return true;
  }

  bool close() {
    Level level = std::move(levels_.back());
    levels_.pop_back();
    return put(level.is_object ? Value(std::move(level.members))
                               : Value(std::move(level.elements)));
  }

  // The fault is at the last of the `consumed` bytes.
  [[noreturn]] void fail(std::size_t consumed, const core::Text& message) const {
    const std::string_view before = text_.substr(0, std::max<std::size_t>(consumed, 1) - 1);
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    const auto line = std::ranges::count(before, '\n') + 1;
    const auto column =
        std::ranges::count_if(before.substr(before.rfind('\n') + 1), starts_character) + 1;
    throw core::InputError(
        {.label = core::tr("%1, line %2").with(source_, line), .column = static_cast<int>(column)},
        message);
  }

  std::string_view text_;
  std::string_view source_;
  std::istringstream stream_;
  std::vector<Level> levels_;
  Value result_;
};

constexpr std::size_t json_line_width = 100;

std::string json_string(const std::string& text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string scalar_text(const Value& value) {
  if (value.is<bool>()) {
    return value.as<bool>() ? "true" : "false";
  }
  if (value.is<double>() && std::isfinite(value.as<double>())) {
    return core::number_text(value.as<double>());
  }
  return value.is<std::string>() ? json_string(value.as<std::string>()) : "null";
}

bool is_container(const Value& value) {
  return value.is<Value::List>() || value.is<Value::Object>();
}

std::size_t member_count(const Value& container) {
  return container.is<Value::List>() ? container.as<Value::List>().size()
                                     : container.as<Value::Object>().size();
}

// Writes the member's key, if it has one, and returns its value.
const Value& start_member(const Value& container, std::size_t index, std::string& out) {
  if (container.is<Value::List>()) {
    return container.as<Value::List>()[index];
  }
  const auto& [name, member] = container.as<Value::Object>()[index];
  out += json_string(name) + ": ";
  return member;
}

// Gives up, with false, at an object inside `value` or once `out` is longer than `limit`.
bool write_on_one_line(const Value& value, std::size_t limit, std::string& out) {
  if (!is_container(value)) {
    out += scalar_text(value);
    return out.size() <= limit;
  }
  out += value.is<Value::List>() ? '[' : '{';
  for (std::size_t i = 0; i < member_count(value); ++i) {
    out += i == 0 ? "" : ", ";
    const Value& member = start_member(value, i, out);
    if (member.is<Value::Object>() || !write_on_one_line(member, limit, out)) {
      return false;
    }
  }
  out += value.is<Value::List>() ? ']' : '}';
  return out.size() <= limit;
}

void write_indented(const Value& value, std::size_t indent, std::string& out) {
  const std::size_t start = out.size();
  // One column is kept for the comma.
  const std::size_t limit = out.rfind('\n') + json_line_width;
  if (write_on_one_line(value, limit, out) || !is_container(value) || member_count(value) == 0) {
    return;
  }
  out.resize(start + 1);
  for (std::size_t i = 0; i < member_count(value); ++i) {
    out.append(i == 0 ? "\n" : ",\n").append(indent + 2, ' ');
    write_indented(start_member(value, i, out), indent + 2, out);
  }
  out.append("\n").append(indent, ' ').append(value.is<Value::List>() ? "]" : "}");
}

}  // namespace

core::Value parse_json(std::string_view text, std::string_view source) {
  if (text.size() > max_json_bytes) {
    throw core::InputError(
        {.label = core::Text::plain(source)},
        core::tr("the file is larger than the limit of %1 MB").with(max_json_bytes >> 20));
  }
  return ValueBuilder(text, source).parse();
}

core::Value read_json(const std::filesystem::path& path) {
  return parse_json(read_file(path, max_json_bytes), path.string());
}

std::string json_text(const core::Value& value) {
  std::string out;
  write_indented(value, 0, out);
  return out + '\n';
}

}  // namespace ansatz::io
